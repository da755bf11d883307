//! Tells which tempting method a wrong solver follows, from its answers alone.

use crate::{
    engine::{generate::Random, teach::Method},
    grid::{Board, Pos, Size},
    judge::{Failing, Fault, Halt, Plan, inputs::small_boards, running::Tester},
};

/// Ties may be broken another way, so a few answers may differ from the method's.
const LEAST_PERCENT_ALIKE: usize = 90;
/// On tiny boards many wrong ideas agree, so a solver is also asked about boards up to this side.
const SAMPLED_SIDE: usize = 7;
/// For a one-board program.
const MOST_SAMPLING_RUNS: usize = 8;

/// How well one way of writing a method agrees with a solver.
#[derive(Clone, Copy, Default)]
struct Agreement {
    answers: usize,
    wrong_answers: usize,
}

/// The tempting method that gives this wrong answer, most of the solver's other wrong ones, and
/// nearly all its answers of any kind.
pub fn tempting_method(
    tester: &mut Tester,
    plan: &Plan,
    failing: &Failing,
) -> Result<Option<&'static Method>, Halt> {
    let Fault::WrongAnswer { board, given } = &failing.fault else {
        return Ok(None);
    };
    let kind = plan.kind;
    let board = &failing.boards[*board];
    let mut suspects: Vec<_> = kind.profile().methods.iter().collect();
    suspects.retain(|method| method.is_tempting() && answers(method, board).contains(given));
    if suspects.is_empty() {
        return Ok(None);
    }

    let batch = small_boards(&plan.limits, SAMPLED_SIDE, &mut Random::new(plan.seed));
    for boards in plan.runs(batch).iter().rev().take(MOST_SAMPLING_RUNS) {
        tester.test(boards, plan.time_limit(boards))?;
    }
    let samples = &tester.samples;
    let is_wrong: Vec<_> = samples
        .iter()
        .map(|sample| kind.answer(&sample.board).to_string() != sample.answer)
        .collect();
    let wrong_samples = is_wrong.iter().filter(|&&is_wrong| is_wrong).count();

    let mut matches = Vec::new();
    for method in suspects {
        let answers_here = answers(method, board);
        let mut agreements = vec![Agreement::default(); answers_here.len()];
        for (sample, &is_wrong) in samples.iter().zip(&is_wrong) {
            for (agreement, answer) in agreements.iter_mut().zip(answers(method, &sample.board)) {
                if answer == sample.answer {
                    agreement.answers += 1;
                    agreement.wrong_answers += usize::from(is_wrong);
                }
            }
        }
        for (agreement, answer) in agreements.iter().zip(&answers_here) {
            if answer == given
                && 2 * agreement.wrong_answers > wrong_samples
                && 100 * agreement.answers >= LEAST_PERCENT_ALIKE * samples.len()
            {
                matches.push((method, agreement.answers));
            }
        }
    }
    let best = matches.into_iter().max_by_key(|&(_, answers)| answers);
    Ok(best.map(|(method, _)| method))
}

/// A method's answer as it is written here, and as it is when written with right and down swapped.
///
/// That covers the orders in which people take a cell's neighbours. A plain queue that starts in the
/// corner never reaches a cell from below or from its right, so only the order of those two matters.
fn answers(method: &Method, board: &Board) -> [String; 2] {
    let size = Size::of(board.size().cols, board.size().rows);
    let mirrored = Board::from_fn(size, |pos| board[Pos::new(pos.col, pos.row)]);
    [board, &mirrored].map(|board| method.run(board).answer.to_string())
}
