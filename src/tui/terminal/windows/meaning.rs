//! What one event of the console means.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::{
    grid::Dir,
    tui::input::{Gesture, Input, Key},
};

/// `None` for an event that is of no use to the game.
pub fn of(event: Event) -> Option<Input> {
    match event {
        Event::Key(event) if event.kind != KeyEventKind::Release => key(event).map(Input::Key),
        Event::Mouse(event) => mouse(event),
        Event::Resize(..) => Some(Input::Tick),
        _ => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let is_alt = event.modifiers.contains(KeyModifiers::ALT);
    let arrow = if is_ctrl || is_alt {
        Key::Word
    } else if event.modifiers.contains(KeyModifiers::SHIFT) {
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
        // AltGr comes as Ctrl and Alt, and types a character.
        KeyCode::Char(letter) if is_ctrl && is_alt => Key::Char(letter),
        KeyCode::Char(letter) if is_alt => Key::Alt(letter),
        _ if is_alt => return None,
        // A pasted line feed comes as this.
        KeyCode::Char('j') if is_ctrl => Key::Enter,
        KeyCode::Char('h') if is_ctrl => Key::Backspace,
        KeyCode::Char(letter) if is_ctrl => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alt_is_not_the_letter_but_altgr_is() {
        let with = |modifiers| key(KeyEvent::new(KeyCode::Char('y'), modifiers));
        assert_eq!(with(KeyModifiers::ALT), Some(Key::Alt('y')));
        let altgr = KeyModifiers::ALT | KeyModifiers::CONTROL;
        assert_eq!(with(altgr), Some(Key::Char('y')));
    }

    #[test]
    fn releasing_a_key_does_not_press_it_again() {
        let mut event = KeyEvent::from(KeyCode::Enter);
        assert!(matches!(
            of(Event::Key(event)),
            Some(Input::Key(Key::Enter))
        ));
        event.kind = KeyEventKind::Release;
        assert!(of(Event::Key(event)).is_none());
    }
}
