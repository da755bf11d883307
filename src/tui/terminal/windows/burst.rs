//! Tells a paste from typing. The console reports both as keys, but a paste comes faster than
//! fingers can move.

use std::{mem, time::Duration};

use crate::tui::{
    input::{Input, Key},
    terminal::backlog::{MOST_PASTED_BYTES, paste_too_long},
};

/// Keys that are closer together than this belong to one burst. A held key repeats more slowly.
const GAP: Duration = Duration::from_millis(10);
/// A long paste arrives in portions, with pauses between them.
const GAP_IN_PASTE: Duration = Duration::from_millis(150);
/// Two fingers can land at once, but not three.
const SHORTEST_PASTE: usize = 3;

/// The characters that have arrived in quick succession.
#[derive(Default)]
pub struct Burst {
    text: String,
}

impl Burst {
    /// How long to wait for the next key before calling `finish`. `None` if nothing is held back.
    pub fn patience(&self) -> Option<Duration> {
        if self.text.is_empty() {
            None
        } else if self.is_paste() {
            Some(GAP_IN_PASTE)
        } else {
            Some(GAP)
        }
    }

    /// Takes an input, and gives those that the app should get now.
    pub fn push(&mut self, input: Input) -> Vec<Input> {
        let character = match input {
            Input::Key(Key::Char(character)) => character,
            Input::Key(Key::Enter) => '\n',
            Input::Key(Key::Tab) => '\t',
            other => {
                let mut inputs = self.finish();
                inputs.push(other);
                return inputs;
            }
        };
        if self.text.len() <= MOST_PASTED_BYTES {
            self.text.push(character);
        }
        Vec::new()
    }

    /// Ends the burst, and gives it as one paste or as the keys that it was.
    pub fn finish(&mut self) -> Vec<Input> {
        let is_paste = self.is_paste();
        let text = mem::take(&mut self.text);
        if text.len() > MOST_PASTED_BYTES {
            vec![paste_too_long()]
        } else if is_paste {
            vec![Input::Paste(text)]
        } else {
            text.chars().map(key_of).map(Input::Key).collect()
        }
    }

    fn is_paste(&self) -> bool {
        self.text.chars().take(SHORTEST_PASTE).count() == SHORTEST_PASTE
    }
}

fn key_of(character: char) -> Key {
    match character {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        other => Key::Char(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn burst_of(text: &str) -> Burst {
        let mut burst = Burst::default();
        for character in text.chars() {
            assert!(burst.push(Input::Key(key_of(character))).is_empty());
        }
        burst
    }

    #[test]
    fn a_burst_of_text_is_a_paste() {
        let inputs = burst_of("q 1\n2\t3").finish();
        assert!(matches!(&inputs[..], [Input::Paste(text)] if text == "q 1\n2\t3"));
    }

    #[test]
    fn two_keys_at_once_are_keys() {
        let inputs = burst_of("é\n").finish();
        assert!(matches!(
            inputs[..],
            [Input::Key(Key::Char('é')), Input::Key(Key::Enter)]
        ));
    }

    #[test]
    fn ctrl_c_is_not_held_back_by_a_paste() {
        let mut burst = burst_of("0 1 0");
        let inputs = burst.push(Input::Key(Key::Ctrl('c')));
        assert!(matches!(
            inputs[..],
            [Input::Paste(_), Input::Key(Key::Ctrl('c'))]
        ));
        assert_eq!(burst.patience(), None);
    }
}
