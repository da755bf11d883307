//! Asking the generator for a board on which tempting methods give wrong answers.

use super::{
    BoardRequest, ProgressMeter, Random, Tier,
    climb::{Grader, HillClimb},
    request::SearchError,
};
use crate::{
    engine::{
        puzzle::{Kind, Level, SolvedLevel, Terms},
        teach::Method,
    },
    format::words::list,
    grid::{Board, Size},
};

/// More than any board's shortfall from a tier, so that defeating a method comes first.
const SHORTFALL_FOR_EACH_METHOD: f64 = 1e6;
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

/// Grades boards by the methods that they defeat, and then by how near they come to a tier.
struct DefeatGrader<'a> {
    kind: Kind,
    terms: Terms,
    methods: &'a [&'static Method],
    tier: Option<Tier>,
}

/// One attempt to find a board.
struct Search {
    tier: Option<Tier>,
    tries: usize,
    /// Whether it starts from a board that is built around a method's own counterexample.
    starts_with_trap: bool,
}

/// How many of the methods get a board right.
fn undefeated(kind: Kind, methods: &[&Method], board: &Board) -> usize {
    let answer = kind.answer(board);
    let answers = methods.iter().map(|method| method.run(board).answer);
    answers.filter(|&theirs| theirs == answer).count()
}

impl Grader for DefeatGrader<'_> {
    fn shortfall(&self, board: &Board) -> f64 {
        let from_tier = match self.tier {
            Some(tier) => self.kind.shortfall(board, self.terms, tier),
            None => 0.0,
        };
        from_tier + SHORTFALL_FOR_EACH_METHOD * undefeated(self.kind, self.methods, board) as f64
    }

    fn looks_penalty(&self, board: &Board) -> f64 {
        self.kind.looks_penalty(board, self.terms)
    }
}

impl BoardRequest {
    /// A board that each of these tempting methods gets wrong. It is the request's usual board if
    /// that one does. Without a tier, it is the nearest to medium that is found.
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

        let usual = self.generate(kind, meter)?;
        let mut grader = DefeatGrader {
            kind,
            terms: usual.terms,
            methods,
            tier: None,
        };
        if undefeated(kind, methods, &usual.board) == 0 {
            return Ok(usual);
        }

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
        for search in self.searches(all_tries) {
            let first = match &trap {
                Some(trap) if search.starts_with_trap => {
                    kind.starting_with(trap, size, &mut random)
                }
                _ => Some(kind.sketch(size, usual.terms, &mut random)),
            };
            let Some(first) = first else { continue };
            grader.tier = search.tier;
            let mut climb = HillClimb {
                kind,
                size,
                terms: usual.terms,
                grader: &grader,
                random: Random::new(random.seed()),
            };
            let best = climb.run_from(first, search.tries, meter);
            let best = best.ok_or(SearchError::Cancelled)?;
            let is_hard_enough = self.tier.is_none() || best.shortfall == 0.0;
            if is_hard_enough && undefeated(kind, methods, &best.board) == 0 {
                return Ok(Level::new(kind, best.board).on(usual.terms));
            }
        }
        Err(DefeatError::NotFound {
            names,
            board: match self.tier {
                Some(tier) => format!("{tier} {size} board"),
                None => format!("{size} board"),
            },
            usual: kind.usual_size(self.tier.unwrap_or_default()),
        })
    }

    /// The searches to make, in order: those that give the most natural boards come first.
    fn searches(&self, all_tries: usize) -> Vec<Search> {
        let tier = Some(self.tier.unwrap_or_default());
        let tries = match self.tier {
            Some(_) => all_tries,
            None => all_tries / SHORT_SEARCH_DIVISOR,
        };
        let mut searches = Vec::new();
        for starts_with_trap in [false, true] {
            searches.push(Search {
                tier,
                tries,
                starts_with_trap,
            });
        }
        if self.tier.is_none() {
            searches.push(Search {
                tier: None,
                tries: all_tries,
                starts_with_trap: false,
            });
        }
        searches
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
        let Some(first) = tempting.iter().find_map(|method| method.counterexample()) else {
            return Self::example(kind);
        };
        if undefeated(kind, &tempting, &first) == 0 {
            return Self::new(kind, first);
        }
        let request = BoardRequest {
            size: Some(Self::example(kind).board.size()),
            ..BoardRequest::default()
        };
        let generated = request.generate_defeating(kind, &tempting, &ProgressMeter::default());
        generated.unwrap_or_else(|_| Self::new(kind, first))
    }
}
