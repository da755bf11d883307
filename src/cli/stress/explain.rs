//! The report's lines about a fault.

use super::layout::{WIDTH, clip, wrap};
use crate::{
    engine::puzzle::{Answer, Kind},
    format::write,
    grid::{Board, Dir},
    judge::{Counterexample, Excess, Fault, Note, Style, explain},
};

/// What is left of a line after a label such as `Expected  `.
const VALUE_WIDTH: usize = WIDTH - 10;

/// The lines under the picture of a counterexample.
pub fn fault(kind: Kind, style: Style, found: &Counterexample) -> Vec<String> {
    let sentences = explain::fault(kind, style, found);
    let mut lines: Vec<_> = sentences.iter().flat_map(|it| wrap(it)).collect();
    match &found.failing.fault {
        Fault::WrongAnswer { board, given } => {
            lines.extend(answers(kind, style, &found.failing.boards[*board], given));
        }
        Fault::Stopped(Excess::ProcessorTime(_) | Excess::Waiting(_)) => {
            lines.push("--time-limit SECONDS gives it longer.".into());
        }
        _ => {}
    }
    lines
}

fn answers(kind: Kind, style: Style, board: &Board, given: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let argument = write::brackets(board, kind.profile().alphabet);
    if style == Style::Function && argument.len() <= VALUE_WIDTH {
        lines.push(format!("Argument  {}", argument.trim_end()));
    }
    let finding = kind.default_method().run(board);
    let key = match finding.answer {
        Answer::Least(_) => "",
        Answer::Forces(_) => "   (can Alice force a win, a draw, a loss?)",
    };
    let given = if given.is_empty() { "nothing" } else { given };
    lines.push(format!("Expected  {}{key}", finding.answer));
    lines.push(format!("Yours     {}", clip(given, VALUE_WIDTH)));
    let route = Dir::spell(&finding.route);
    if (1..=VALUE_WIDTH).contains(&route.len()) {
        lines.push(format!("Route     {route}"));
    }
    lines
}

/// A remark on a solver that passed.
pub fn note(kind: Kind, note: &Note) -> Vec<String> {
    let mut remark = explain::note(kind, note);
    let Note::OutsideLimits { .. } = note;
    remark += " To test such boards too, add --limits any.";
    wrap(&remark)
}
