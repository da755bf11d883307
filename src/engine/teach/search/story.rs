//! The counts, sentences and questions that the demos of all the searches have.

use std::marker::PhantomData;

use super::{SearchWords, finding};
use crate::{
    algorithms::search::{Event, Prices, Waiting},
    engine::{
        scene::CellValue,
        teach::{CodeLine, Finding, Narrated, Quiz, Recorder, Step, WaitingCell, Work},
    },
    format::words::count,
    grid::{Board, Dir, Grid, Pos},
};

/// Counts a search's work, and words the steps that every search has.
pub struct SearchStory<'a, P> {
    pub board: &'a Board,
    /// What the search calls the place where cells wait.
    container: &'static str,
    taken: usize,
    improved: usize,
    /// The neighbours of the cell taken last that no step has been charged for yet.
    looks_to_charge: Work,
    words: PhantomData<P>,
}

/// Shows the cells that have a cost.
pub fn with_costs<P: Prices>(step: Step, cost: &Grid<P::Cost>) -> Step {
    step.values(cost, |_, cost| {
        (cost != P::UNREACHED).then(|| CellValue::cost(cost))
    })
}

/// The entries of a queue as tiles. The one that the step is about stands out.
pub fn tiles<Cost: Copy + Eq + Into<u64>>(
    step: &Step,
    entries: impl Iterator<Item = Waiting<Cost>>,
    cost: &Grid<Cost>,
) -> Vec<WaitingCell> {
    let tile = |entry: Waiting<Cost>| WaitingCell {
        is_current: step.at == Some(entry.cell()) && entry.cost == cost[entry.cell()],
        ..WaitingCell::new(entry.cell(), entry.cost)
    };
    entries.map(tile).collect()
}

impl<'a, P: SearchWords> SearchStory<'a, P> {
    pub fn new(board: &'a Board, container: &'static str) -> Self {
        Self {
            board,
            container,
            taken: 0,
            improved: 0,
            looks_to_charge: 0,
            words: PhantomData,
        }
    }

    /// Charges for an event. A look that improves nothing has no step, so it is charged when the next
    /// cell is taken.
    pub fn count(&mut self, event: Event<P::Cost>, recorder: &mut Recorder) {
        match event {
            Event::Started => recorder.phase("search"),
            Event::Took(cell) => {
                self.count_take(recorder);
                self.looks_to_charge = self.board.neighbours(cell, Dir::ALL).count();
            }
            Event::Skipped(_) | Event::Ended(_) => self.count_take(recorder),
            Event::Lowered { .. } => {
                self.improved += 1;
                self.looks_to_charge -= 1;
                recorder.charge(1);
            }
        }
    }

    fn count_take(&mut self, recorder: &mut Recorder) {
        self.taken += 1;
        recorder.charge(self.looks_to_charge + 1);
        self.looks_to_charge = 0;
    }

    /// A step with the table and the counters.
    pub fn step(&self, line: impl Into<CodeLine>, sentence: String, cost: &Grid<P::Cost>) -> Step {
        with_costs::<P>(Step::new(line, sentence), cost)
            .counter("taken", self.taken)
            .counter("improved", self.improved)
    }

    pub fn start(&self, line: impl Into<CodeLine>, cost: &Grid<P::Cost>) -> Step {
        let start = P::start_sentence(self.board);
        let sentence = format!("{start} It is all that the {} holds.", self.container);
        self.step(line, sentence, cost).at(Pos::START)
    }

    /// An entry is dropped, since its cell has been taken at a lower cost.
    pub fn skip(
        &self,
        line: impl Into<CodeLine>,
        entry: Waiting<P::Cost>,
        cost: &Grid<P::Cost>,
    ) -> Step {
        let cell = entry.cell();
        let sentence = format!(
            "Skip the old entry of {cell}, at cost {}. That cell has been taken already, at {}.",
            entry.cost, cost[cell]
        );
        self.step(line, sentence, cost).at(cell)
    }

    /// The exit is the cheapest waiting cell.
    pub fn end(&self, line: impl Into<CodeLine>, exit: Pos, cost: &Grid<P::Cost>) -> Step {
        let sentence = format!(
            "Take the exit. Nothing in the {} is cheaper, so its cost {} is final, and the search stops.",
            self.container, cost[exit]
        );
        self.step(line, sentence, cost).at(exit)
    }

