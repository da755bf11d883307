//! The demo of a recursion, plain or with a memo: its tree of calls, and each cell's result on the
//! board. The puzzle says what a call asks and how it comes to its result.

use super::{
    Call, CallState, CodeLine, Gate, Narrated, Quiz, Recorder, Repeats, Reply, Step, Structure,
};
use crate::{
    algorithms::recursion::{self, Event, Memo, Next},
    engine::scene::CellValue,
    grid::{Grid, Pos, Size},
};

/// No window shows more open calls than this, or more levels under a finished one.
const MOST_OPEN_CALLS_SHOWN: usize = 12;
const MOST_FINISHED_LEVELS_SHOWN: usize = 4;

/// A puzzle's recursive function, and what it says about the calls.
pub trait CallWords {
    /// A cell, with whatever else a call is told.
    type Argument: Copy + Into<Pos>;
    type Value: Copy + Into<Reply> + Send + Sync + 'static;

    /// Whether a result depends on the cell alone, and so can be written on the board.
    const HAS_RESULT_PER_CELL: bool = true;

    /// The function itself, as `algorithms::recursion` runs it.
    fn next(
        &self,
        argument: Self::Argument,
        results: &[Self::Value],
    ) -> Next<Self::Value, Self::Argument>;

    /// The cells that a call may ask about, in the order that it does. There are at most two.
    fn moves(&self, cell: Pos) -> Vec<Pos>;

    /// How a call combines its results, unless it makes no calls.
    fn gate(&self, cell: Pos) -> Option<Gate>;

    /// What a call asks, as a sentence.
    fn question(&self, argument: Self::Argument) -> String;

    /// The step in which a call returns `result`, after the calls that gave it `results`.
    fn returning(
        &self,
        argument: Self::Argument,
        results: &[Self::Value],
        result: Self::Value,
    ) -> Step;
}

/// The calls that a demo has made, in all its searches.
#[derive(Clone, Copy, Default)]
pub struct CallCounts {
    calls: usize,
    repeats: usize,
}

/// A call that has been made.
struct MadeCall<Value> {
    cell: Pos,
    result: Option<Value>,
    is_repeat: bool,
    /// The indices of the calls that it has made.
    children: [Option<u32>; 2],
}

/// Runs one search and tells its steps. It keeps the whole tree, which the method itself does not.
pub struct CallStory<W: CallWords> {
    pub counts: CallCounts,
    words: W,
    size: Size,
    repeats: Repeats,
    calls: Vec<MadeCall<W::Value>>,
    /// The indices of the calls from the first down to the current one.
    stack: Vec<usize>,
}

impl<W: CallWords + Copy> CallStory<W> {
    /// `counts` are those of the demo's earlier searches.
    pub fn new(words: W, size: Size, counts: CallCounts) -> Self {
        Self {
            counts,
            words,
            size,
            repeats: Repeats::WorkedOutAgain,
            calls: Vec::new(),
            stack: Vec::new(),
        }
    }

    /// Tells a plain recursion, and gives the latest result that it came to for each cell.
    pub fn plain(
        &mut self,
        first: W::Argument,
        call_line: CodeLine,
        recorder: &mut Recorder,
    ) -> Narrated<Memo<W::Value>> {
        let words = self.words;
        let mut results = Grid::filled(self.size, None);
        let mut watcher = |event: Event<W::Value, W::Argument>, _: &()| {
            if let Event::Returned(argument, result) = event {
                results[argument.into()] = Some(result);
            }
            self.tell(event, &results, call_line, recorder)
        };
        recursion::plain(
            |argument, results| words.next(argument, results),
            first,
            &mut watcher,
        )?;
        Ok(results)
    }

    /// Tells a recursion with a memo from the first cell, and gives the memo.
    pub fn with_memo(
        &mut self,
        call_line: CodeLine,
        memo_line: CodeLine,
        recorder: &mut Recorder,
    ) -> Narrated<Memo<W::Value>>
    where
        W: CallWords<Argument = Pos>,
    {
        let words = self.words;
        let mut memo = Grid::filled(self.size, None);
        self.repeats = Repeats::Remembered;
        let mut watcher = |event, memo: &Memo<W::Value>| {
            let line = match event {
                Event::Remembered(..) => memo_line,
                _ => call_line,
            };
            self.tell(event, memo, line, recorder)
        };
        recursion::with_memo(
            |cell, results| words.next(cell, results),
            Pos::START,
            &mut memo,
            &mut watcher,
        )?;
        Ok(memo)
    }

    /// Adds the results, the open calls, the tree and the counters to a step.
    pub fn show(&self, mut step: Step, results: &Memo<W::Value>) -> Step {
        let open_calls = self.stack.iter().map(|&index| self.calls[index].cell);
        let repeats_counter = match self.repeats {
            Repeats::WorkedOutAgain => "repeats",
            Repeats::Remembered => "from memo",
        };
        if W::HAS_RESULT_PER_CELL {
            step = step.values(results, |_, result| Some(CellValue::new(result?.into())));
        }
        step.tried(&open_calls.collect::<Vec<_>>())
            .structure(Structure::CallTree(self.picture(), self.repeats))
            .counter("calls", self.counts.calls)
            .counter(repeats_counter, self.counts.repeats)
    }

