//! Asking the generator for more than a tier: a board that defeats tempting methods, or has a
//! certain answer.

use super::{
    BoardRequest, ProgressMeter, Random, Tier,
    climb::{Grader, HillClimb},
    request::SearchError,
};
use crate::{
    engine::{
        puzzle::{Answer, Kind, Level, SolvedLevel, Terms},
        teach::Method,
    },
    format::words::list,
    grid::{Board, Size},
};

/// More than any board's shortfall from a tier, so that the other demands come first.
const SHORTFALL_FOR_EACH_DEMAND: f64 = 1e6;
/// The cells that one search may look at, over all its tries.
const MOST_CELLS_TRIED: usize = 10_000_000;
const MOST_TRIES: usize = 60_000;
const LEAST_TRIES: usize = 8;
/// A tiny size has few boards, so it gets this many tries for each pair of its cells.
const TRIES_FOR_EACH_PAIR_OF_CELLS: usize = 100;
/// A search for a tier that was not asked for gets one in this many of the tries.
const SHORT_SEARCH_DIVISOR: usize = 8;

/// Why no board that defeats a method was generated.
#[derive(Debug, thiserror::Error)]
pub enum DefeatError {
    #[error("no {size} board defeats {names}: a single row or column leaves nothing to choose")]
    NoChoice { names: String, size: Size },
    #[error("no board defeats {name} on the {terms}: {reason}")]
    AlwaysRight {
        name: &'static str,
        /// Such as "goal win".
        terms: String,
        reason: &'static str,
    },
    #[error("the search found no {board} that defeats {names}; try another size, such as {usual}")]
    NotFound {
        names: String,
        /// Its size, and its tier if one was asked for.
        board: String,
        usual: Size,
    },
    #[error(transparent)]
    Search(#[from] SearchError),
}

/// What a board must have besides its tier.
pub(super) struct Demands<'a> {
    pub kind: Kind,
    pub terms: Terms,
    /// Each of them must get the board wrong.
    pub methods: &'a [&'static Method],
    pub answer: Option<Answer>,
}

/// Grades boards by the demands, and then by how near they come to a tier.
struct DemandsGrader<'a> {
    demands: &'a Demands<'a>,
    tier: Option<Tier>,
}

/// One attempt to find a board.
struct Attempt {
    tier: Option<Tier>,
    tries: usize,
    start: Start,
}

/// Where an attempt starts from.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    /// The plan of one of the puzzle's ideas.
    Plan,
    Sketch,
    /// A board that is built around a method's own counterexample.
    Trap,
}

impl Demands<'_> {
    /// How far a board is from meeting them: 0 if it does.
    fn unmet(&self, board: &Board) -> u64 {
        let right = self.kind.answer(board);
        let answers = self.methods.iter().map(|method| method.run(board).answer);
        let undefeated = answers.filter(|&theirs| agree_on(self.terms, theirs, right));
        let from_answer = self.answer.map_or(0, |wanted| distance(wanted, right));
        undefeated.count() as u64 + from_answer
    }
}

/// With a goal, only the question about that goal counts, since a game tests no other.
fn agree_on(terms: Terms, one: Answer, other: Answer) -> bool {
    match (one, other, terms.goal()) {
        (Answer::Forces(one), Answer::Forces(other), Some(goal)) => {
            one[goal as usize] == other[goal as usize]
        }
        _ => one == other,
    }
}

/// The difference between two numbers, or else how many questions the answers differ on.
fn distance(one: Answer, other: Answer) -> u64 {
    match (one, other) {
        (Answer::Number(one), Answer::Number(other)) => one.abs_diff(other),
        (Answer::Forces(one), Answer::Forces(other)) => {
            let pairs = one.into_iter().zip(other);
            pairs.filter(|(one, other)| one != other).count() as u64
        }
        _ => 1,
    }
}

/// The terms that the puzzle deals and that all these methods can be wrong on, the usual ones first.
pub(super) fn terms_to_defeat(kind: Kind, methods: &[&Method]) -> Vec<Terms> {
    let mut dealt = kind.terms_to_deal().to_vec();
    dealt.retain(|&terms| {
        methods
            .iter()
            .all(|method| method.why_always_right(terms).is_none())
    });
    dealt
}

impl Grader for DemandsGrader<'_> {
    fn shortfall(&self, board: &Board, limit: f64) -> f64 {
        let Demands { kind, terms, .. } = *self.demands;
        let from_demands = SHORTFALL_FOR_EACH_DEMAND * self.demands.unmet(board) as f64;
        match self.tier {
            Some(tier) if from_demands <= limit => {
                from_demands + kind.shortfall(board, terms, tier)
            }
            _ => from_demands,
        }
    }

    fn looks_penalty(&self, board: &Board) -> f64 {
        self.demands.kind.looks_penalty(board, self.demands.terms)
    }
}

