//! What the demos of the three searches share.

use crate::{
    engine::{
        scene::CellValue,
        teach::{CodeLine, Finding, Narrated, Quiz, Recorder, Step, WaitingCell, Work},
    },
    format::words::count,
    grid::{Board, Dir, Grid, Pos},
    puzzles::maze::{
        methods::{UNREACHED, cheapest_route},
        rules::{BLACK, Cost},
    },
};

/// Counts a search's work, and words the steps that every search has.
pub struct SearchStory<'a> {
    pub board: &'a Board,
    /// What the search calls the place where cells wait.
    container: &'static str,
    taken: usize,
    improved: usize,
    /// The neighbours of the cell taken last that no step has been charged for yet.
    looks_to_charge: Work,
}

/// Shows the cells that have a cost.
pub fn with_costs(step: Step, cost: &Grid<Cost>) -> Step {
    step.values(cost, |_, cost| {
        (cost != UNREACHED).then(|| CellValue::cost(cost))
    })
}

/// The cells of a container as tiles, of which the one that the step is about stands out.
pub fn tiles(step: &Step, cells: impl Iterator<Item = Pos>, cost: &Grid<Cost>) -> Vec<WaitingCell> {
    let tile = |cell| WaitingCell {
        is_current: step.at == Some(cell),
        ..WaitingCell::new(cell, cost[cell])
    };
    cells.map(tile).collect()
}

impl<'a> SearchStory<'a> {
    pub fn new(board: &'a Board, container: &'static str) -> Self {
        Self {
            board,
            container,
            taken: 0,
            improved: 0,
            looks_to_charge: 0,
        }
    }

    /// A look that improves nothing has no step, so it is charged when the next cell is taken.
    pub fn count_take(&mut self, cell: Pos, recorder: &mut Recorder) {
        self.taken += 1;
        recorder.charge(self.looks_to_charge + 1);
        self.looks_to_charge = self.board.neighbours(cell, Dir::ALL).count();
    }

    pub fn count_improvement(&mut self, recorder: &mut Recorder) {
        self.improved += 1;
        recorder.charge(1);
        self.looks_to_charge -= 1;
    }

    fn step(&self, line: impl Into<CodeLine>, sentence: String, cost: &Grid<Cost>) -> Step {
        with_costs(Step::new(line, sentence), cost)
            .counter("taken", self.taken)
            .counter("improved", self.improved)
    }

    fn colour(&self, cell: Pos) -> &'static str {
        if self.board[cell] == BLACK {
            "black"
        } else {
            "white"
        }
    }

    pub fn start(&self, line: impl Into<CodeLine>, cost: &Grid<Cost>) -> Step {
        let sentence = format!(
            "The start is {}, so it costs {}. It is all that the {} holds.",
            self.colour(Pos::START),
            cost[Pos::START],
            self.container
        );
        self.step(line, sentence, cost).at(Pos::START)
    }

    /// A cell leaves the container.
    pub fn take(
        &self,
        line: impl Into<CodeLine>,
        sentence: String,
        cell: Pos,
        cost: &Grid<Cost>,
    ) -> Step {
        self.step(line, sentence, cost).at(cell)
    }

    /// Offers the cell that is taken among dearer ones that stay. An equally cheap one would be a
    /// right answer too.
    pub fn cheapest_quiz(
        &self,
        cell: Pos,
        staying: impl Iterator<Item = Pos>,
        cost: &Grid<Cost>,
    ) -> Option<Quiz> {
        let question = format!(
            "Which of these waiting cells leaves the {} first?",
            self.container
        );
        Quiz::new(
            question,
            cell,
            staying.filter(|&other| cost[other] > cost[cell]),
        )
    }

    /// A cell gets a lower cost, and `then` says what the search does with it.
    pub fn improve(
        &self,
        line: impl Into<CodeLine>,
        from: Pos,
        to: Pos,
        then: &str,
        cost: &Grid<Cost>,
    ) -> Step {
        let colour = self.colour(to);
        let before = cost[from];
        let after = cost[to];
        let sentence = format!(
            "{to} is {colour}: cost = {before} + {} = {after}. {then}",
            after - before
        );
        let question = format!("Coming from {from}, what does {to} cost?");
        let quiz = Quiz::new(question, after, before..before + 3);
        self.step(line, sentence, cost)
            .at(to)
            .reads([from])
            .quiz_on_this_cell(quiz)
    }

    /// Walks from the exit back to the start of a finished table.
    pub fn trace_back(
        &self,
        line: CodeLine,
        cost: &Grid<Cost>,
        recorder: &mut Recorder,
    ) -> Narrated<Finding> {
        recorder.charge(self.looks_to_charge);
        let finding = cheapest_route::finding(self.board, cost);
        let route = &finding.route;
        recorder.phase("trace back");
        for steps in (0..route.len() - 1).rev() {
            recorder.step(|| {
                let from = route[steps];
                let at = route[steps + 1];
                let sum = format!("{} = {} + {}", cost[at], cost[from], cost[at] - cost[from]);
                let distance = count(steps, "step");
                let sentence = format!(
                    "{at} costs {sum}, so it is reached from {from}, {distance} from the start."
                );
                self.step(line, sentence, cost)
                    .at(from)
                    .reads([at])
                    .chosen(&route[steps..])
            })?;
        }
        Ok(finding)
    }
}
