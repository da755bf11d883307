//! Which inputs a solver gets, and how long it may take for each.

mod rounds;

use std::time::Duration;

pub use rounds::small_boards;

use super::{LimitsName, Problem, Request, Solver, Style, problem::Limits};
use crate::{
    engine::{generate::Random, puzzle::Kind},
    grid::Board,
};

/// The contests' limit, which any language meets on a small input.
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(3);
/// Up to here an input is small.
const MOST_SMALL_INPUT_CELLS: usize = 30_000;
/// See `Language::one_board_runs`. Nothing is known of what a command takes to start.
const COMMAND_ONE_BOARD_RUNS: usize = 4;

/// The inputs for one solver. The same plan always gives the same inputs.
pub struct Plan {
    pub kind: Kind,
    pub problem: &'static Problem,
    pub style: Style,
    pub seed: u64,
    pub limits_name: LimitsName,
    pub limits: Limits,
    /// The most cells in one input.
    pub largest_input_cells: usize,
    /// For a one-board program, how many boards of each batch it gets.
    one_board_runs: Option<usize>,
    small_time_limit: Duration,
    large_time_limit: Duration,
}

/// The boards of one run.
pub struct Input {
    pub round: &'static str,
    pub percent_before: usize,
    pub boards: Vec<Board>,
}

impl Plan {
    pub fn new(request: &Request, problem: &'static Problem, style: Style) -> Self {
        let kind = request.kind;
        let is_on_leetcode = problem.leetcode.is_some();
        let limits_name = match request.limits {
            Some(LimitsName::LeetCode) if !is_on_leetcode => LimitsName::Contest,
            Some(name) => name,
            None if style == Style::Function && is_on_leetcode => LimitsName::LeetCode,
            None => LimitsName::Contest,
        };
        let mut largest_input_cells = usize::MAX;
        let mut large_time_limit = USUAL_TIME_LIMIT;
        let mut one_board_runs = COMMAND_ONE_BOARD_RUNS;
        if let Solver::Source(source) = &request.solver {
            largest_input_cells = source.language.largest_input_cells;
            large_time_limit = Duration::from_secs(source.language.largest_input_seconds);
            one_board_runs = source.language.one_board_runs;
        }
        Self {
            kind,
            style,
            seed: request.seed,
            limits_name,
            limits: limits_name.limits(problem),
            problem,
            largest_input_cells,
            one_board_runs: (style == Style::OneBoard).then_some(one_board_runs),
            small_time_limit: request.time_limit.unwrap_or(USUAL_TIME_LIMIT),
            large_time_limit: request.time_limit.unwrap_or(large_time_limit),
        }
    }

    /// The processor time that a solver gets for an input.
    pub fn time_limit(&self, boards: &[Board]) -> Duration {
        if is_small(boards) {
            self.small_time_limit
        } else {
            self.large_time_limit
        }
    }

    /// Every input, smallest first. They are made as they are asked for.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        let batches: Vec<_> = rounds::ALL
            .iter()
            .flat_map(|round| (0..round.batches).map(move |number| (round, number)))
            .collect();
        let total = batches.len();
        let mut random = Random::new(self.seed);
        let numbered = batches.into_iter().enumerate();
        numbered.flat_map(move |(done, (round, number))| {
            let bounds = rounds::Bounds {
                kind: self.kind,
                limits: &self.limits,
                largest_input_cells: self.largest_input_cells,
            };
            let batch = (round.boards)(&bounds, number, &mut random);
            let runs = if round.needs_every_board {
                self.runs(batch)
            } else {
                self.runs(self.thinned(batch, number))
            };
            runs.into_iter().map(move |boards| Input {
                round: round.name,
                percent_before: 100 * done / total,
                boards,
            })
        })
    }

    /// Boards that failed before as an input, unless this solver need not take them.
    pub fn input_again(&self, boards: &[Board]) -> Option<Input> {
        let most_boards = match self.style {
            Style::OneBoard => 1,
            Style::Function | Style::Contest => self.limits.boards,
        };
        let is_allowed = (1..=most_boards).contains(&boards.len())
            && boards.iter().all(|board| self.limits.allows(board));
        is_allowed.then(|| Input {
            round: "what failed last time",
            percent_before: 0,
            boards: boards.to_vec(),
        })
    }

    /// The boards of a batch that the solver has time for. Each `number` picks others.
    fn thinned(&self, mut batch: Vec<Board>, number: usize) -> Vec<Board> {
        if let Some(runs) = self.one_board_runs
            && batch.len() > runs
        {
            let first = number * runs % batch.len();
            batch.rotate_left(first);
            batch.truncate(runs);
        }
        batch
    }

    /// A batch as the inputs that the solver can take.
    pub fn runs(&self, batch: Vec<Board>) -> Vec<Vec<Board>> {
        if self.one_board_runs.is_some() || batch.is_empty() {
            batch.into_iter().map(|board| vec![board]).collect()
        } else {
            vec![batch]
        }
    }
}

pub fn cells_in(boards: &[Board]) -> usize {
    boards.iter().map(|board| board.size().cells()).sum()
}

/// Whether any sound solver is through with an input in a moment.
pub fn is_small(boards: &[Board]) -> bool {
    cells_in(boards) <= MOST_SMALL_INPUT_CELLS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::tests::problems;

    #[test]
    fn every_input_keeps_to_its_limits_and_the_largest_reaches_them() {
        for (kind, problem) in problems() {
            for name in [LimitsName::Contest, LimitsName::LeetCode, LimitsName::Any] {
                let plan = Plan {
                    kind,
                    style: Style::Contest,
                    seed: 5,
                    limits_name: name,
                    limits: name.limits(problem),
                    problem,
                    largest_input_cells: 500_000,
                    one_board_runs: None,
                    small_time_limit: USUAL_TIME_LIMIT,
                    large_time_limit: USUAL_TIME_LIMIT,
                };
                let mut most_cells = 0;
                let mut most_rows = 0;
                for input in plan.inputs() {
                    assert!((1..=plan.limits.boards).contains(&input.boards.len()));
                    assert!(cells_in(&input.boards) <= plan.largest_input_cells);
                    for board in &input.boards {
                        assert!(plan.limits.allows(board), "{kind} {name:?} {board:?}");
                        most_cells = most_cells.max(board.size().cells());
                        most_rows = most_rows.max(board.size().rows);
                    }
                }
                assert_eq!(most_cells, *plan.limits.area.end(), "{kind} {name:?}");
                assert_eq!(most_rows, *plan.limits.sides.end(), "{kind} {name:?}");
            }
        }
    }
}