    /// `line` is the live one, unless the event is a return.
    fn tell(
        &mut self,
        event: Event<W::Value, W::Argument>,
        results: &Memo<W::Value>,
        line: CodeLine,
        recorder: &mut Recorder,
    ) -> Narrated {
        match event {
            Event::Called(argument) => {
                let cell = argument.into();
                let is_repeat = results[cell].is_some();
                self.open(cell, is_repeat);
                recorder.charge(1);
                return recorder
                    .step(|| self.show(self.calling(line, argument, is_repeat), results));
            }
            Event::Remembered(argument, result) => {
                self.open(argument.into(), true);
                self.answer(result, recorder);
                recorder.step(|| self.show(self.remembering(line, argument, result), results))?;
            }
            Event::Returned(argument, result) => {
                self.answer(result, recorder);
                recorder.step(|| self.show(self.returning(argument, result), results))?;
            }
        }
        self.stack.pop();
        Ok(())
    }

    fn calling(&self, line: CodeLine, argument: W::Argument, is_repeat: bool) -> Step {
        let cell = argument.into();
        let mut sentence = self.words.question(argument);
        let mut quiz = None;
        if self.repeats == Repeats::Remembered {
            sentence += " The memo does not have it, so it is worked out.";
            quiz = Some(memo_quiz(cell, false));
        } else if is_repeat {
            sentence += " This cell was tried before, but plain recursion remembers nothing.";
        }
        Step::new(line, sentence).at(cell).quiz(quiz)
    }

    fn remembering(&self, line: CodeLine, argument: W::Argument, result: W::Value) -> Step {
        let cell = argument.into();
        let question = self.words.question(argument);
        let result = result.into();
        let sentence =
            format!("{question} This was asked before, so the memo answers at once: {result}.");
        Step::new(line, sentence)
            .at(cell)
            .quiz(Some(memo_quiz(cell, true)))
    }

    fn returning(&self, argument: W::Argument, result: W::Value) -> Step {
        let current = &self.calls[self.stack[self.stack.len() - 1]];
        let mut asked = Vec::new();
        let mut results = Vec::new();
        for index in current.children.into_iter().flatten() {
            let child = &self.calls[index as usize];
            asked.push(child.cell);
            results.extend(child.result);
        }
        let mut step = self
            .words
            .returning(argument, &results, result)
            .reads(asked);
        if self.repeats == Repeats::Remembered {
            step.sentence = format!(
                "{}. The memo keeps it.",
                step.sentence.trim_end_matches('.')
            );
        }
        step
    }

    /// Makes a new call the current one.
    fn open(&mut self, cell: Pos, is_repeat: bool) {
        self.counts.calls += 1;
        self.counts.repeats += usize::from(is_repeat);
        let index = self.calls.len();
        self.calls.push(MadeCall {
            cell,
            result: None,
            is_repeat,
            children: [None; 2],
        });
        if let Some(&caller) = self.stack.last() {
            let children = &mut self.calls[caller].children;
            let made = children.iter().flatten().count();
            children[made] = Some(index as u32);
        }
        self.stack.push(index);
    }

    /// Gives the current call its result. It stays the current one for this step.
    fn answer(&mut self, result: W::Value, recorder: &mut Recorder) {
        if let Some(&current) = self.stack.last() {
            self.calls[current].result = Some(result);
        }
        // Its caller looks at the result, as a table's cell looks at a neighbour.
        if self.stack.len() > 1 {
            recorder.charge(1);
        }
    }

    /// The part of the tree around the current call, or the top of a finished tree.
    fn picture(&self) -> Call {
        let depth = self.stack.len().saturating_sub(MOST_OPEN_CALLS_SHOWN);
        let top = self.stack.get(depth).copied().unwrap_or(0);
        self.picture_of(top, MOST_FINISHED_LEVELS_SHOWN)
    }

    fn picture_of(&self, index: usize, finished_levels: usize) -> Call {
        let made = &self.calls[index];
        let mut call = self.leaf(made.cell, CallState::Open);
        call.is_current = self.stack.last() == Some(&index);
        call.is_repeat = made.is_repeat;

        let mut levels_below = finished_levels;
        let mut untried = CallState::NotYetMade;
        if let Some(result) = made.result {
            call.state = CallState::Returned(result.into());
            untried = CallState::Skipped;
            let is_from_memo = made.is_repeat && self.repeats == Repeats::Remembered;
            if is_from_memo || finished_levels == 0 {
                return call;
            }
            levels_below -= 1;
        }
        for (next, child) in self.words.moves(made.cell).into_iter().zip(made.children) {
            call.children.push(match child {
                Some(child) => self.picture_of(child as usize, levels_below),
                None => self.leaf(next, untried),
            });
        }
        call
    }

    fn leaf(&self, cell: Pos, state: CallState) -> Call {
        Call {
            cell,
            gate: self.words.gate(cell),
            state,
            is_current: false,
            is_repeat: false,
            children: Vec::new(),
        }
    }
}

fn memo_quiz(cell: Pos, is_in_memo: bool) -> Quiz {
    let question = format!("The next call is for {cell}. How does it get its result?");
    let choices = ["from the memo", "by working it out"];
    Quiz::among(question, &choices, usize::from(!is_in_memo))
}
