//! Changing the cell under the cursor.

use super::Editor;
use crate::{
    format::Alphabet,
    grid::Cell,
    tui::{context::Context, input::Key, keys::Keys},
};

/// A number being typed into the cursor's cell.
#[derive(Clone)]
pub struct Typing {
    text: String,
    /// The undo steps from before it began; all of it makes one more.
    steps: usize,
}

impl Editor {
    pub(super) fn alphabet(&self) -> Alphabet {
        self.level().kind.profile().alphabet
    }

    pub(super) fn cell(&self) -> Cell {
        self.level().board[self.cursor]
    }

    pub(super) fn paint(&mut self, cell: Cell) {
        let at = self.cursor;
        self.edit(|draft| draft.paint(at, cell));
    }

    /// Symbols go round; numbers stop at their limits.
    pub(super) fn nudge(&mut self, by: i32) {
        let (low, high) = self.alphabet().range().into_inner();
        let value = self.cell().0 + by;
        self.paint(Cell(if self.alphabet() == Alphabet::Numbers {
            value.clamp(low, high)
        } else {
            value.rem_euclid(high + 1)
        }));
    }

    /// `-` and `+` nudge the cell, unless digits follow to make them a sign.
    fn type_key(&mut self, key: char, cx: &mut Context) {
        let fresh = Typing {
            text: String::new(),
            steps: self.draft.steps(),
        };
        let mut typing = self
            .typing
            .clone()
            .filter(|_| key.is_ascii_digit())
            .unwrap_or(fresh);
        typing.text.push(key);
        match (key, self.alphabet().cell(&typing.text)) {
            ('-' | '+', _) => self.nudge(if key == '-' { -1 } else { 1 }),
            (_, Some(cell)) => self.paint(cell),
            (_, None) => return cx.say(format!("{}.", self.alphabet().objection(&typing.text))),
        }
        self.draft.merge_after(typing.steps);
        self.typing = Some(typing);
    }

    pub(super) fn painting_keys(&self, keys: &mut Keys<Self>) {
        match self.alphabet() {
            Alphabet::Numbers => {
                if self.typing.is_some() {
                    keys.bind(Key::Enter, "", |editor, _| editor.typing = None);
                }
                keys.group(
                    "0-9",
                    "type",
                    ('0'..='9').map(|digit| (digit.into(), digit)),
                    Self::type_key,
                )
                .footer();
                keys.bind('-', "1 less, or minus", |editor, cx| {
                    editor.type_key('-', cx)
                })
                .bind('+', "1 more", |editor, cx| editor.type_key('+', cx));
                keys.bind(Key::Backspace, "drop a digit", |editor, _| {
                    editor.paint(Cell(editor.cell().0 / 10))
                });
            }
            Alphabet::Symbols { symbols, .. } => {
                keys.bind(' ', "change", |editor, _| editor.nudge(1))
                    .footer();
                let label: Vec<_> = symbols
                    .iter()
                    .map(|&symbol| char::from(symbol).to_string())
                    .collect();
                let cells = symbols
                    .iter()
                    .map(|&symbol| char::from(symbol.to_ascii_lowercase()).into())
                    .zip((0..).map(Cell));
                keys.group(
                    &label.join(" "),
                    "paint",
                    [(Key::Backspace, Cell(0))].into_iter().chain(cells),
                    |editor, cell, _| editor.paint(cell),
                );
            }
        }
    }
}
