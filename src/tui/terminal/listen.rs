//! The terminal and signals as inputs. The threads are never joined, since crossterm's read may
//! never return on a terminal that is gone.

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::style::Color;

use crate::{
    grid::Dir,
    tui::{abilities::Abilities, input::Input, key::Key, pointer::Gesture, theme},
};

pub const HANG_UP: u8 = 129;

pub fn terminal(inputs: Sender<Input>) {
    thread::spawn(move || {
        let mut decoder = Decoder::default();
        while let Ok(event) = event::read() {
            decoder
                .decode(event)
                .into_iter()
                .for_each(|input| drop(inputs.send(input)));
        }
        let _ = inputs.send(Input::Stop(HANG_UP));
    });
}

#[cfg(unix)]
pub fn signals(inputs: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, TERM_SIGNALS};
    let mut signals =
        signal_hook::iterator::Signals::new(TERM_SIGNALS.iter().chain(&[SIGHUP, SIGCONT]))?;
    let input = |signal| {
        if signal == SIGCONT {
            Input::Resumed
        } else {
            Input::Stop(128 + signal as u8)
        }
    };
    thread::spawn(move || {
        for signal in signals.forever() {
            let _ = inputs.send(input(signal));
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn signals(_: Sender<Input>) -> io::Result<()> {
    Ok(())
}

/// crossterm reads the terminal's answer about its background as keys: Alt-], the text, and then
/// Ctrl-G or Alt-\. This puts it together again.
#[derive(Default)]
struct Decoder {
    answer: Option<String>,
}

impl Decoder {
    fn decode(&mut self, event: Event) -> Vec<Input> {
        match event {
            // Windows also reports releases.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) => {
                Vec::from_iter(gesture(mouse.kind).map(|gesture| Input::Mouse {
                    gesture,
                    x: mouse.column,
                    y: mouse.row,
                }))
            }
            Event::Paste(text) => vec![Input::Paste(text)],
            Event::Resize(..) => vec![Input::Tick],
            _ => Vec::new(),
        }
    }

    fn key(&mut self, event: KeyEvent) -> Vec<Input> {
        let (key, is_alt) = (
            key(event),
            event.modifiers == KeyModifiers::ALT
                || event.modifiers == KeyModifiers::ALT | KeyModifiers::SHIFT,
        );
        match (self.answer.take(), key) {
            (_, Some(Key::Char(']'))) if is_alt => self.answer = Some(String::new()),
            (Some(answer), Some(Key::Ctrl('g') | Key::Char('\\'))) => {
                return Vec::from_iter(background(&answer));
            }
            (Some(answer), Some(Key::Char(next)))
                if answer.len() < 40 && "0123456789abcdefABCDEF;:/rg".contains(next) =>
            {
                self.answer = Some(format!("{answer}{next}"))
            }
            // Esc and a letter in quick succession arrive as Alt and the letter.
            (_, Some(Key::Char(_))) if is_alt => {
                return [Key::Esc].into_iter().chain(key).map(Input::Key).collect();
            }
            _ => return Vec::from_iter(key.map(Input::Key)),
        }
        Vec::new()
    }
}

fn background(answer: &str) -> Option<Input> {
    let mut channels = answer
        .strip_prefix("11;")?
        .split_once(':')?
        .1
        .split('/')
        .map(|hex| u8::from_str_radix(hex.repeat(2).get(..2)?, 16).ok());
    let colour = Color::Rgb(channels.next()??, channels.next()??, channels.next()??);
    Some(Input::Abilities(Abilities {
        is_light: theme::is_light(colour),
        ..Abilities::detect()
    }))
}

fn key(event: KeyEvent) -> Option<Key> {
    let arrow = if event.modifiers.contains(KeyModifiers::SHIFT) {
        Key::Shift
    } else {
        Key::Arrow
    };
    // AltGr comes as Ctrl and Alt, and types a letter.
    let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        KeyCode::Char('j') if is_ctrl => Key::Enter,
        KeyCode::Char('h') if is_ctrl => Key::Backspace,
        KeyCode::Char(letter) if is_ctrl => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) if !letter.is_control() => Key::Char(letter),
        KeyCode::Right => arrow(Dir::Right),
        KeyCode::Down => arrow(Dir::Down),
        KeyCode::Left => arrow(Dir::Left),
        KeyCode::Up => arrow(Dir::Up),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

fn gesture(kind: MouseEventKind) -> Option<Gesture> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::ScrollRight => Gesture::Wheel(Dir::Right),
        MouseEventKind::ScrollDown => Gesture::Wheel(Dir::Down),
        MouseEventKind::ScrollLeft => Gesture::Wheel(Dir::Left),
        MouseEventKind::ScrollUp => Gesture::Wheel(Dir::Up),
        _ => return None,
    })
}