    /// The exit is taken by a search that cannot promise that its cost is the least.
    pub fn stop(&self, line: impl Into<CodeLine>, exit: Pos, cost: &Grid<P::Cost>) -> Step {
        let sentence = format!(
            "Take the exit. It costs {}, and the search stops.",
            cost[exit]
        );
        self.step(line, sentence, cost).at(exit)
    }

    /// Offers the cell that is taken among dearer ones that stay. An equally cheap one would be a
    /// right answer too.
    pub fn cheapest_quiz(
        &self,
        cell: Pos,
        staying: impl Iterator<Item = Pos>,
        cost: &Grid<P::Cost>,
    ) -> Option<Quiz> {
        let question = format!(
            "Which of these waiting cells leaves the {} first?",
            self.container
        );
        let dearer = staying.filter(|&other| cost[other] > cost[cell]);
        Quiz::new(question, cell, dearer)
    }

    /// What to say of a cell that joins the queue, if an entry with a higher cost is still in it.
    pub fn old_entry(before: P::Cost) -> String {
        if before == P::UNREACHED {
            return String::new();
        }
        format!("That beats {before}; the old entry stays. ")
    }

    /// A cell gets a lower cost, and `then` says what the search does with it.
    pub fn improve(
        &self,
        line: impl Into<CodeLine>,
        from: Pos,
        to: Pos,
        then: &str,
        cost: &Grid<P::Cost>,
    ) -> Step {
        let clause = P::step_clause(self.board, from, to);
        let arithmetic = P::arithmetic(self.board, cost[from], from, to);
        let sentence = format!("{clause}: cost = {arithmetic} = {}. {then}", cost[to]);
        let question = format!("Coming from {from}, what does {to} cost?");
        let so_far: u64 = cost[from].into();
        let sum = so_far + P::price(self.board, from, to).into();
        let slips = [sum, so_far, so_far + 1, so_far + 2];
        let quiz = Quiz::new(question, cost[to].into(), slips);
        self.step(line, sentence, cost)
            .at(to)
            .reads([from])
            .quiz_on_this_cell(quiz)
    }

    /// Walks from the exit back to the start, along a cheapest route of the table.
    pub fn trace_back(
        &self,
        line: impl Into<CodeLine>,
        cost: &Grid<P::Cost>,
        recorder: &mut Recorder,
    ) -> Narrated<Finding> {
        let finding = finding::<P>(self.board, cost);
        self.trace(line.into(), cost, &finding.route, Step::chosen, recorder)?;
        Ok(finding)
    }

    /// A search that has stopped may not have reached the cells of the `shortest` of the cheapest
    /// routes. If that has fewer steps than the `traced` one, a last step shows it.
    pub fn shorten(
        &self,
        line: impl Into<CodeLine>,
        cost: &Grid<P::Cost>,
        traced: Finding,
        shortest: Finding,
        recorder: &mut Recorder,
    ) -> Narrated<Finding> {
        if traced.route.len() <= shortest.route.len() {
            return Ok(traced);
        }
        recorder.step(|| {
            let sentence = format!(
                "The search stopped before it had seen every tie. This route is as cheap, and takes {} instead of {}.",
                count(shortest.route.len() - 1, "step"),
                traced.route.len() - 1
            );
            let step = self.step(line, sentence, cost).at(Pos::START);
            step.tried(&traced.route).chosen(&shortest.route)
        })?;
        Ok(shortest)
    }

    /// Walks a route backwards. `draw` puts the part that has been walked on the board.
    pub fn trace(
        &self,
        line: CodeLine,
        cost: &Grid<P::Cost>,
        route: &[Pos],
        draw: fn(Step, &[Pos]) -> Step,
        recorder: &mut Recorder,
    ) -> Narrated {
        recorder.charge(self.looks_to_charge);
        recorder.phase("trace back");
        for steps in (0..route.len() - 1).rev() {
            recorder.step(|| {
                let from = route[steps];
                let at = route[steps + 1];
                let arithmetic = P::arithmetic(self.board, cost[from], from, at);
                let distance = count(steps, "step");
                let sentence = format!(
                    "{at} costs {} = {arithmetic}, so it is reached from {from}, {distance} from the start.",
                    cost[at]
                );
                let step = self.step(line, sentence, cost).at(from).reads([at]);
                draw(step, &route[steps..])
            })?;
        }
        Ok(())
    }
}
