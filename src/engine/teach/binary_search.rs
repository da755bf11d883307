//! The demo of a binary search on the answer. The puzzle tells the steps of its own test.

use super::{
    CodeLine, Narrated, NumberLine, Quiz, Recorder, Step, Structure, TestedGuess, Values,
    recorder::WantedStep,
};
use crate::{
    algorithms::{
        Watcher,
        binary_search::{self, Event, Interval},
    },
    grid::Pos,
};

/// What a puzzle says about its guesses. The examples are Harry's.
#[derive(Clone, Copy)]
pub struct GuessWords {
    pub guess_line: CodeLine,
    pub enough_line: CodeLine,
    pub too_little_line: CodeLine,
    /// What the test asks of a guess: `Can Harry get through with it?`
    pub question: &'static str,
    /// What is guessed: `a start`.
    pub noun: &'static str,
    /// The name of the counter for the cells that the tests work on: `filled`.
    pub cells_counter: &'static str,
}

/// How the test of a guess has ended.
pub struct GuessOutcome {
    pub is_enough: bool,
    /// The test's table, which stays on the board while the range is halved.
    pub table: Values,
    /// The cell of it that decides.
    pub deciding_cell: Pos,
}

/// Tells the steps of a binary search, and draws its number line under those of the puzzle.
pub struct GuessStory<'a> {
    pub recorder: &'a mut Recorder,
    /// How many cells the tests have worked on.
    pub cells: usize,
    words: GuessWords,
    line: NumberLine,
    outcome: Option<GuessOutcome>,
}

impl<'a> GuessStory<'a> {
    pub fn new(range: Interval, words: GuessWords, recorder: &'a mut Recorder) -> Self {
        Self {
            recorder,
            cells: 0,
            words,
            line: NumberLine {
                range,
                ..NumberLine::default()
            },
            outcome: None,
        }
    }

    /// Runs the search, and gives its answer.
    pub fn search(
        &mut self,
        mut test: impl FnMut(i64, &mut Self) -> Narrated<GuessOutcome>,
    ) -> Narrated<i64> {
        let is_enough = |guess, story: &mut Self| {
            let outcome = test(guess, story)?;
            Ok(story.outcome.insert(outcome).is_enough)
        };
        binary_search::least_enough(self.line.range, is_enough, self)
    }

    /// Marks a step, which gets the number line and the counters.
    pub fn step(&mut self, describe: impl FnOnce() -> Step) -> Narrated {
        self.recorder.step(|| {
            describe()
                .structure(Structure::NumberLine(self.line.clone()))
                .counter("guesses", self.line.tested.len())
                .counter(self.words.cells_counter, self.cells)
        })
    }

    fn guessed(&mut self, guess: i64) -> Narrated {
        let words = self.words;
        let Interval { low, high } = self.line.range;
        self.line.guess = Some(guess);
        self.recorder.phase("guess");
        self.step(|| {
            let sentence = format!("guess = ({low} + {high}) / 2 = {guess}. {}", words.question);
            Step::new(words.guess_line, sentence).empty_table()
        })
    }

    fn narrowed(&mut self, tested: TestedGuess, range: Interval) -> Narrated {
        let words = self.words;
        let outcome = self.outcome.take();
        self.line.tested.push(tested);
        self.line.range = range;
        self.line.guess = None;
        self.recorder.charge(1);
        self.step(|| {
            let mut step = verdict(words, tested, range).quiz(Some(narrowing_quiz(words, tested)));
            if let Some(outcome) = outcome {
                step.at = Some(outcome.deciding_cell);
                step.values = Some(outcome.table);
            }
            step
        })
    }
}

impl Watcher<Event, Interval> for GuessStory<'_> {
    type Stop = WantedStep;

    fn see(&mut self, event: Event, range: &Interval) -> Narrated {
        match event {
            Event::Guessed(guess) => self.guessed(guess),
            Event::Tested { guess, is_enough } => {
                let tested = TestedGuess {
                    range: self.line.range,
                    guess,
                    is_enough,
                };
                self.narrowed(tested, *range)
            }
        }
    }
}

fn verdict(words: GuessWords, tested: TestedGuess, range: Interval) -> Step {
    let guess = tested.guess;
    let Interval { low, high } = range;
    let conclusion = if low == high {
        format!("so the answer is {low}")
    } else {
        format!("so the answer is from {low} to {high}")
    };
    if tested.is_enough {
        Step::new(
            words.enough_line,
            format!("{guess} is enough, {conclusion}."),
        )
    } else {
        Step::new(
            words.too_little_line,
            format!("{guess} is too little, {conclusion}."),
        )
    }
}

fn narrowing_quiz(words: GuessWords, tested: TestedGuess) -> Quiz {
    let guess = tested.guess;
    let question = format!(
        "This is the table for {} of {guess}. What does it tell of the answer?",
        words.noun
    );
    let choices = [
        format!("less than {guess}"),
        format!("at most {guess}"),
        format!("exactly {guess}"),
        format!("more than {guess}"),
    ];
    Quiz::among(question, &choices, if tested.is_enough { 1 } else { 3 })
}