impl BoardRequest {
    /// A board that each of these tempting methods gets wrong, about the level's own goal if it
    /// has one. It is the request's usual board if that one does. Without a tier, it is the nearest
    /// to medium that is found.
    pub fn generate_defeating(
        &self,
        kind: Kind,
        methods: &[&'static Method],
        meter: &ProgressMeter,
    ) -> Result<Level, DefeatError> {
        if methods.is_empty() {
            return Ok(self.generate(kind, meter)?);
        }
        let size = self.size(kind);
        let names: Vec<_> = methods.iter().map(|method| method.name).collect();
        let names = list(&names, "and");
        if size.rows == 1 || size.cols == 1 {
            return Err(DefeatError::NoChoice { names, size });
        }

        let dealt = terms_to_defeat(kind, methods).first().copied();
        let terms = self.terms.or(dealt.unwrap_or_default());
        for method in methods {
            if let Some(reason) = method.why_always_right(terms) {
                let option = terms.option_name().unwrap_or_default();
                let value = terms.value().unwrap_or_default();
                return Err(DefeatError::AlwaysRight {
                    name: method.name,
                    terms: format!("{option} {value}"),
                    reason,
                });
            }
        }

        let usual = Self { terms, ..*self }.generate(kind, meter)?;
        let demands = Demands {
            kind,
            terms: usual.terms,
            methods,
            answer: None,
        };
        if demands.unmet(&usual.board) == 0 {
            return Ok(usual);
        }
        self.search(&demands, meter)?.ok_or(DefeatError::NotFound {
            names,
            board: self.describe(kind),
            usual: kind.usual_size(self.tier.unwrap_or_default()),
        })
    }

    /// Such as "hard 7x8 board".
    pub(super) fn describe(&self, kind: Kind) -> String {
        let size = self.size(kind);
        match self.tier {
            Some(tier) => format!("{tier} {size} board"),
            None => format!("{size} board"),
        }
    }

    /// A board of the request's size and tier that meets the demands, if one is found.
    pub(super) fn search(
        &self,
        demands: &Demands,
        meter: &ProgressMeter,
    ) -> Result<Option<Level>, SearchError> {
        let Demands {
            kind,
            terms,
            methods,
            ..
        } = *demands;
        let size = self.size(kind);
        let cells = size.cells();
        let all_tries = (MOST_CELLS_TRIED / cells)
            .min(
                cells
                    .saturating_mul(cells)
                    .saturating_mul(TRIES_FOR_EACH_PAIR_OF_CELLS),
            )
            .clamp(LEAST_TRIES, MOST_TRIES);
        let trap = methods.iter().find_map(|method| method.counterexample());
        let mut random = Random::new(self.seed);
        for attempt in self.attempts(all_tries) {
            let mut brief = None;
            let mut first = None;
            match attempt.start {
                Start::Plan => brief = self.brief(kind, terms),
                Start::Trap => {
                    let start_with = |trap| kind.starting_with(trap, size, &mut random);
                    first = trap.as_ref().and_then(start_with);
                }
                Start::Sketch => {}
            }
            if attempt.start != Start::Sketch && brief.is_none() && first.is_none() {
                continue;
            }
            let grader = DemandsGrader {
                demands,
                tier: attempt.tier,
            };
            let mut climb = HillClimb {
                kind,
                size,
                terms,
                planner: &|random| kind.plan(brief?, random),
                grader: &grader,
                random: Random::new(random.seed()),
            };
            let best = climb.run(first, attempt.tries, meter);
            let best = best.ok_or(SearchError::Cancelled)?;
            let is_hard_enough = self.tier.is_none() || best.shortfall == 0.0;
            if is_hard_enough && demands.unmet(&best.board) == 0 {
                return Ok(Some(Level::new(kind, best.board).on(terms)));
            }
        }
        Ok(None)
    }

    /// The attempts to make, in order: those that give the most natural boards come first.
    fn attempts(&self, all_tries: usize) -> Vec<Attempt> {
        let tier = Some(self.tier.unwrap_or_default());
        let tries = match self.tier {
            Some(_) => all_tries,
            None => all_tries / SHORT_SEARCH_DIVISOR,
        };
        let attempt = |start, tries| Attempt { tier, tries, start };
        let mut attempts = vec![
            attempt(Start::Plan, tries / SHORT_SEARCH_DIVISOR),
            attempt(Start::Sketch, tries),
            attempt(Start::Trap, tries),
        ];
        if self.tier.is_none() {
            attempts.push(Attempt {
                tier: None,
                tries: all_tries,
                start: Start::Sketch,
            });
        }
        attempts
    }
}

impl SolvedLevel {
    /// The tempting methods that get this board wrong, in the puzzle's order. It runs each of them.
    pub fn defeated_methods(&self) -> Vec<&'static Method> {
        let methods = self.kind().profile().methods.iter();
        methods
            .filter(|method| method.is_defeated_by(self))
            .collect()
    }
}

impl Level {
    /// A board that is small enough to follow, and defeats every tempting method among these.
    pub fn for_lesson(kind: Kind, methods: &[&'static Method]) -> Self {
        let tempting = Method::tempting_among(methods);
        let with_board = |method: &&'static Method| Some((*method, method.counterexample()?));
        let Some((first, board)) = tempting.iter().find_map(with_board) else {
            return Self::example(kind);
        };
        // On the goal that the method gets wrong, playing the board shows the trap too.
        let terms = kind.answer(&board).disputed_terms(first.run(&board).answer);
        let demands = Demands {
            kind,
            terms,
            methods: &tempting,
            answer: None,
        };
        let counterexample = Self::new(kind, board).on(terms);
        if demands.unmet(&counterexample.board) == 0 {
            return counterexample;
        }
        let request = BoardRequest {
            size: Some(Self::example(kind).board.size()),
            ..BoardRequest::default()
        };
        let generated = request.generate_defeating(kind, &tempting, &ProgressMeter::default());
        generated.unwrap_or(counterexample)
    }
}
