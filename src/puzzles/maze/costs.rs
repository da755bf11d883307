//! The table that the three searches fill, and the route that it gives.

use std::collections::VecDeque;

use super::{Cost, colour, toll};
use crate::{
    engine::{Answer, Finding, Quiz, Step, Traced, Tracer},
    format::words::count,
    grid::{Board, Dir, Grid, Pos},
};

pub const UNREACHED: Cost = Cost::MAX;

/// The fewest black cells known on a way from `source` to each cell, both ends included.
pub struct Costs<'a> {
    board: &'a Board,
    source: Pos,
    pub table: Grid<Cost>,
    pub taken: usize,
    pub improved: usize,
}

impl<'a> Costs<'a> {
    pub fn new(board: &'a Board, source: Pos) -> Self {
        let mut table = Grid::filled(board.size(), UNREACHED);
        table[source] = toll(board, source);
        Self {
            board,
            source,
            table,
            taken: 0,
            improved: 0,
        }
    }

    /// Whether going through `from` is a cheaper way to `to`, which is then kept.
    #[inline]
    pub fn relax(&mut self, from: Pos, to: Pos) -> bool {
        let cost = self.table[from] + toll(self.board, to);
        let improves = cost < self.table[to];
        if improves {
            self.table[to] = cost;
            self.improved += 1;
        }
        improves
    }

    pub fn show(&self, step: Step) -> Step {
        step.values(&self.table, |_, cost| {
            (cost != UNREACHED).then(|| cost.to_string())
        })
        .count("taken", self.taken)
        .count("improved", self.improved)
    }

    pub fn show_start(&self, container: &str) -> Step {
        let (at, cost) = (self.source, self.table[self.source]);
        let sentence = format!(
            "The start is {}, so it costs {cost}. It is all that the {container} holds.",
            colour(self.board, at)
        );
        self.show(Step::new(0, sentence).at(at))
    }

    /// The step of a `relax` that improved, ending in what the method does `then`.
    pub fn show_relax(&self, line: usize, from: Pos, to: Pos, then: &str) -> Step {
        let (colour, cost, before) = (colour(self.board, to), self.table[to], self.table[from]);
        let sentence = format!(
            "{to} is {colour}: cost = {before} + {} = {cost}. {then}",
            cost - before
        );
        let quiz = Quiz::new(
            format!("Coming from {from}, what does {to} cost?"),
            cost,
            [before, before + 1, before + 2],
        );
        self.show(Step::new(line, sentence).at(to).reads([from]).quiz(quiz))
    }

    /// The fewest steps from the source to each cell, among its cheapest ways.
    pub fn steps(&self) -> Grid<u32> {
        let size = self.board.size();
        let mut steps = Grid::filled(size, u32::MAX);
        steps[self.source] = 0;
        let mut queue = VecDeque::from([self.source]);
        while let Some(from) = queue.pop_front() {
            for to in size.neighbours(from, Dir::ALL) {
                if steps[to] == u32::MAX && self.is_cheapest(from, to) {
                    steps[to] = steps[from] + 1;
                    queue.push_back(to);
                }
            }
        }
        steps
    }

    fn is_cheapest(&self, from: Pos, to: Pos) -> bool {
        self.table[from] + toll(self.board, to) == self.table[to]
    }

    /// Walks from the exit back to the start of a finished table; `line` is that line of the pseudocode.
    pub fn trace_back<T: Tracer>(&self, line: usize, tracer: &mut T) -> Traced<T, Finding> {
        tracer.phase("trace back");
        let (size, steps) = (self.board.size(), self.steps());
        let (mut route, mut at) = (vec![size.last()], size.last());
        while let Some(from) = size
            .neighbours(at, Dir::ALL)
            .find(|&from| steps[from] + 1 == steps[at] && self.is_cheapest(from, at))
        {
            route.push(from);
            tracer.step(|| {
                let (here, before, left) = (self.table[at], self.table[from], count(steps[from], "step"));
                let sentence = format!(
                    "{at} costs {here} = {before} + {}, so it is reached from {from}, {left} from the start.",
                    here - before
                );
                self.show(Step::new(line, sentence).at(from).reads([at]).chosen(&route))
            })?;
            at = from;
        }
        route.reverse();
        Ok(Finding {
            answer: Answer::Least(self.table[size.last()].into()),
            route,
        })
    }
}

/// Asks which cell a search takes next, among those that it still holds.
pub fn quiz_next(container: &str, taken: Pos, others: impl Iterator<Item = Pos>) -> Option<Quiz> {
    Quiz::new(
        format!("Which cell leaves the {container} next?"),
        taken,
        others,
    )
}
