//! What one whole sequence of bytes means. termina knows how terminals spell their keys.

use ratatui::style::Color;
use termina::{
    Event, Parser,
    escape::{
        csi::{Csi, Cursor},
        osc::{ColorOrQuery, DynamicColorNumber, Osc},
    },
    event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind},
};

use super::questions::Answer;
use crate::{
    grid::Dir,
    tui::input::{Gesture, Input, Key},
};

pub const ESC: u8 = 0x1b;

/// Something that the terminal has sent.
pub enum Message {
    Input(Input),
    Answer(Answer),
}

/// `None` for a sequence that is malformed or of no use to the game.
pub fn of(sequence: &[u8]) -> Option<Message> {
    // termina would wait for the rest of a kind of answer that the game never asks for.
    if sequence == [ESC, b'P'] {
        return Some(Message::Input(Input::Key(Key::Alt('P'))));
    }
    let mut parser = Parser::default();
    parser.parse(&respell(sequence), false);
    Some(match parser.pop()? {
        Event::Key(event) => Message::Input(Input::Key(key(event)?)),
        Event::Mouse(event) => Message::Input(mouse(event)?),
        Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { col, .. })) => {
            Message::Answer(Answer::CursorColumn(col.get()))
        }
        Event::Osc(Osc::ChangeDynamicColors(DynamicColorNumber::TextBackgroundColor, colours)) => {
            let ColorOrQuery::Color(rgb) = colours.first()? else {
                return None;
            };
            Message::Answer(Answer::Background(Color::Rgb(rgb.red, rgb.green, rgb.blue)))
        }
        _ => return None,
    })
}

/// Gives xterm's spelling, which termina knows, for the sequences that it does not know:
/// those of the keypad, and those that rxvt spells its own way.
fn respell(sequence: &[u8]) -> Vec<u8> {
    if let Some(colour) = sequence.strip_prefix(b"\x1b]11;rgba:") {
        return [b"\x1b]11;rgb:", colour].concat();
    }
    let (with_modifier, arrow) = match *sequence {
        // In its application mode the keypad sends each key's character, moved up by 64.
        [ESC, b'O', key @ (b'M' | b'j'..=b'y')] => return vec![key - 64],
        [ESC, b'[', arrow @ b'a'..=b'd'] => (b"\x1b[1;2", arrow),
        [ESC, b'O', arrow @ b'a'..=b'd'] => (b"\x1b[1;5", arrow),
        _ => return sequence.to_vec(),
    };
    [&with_modifier[..], &[arrow.to_ascii_uppercase()]].concat()
}

fn key(event: KeyEvent) -> Option<Key> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let is_ctrl = event.modifiers.contains(Modifiers::CONTROL);
    // Some terminals on macOS report Option as Super.
    let is_alt = event
        .modifiers
        .intersects(Modifiers::ALT | Modifiers::SUPER | Modifiers::META);
    let arrow = if is_ctrl || is_alt {
        Key::Word
    } else if event.modifiers.contains(Modifiers::SHIFT) {
        Key::Shift
    } else {
        Key::Arrow
    };
    Some(match event.code {
        KeyCode::Right => arrow(Dir::Right),
        KeyCode::Down => arrow(Dir::Down),
        KeyCode::Left => arrow(Dir::Left),
        KeyCode::Up => arrow(Dir::Up),
        KeyCode::Char(letter) if letter.is_control() => return None,
        // Ctrl-C counts even straight after an ESC.
        KeyCode::Char('c') if is_ctrl => Key::Ctrl('c'),
        KeyCode::Char(letter) if is_alt && !is_ctrl => Key::Alt(letter),
        // Both delete a word.
        KeyCode::Backspace if is_alt => Key::Ctrl('w'),
        _ if is_alt => return None,
        // These are the bytes of a line feed and of the older Backspace.
        KeyCode::Char('j') if is_ctrl => Key::Enter,
        KeyCode::Char('h') if is_ctrl => Key::Backspace,
        KeyCode::Char(letter) if is_ctrl => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

fn mouse(event: MouseEvent) -> Option<Input> {
    let gesture = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::ScrollRight => Gesture::Wheel(Dir::Right),
        MouseEventKind::ScrollDown => Gesture::Wheel(Dir::Down),
        MouseEventKind::ScrollLeft => Gesture::Wheel(Dir::Left),
        MouseEventKind::ScrollUp => Gesture::Wheel(Dir::Up),
        _ => return None,
    };
    Some(Input::Mouse {
        gesture,
        x: event.column,
        y: event.row,
    })
}
