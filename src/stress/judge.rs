//! Compares a program's output with the right answers, word by word as a judge does.

use std::{process::ExitStatus, time::Duration};

use super::{Halt, Program};
use crate::{
    engine::{Kind, Method},
    format::{printable, write},
    grid::Board,
};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("Wrong answer")]
    Wrong { board: usize, given: String },
    #[error("The program crashed ({status})")]
    Crash { status: ExitStatus, errors: String },
    #[error("The program ran over the time limit of {} s", .0.as_secs_f64())]
    Timeout(Duration),
    #[error("The program printed endless output and was stopped")]
    Flood,
}

pub struct Judge<'a> {
    pub kind: Kind,
    program: &'a Program<'a>,
    pub slowest: Duration,
    /// The program's answers on small boards, to tell which method it follows.
    answers: Vec<(Board, String)>,
}

impl<'a> Judge<'a> {
    pub fn new(kind: Kind, program: &'a Program) -> Self {
        Self {
            kind,
            program,
            slowest: Duration::ZERO,
            answers: Vec::new(),
        }
    }

    pub fn run(&mut self, boards: &[Board]) -> Result<Option<Fault>, Halt> {
        let (output, took) = self
            .program
            .run(&write::contest(boards.iter(), self.kind.profile().alphabet))?;
        self.slowest = self.slowest.max(took);
        Ok(output.map_or_else(Some, |output| self.compare(boards, &output)))
    }

    fn compare(&mut self, boards: &[Board], output: &str) -> Option<Fault> {
        let (mut words, mut fault) = (output.split_whitespace(), None);
        for (index, board) in boards.iter().enumerate() {
            let expected = self.kind.answer(board).to_string();
            // Whatever follows the last answer is part of it.
            let length = if index + 1 == boards.len() {
                20
            } else {
                expected.split(' ').count()
            };
            let given = words.by_ref().take(length).collect::<Vec<_>>().join(" ");
            if given != expected {
                let shown = if given.is_empty() {
                    "nothing".into()
                } else {
                    printable(&given).chars().take(100).collect()
                };
                fault.get_or_insert(Fault::Wrong {
                    board: index,
                    given: shown,
                });
            }
            if board.size().cells() <= 100 {
                self.answers.push((board.clone(), given));
            }
        }
        fault
    }

    /// The tempting method that gives this wrong answer, and nearly all the program's others: ties may
    /// be broken another way.
    pub fn likeness(&self, boards: &[Board], fault: &Fault) -> Option<&'static Method> {
        let Fault::Wrong { board, given } = fault else {
            return None;
        };
        let agrees =
            |method: &Method, board, given: &str| method.run(board).answer.to_string() == given;
        let wrong: Vec<_> = self
            .answers
            .iter()
            .filter(|(board, given)| !agrees(self.kind.default_method(), board, given))
            .collect();
        let suspects = self
            .kind
            .profile()
            .methods
            .iter()
            .filter(|method| method.is_tempting() && agrees(method, &boards[*board], given));
        let explains_faults = |method: &&Method| {
            2 * wrong
                .iter()
                .filter(|(board, given)| agrees(method, board, given))
                .count()
                > wrong.len()
        };
        let scored = suspects.filter(explains_faults).map(|method| {
            (
                method,
                self.answers
                    .iter()
                    .filter(|(board, given)| agrees(method, board, given))
                    .count(),
            )
        });
        scored
            .max_by_key(|&(_, same)| same)
            .filter(|&(_, same)| 10 * same >= 9 * self.answers.len())
            .map(|(method, _)| method)
    }
}
