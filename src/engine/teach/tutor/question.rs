//! The questions of an exercise in which the learner does a method's work.

use crate::{
    engine::{
        play::{PencilMark, PencilMarks},
        teach::WaitingCell,
    },
    grid::Pos,
};

/// One thing to work out. It is asked only when all before it have been answered rightly, so the
/// table that it shows is the learner's own.
pub struct Question {
    pub text: String,
    /// The cell that it is about.
    pub cell: Option<Pos>,
    /// The table so far.
    pub table: PencilMarks,
    /// From the front to the back, where the method has a deque.
    pub deque: Option<Vec<WaitingCell>>,
    pub expected: Expected,
}

/// How a question is answered.
pub enum Expected {
    /// By a mark in its cell.
    Mark {
        right: PencilMark,
        /// Says what is wrong with any other mark of the same sort.
        objection: Box<dyn Fn(PencilMark) -> String + Send>,
    },
    /// By one of a list.
    Choice(Vec<Choice>),
}

/// An answer to choose.
pub struct Choice {
    pub label: String,
    /// The cell that it stands for.
    pub cell: Option<Pos>,
    /// `None` for the right one.
    pub objection: Option<String>,
}

impl Question {
    /// Asks for the number in a cell.
    pub fn number(
        text: String,
        cell: Pos,
        table: &PencilMarks,
        right: i64,
        objection: impl Fn(i64) -> String + Send + 'static,
    ) -> Self {
        let objection = move |mark| match mark {
            PencilMark::Number(number) => objection(number),
            PencilMark::Yes | PencilMark::No => "The answer is a number.".into(),
        };
        Self::mark(text, cell, table, PencilMark::Number(right), objection)
    }

    /// Asks for a yes or a no in a cell.
    pub fn yes_or_no(
        text: String,
        cell: Pos,
        table: &PencilMarks,
        right: bool,
        objection: String,
    ) -> Self {
        Self::mark(text, cell, table, right.into(), move |_| objection.clone())
    }

    fn mark(
        text: String,
        cell: Pos,
        table: &PencilMarks,
        right: PencilMark,
        objection: impl Fn(PencilMark) -> String + Send + 'static,
    ) -> Self {
        Self {
            text,
            cell: Some(cell),
            table: table.clone(),
            deque: None,
            expected: Expected::Mark {
                right,
                objection: Box::new(objection),
            },
        }
    }
}
