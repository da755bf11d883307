use std::fmt::Display;

use crate::grid::Pos;

const MOST_CHOICES: usize = 4;

/// A question about a step, to be asked before the step is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub question: String,
    /// In their natural order, which gives nothing away.
    pub choices: Vec<String>,
    /// The index of the right choice.
    pub right: usize,
    /// The cell that it asks about. `None` if a cell is the answer.
    pub cell: Option<Pos>,
}

/// A question, and the step of a demo that answers it.
#[derive(Clone, Debug, PartialEq)]
pub struct QuizStep {
    pub index: usize,
    pub quiz: Quiz,
}

impl Quiz {
    /// `None` if the wrong answers leave nothing to choose.
    pub fn new<T: Ord + Copy + Display>(
        question: impl Into<String>,
        answer: T,
        wrong_answers: impl IntoIterator<Item = T>,
    ) -> Option<Self> {
        let mut choices = vec![answer];
        for wrong in wrong_answers {
            if choices.len() == MOST_CHOICES {
                break;
            }
            if !choices.contains(&wrong) {
                choices.push(wrong);
            }
        }
        if choices.len() == 1 {
            return None;
        }
        choices.sort_unstable();
        Some(Self {
            question: question.into(),
            right: choices.iter().position(|&choice| choice == answer)?,
            choices: choices.iter().map(T::to_string).collect(),
            cell: None,
        })
    }

    /// A question with fixed choices, of which `right` is the index of the right one.
    pub fn among(question: impl Into<String>, choices: &[impl Display], right: usize) -> Self {
        Self {
            question: question.into(),
            choices: choices.iter().map(ToString::to_string).collect(),
            right,
            cell: None,
        }
    }

    pub fn yes_no(question: impl Into<String>, answer: bool) -> Self {
        Self::among(question, &["yes", "no"], if answer { 0 } else { 1 })
    }
}
