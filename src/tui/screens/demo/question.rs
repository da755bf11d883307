//! A question about the next step, asked before it is shown.

use crate::{
    engine::teach::Quiz,
    grid::{Dir, Pos},
    render::Tone,
    tui::{
        area::first_columns,
        input::{Command, Offer},
        widgets::{Column, ItemRow, Pen, wrapped_index},
    },
};

const CHOICE_WIDTH: u16 = 32;

/// A question on the screen, and the answer being picked.
pub struct Question {
    quiz: Quiz,
    pub chosen: usize,
    typed: String,
}

/// What is said of an answer.
pub struct Marking {
    pub is_right: bool,
    text: String,
}

impl Question {
    pub fn new(quiz: Quiz) -> Self {
        Self {
            quiz,
            chosen: 0,
            typed: String::new(),
        }
    }

    /// The cell to mark. `None` if a cell is the answer.
    pub fn cell(&self) -> Option<Pos> {
        self.quiz.cell
    }

    pub fn offers() -> Vec<Offer> {
        vec![
            Offer::up_down("choose").in_footer(),
            Offer::hidden([Dir::Left, Dir::Right].map(Command::Move)),
            Offer::group("0123456789yn".chars().map(Command::Type), "type").written_as("0-9 y n"),
            Offer::new(Command::Accept, "answer").in_footer(),
        ]
    }

    pub fn step(&mut self, by: isize) {
        self.chosen = wrapped_index(self.chosen, by, self.quiz.choices.len());
    }

    /// Typing `23` picks `23` or `(2,3)`, and `y` picks `yes`. It tells whether anything was picked.
    pub fn type_key(&mut self, key: char) -> bool {
        for typed in [format!("{}{key}", self.typed), key.to_string()] {
            let starts_so =
                |choice: &String| choice.replace(['(', ',', ')'], "").starts_with(&typed);
            if let Some(index) = self.quiz.choices.iter().position(starts_so) {
                self.chosen = index;
                self.typed = typed;
                return true;
            }
        }
        false
    }

    /// `None` if there is no such choice.
    pub fn mark(&self, choice: usize) -> Option<Marking> {
        let given = self.quiz.choices.get(choice)?;
        let right = &self.quiz.choices[self.quiz.right];
        let is_right = choice == self.quiz.right;
        let text = if is_right {
            "Right.".into()
        } else {
            format!("You said {given}. The answer is {right}.")
        };
        Some(Marking { is_right, text })
    }

    pub fn draw(&self, column: &mut Column) {
        column.say(&self.quiz.question, Pen::bold(Tone::Gold));
        column.gap();
        for (index, choice) in self.quiz.choices.iter().enumerate() {
            let is_chosen = index == self.chosen;
            let marker = if is_chosen { '▶' } else { ' ' };
            let area = first_columns(column.take(1), CHOICE_WIDTH);
            let row = ItemRow {
                index,
                name: &format!("{marker} {choice}"),
                detail: "",
                detail_ink: Tone::Dim,
                is_chosen,
            };
            column.page.item(area, row);
        }
    }
}

impl Marking {
    pub fn draw(&self, column: &mut Column) {
        let ink = if self.is_right { Tone::Good } else { Tone::Bad };
        column.line(&self.text, Pen::bold(ink));
    }
}
