//! Tells which tempting method a wrong solver follows, from its answers alone.

use super::{Failing, Fault};
use crate::{
    engine::{puzzle::Kind, teach::Method},
    grid::Board,
};

/// Ties may be broken another way, so a few answers may differ from the method's.
const LEAST_PERCENT_ALIKE: usize = 90;

/// A solver's answer for one board.
pub struct Sample {
    pub board: Board,
    pub answer: String,
}

/// The tempting method that gives this wrong answer, most of the solver's other wrong ones, and
/// nearly all its answers of any kind.
pub fn tempting_method(
    kind: Kind,
    samples: &[Sample],
    failing: &Failing,
) -> Option<&'static Method> {
    let Fault::WrongAnswer { board, given } = &failing.fault else {
        return None;
    };
    let wrong_samples: Vec<_> = samples
        .iter()
        .filter(|sample| !gives(kind.default_method(), &sample.board, &sample.answer))
        .collect();
    let is_suspect = |method: &&Method| {
        method.is_tempting()
            && gives(method, &failing.boards[*board], given)
            && 2 * count_alike(method, wrong_samples.iter().copied()) > wrong_samples.len()
            && 100 * count_alike(method, samples) >= LEAST_PERCENT_ALIKE * samples.len()
    };
    let suspects = kind.profile().methods.iter().filter(is_suspect);
    suspects.max_by_key(|method| count_alike(method, samples))
}

fn gives(method: &Method, board: &Board, answer: &str) -> bool {
    method.run(board).answer.to_string() == answer
}

fn count_alike<'a>(method: &Method, samples: impl IntoIterator<Item = &'a Sample>) -> usize {
    let is_alike = |sample: &&Sample| gives(method, &sample.board, &sample.answer);
    samples.into_iter().filter(is_alike).count()
}
