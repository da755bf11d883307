//! Sets of different boards, and sets whose answers cannot be guessed.
//!
//! Left alone, the generator stops at the first board that meets a tier, so most answers are the
//! least that the tier allows. A varied set asks it, board by board, for an answer that is rare so far.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{
    BoardRequest, DefeatError, ProgressMeter, Random,
    defeating_board::{Demands, terms_to_defeat},
};
use crate::{
    engine::{
        puzzle::{Answer, Goal, Kind, Level, Terms},
        teach::Method,
    },
    format::words::count,
    grid::{Board, Size},
};

/// Repeats in a row after which a small size counts as used up.
const MOST_REPEATS: usize = 200;

/// In a varied set, no answer is on more of the boards than this.
const MOST_PERCENT_WITH_ONE_ANSWER: usize = 40;
/// No yes-or-no question has the same reply on more of the boards than this.
const MOST_PERCENT_WITH_ONE_REPLY: usize = 70;
/// Where the size allows, numbers are spread over at least this many values.
const LEAST_VALUES: usize = 4;
/// How far from its usual answer a board is pushed.
const FURTHEST_PUSH: i64 = 6;
/// An answer is given up after this many searches in a row that find no board with it, or after
/// this many that find only a board that the set has already.
const MOST_FAILED_SEARCHES: usize = 2;
const MOST_REPEATED_BOARDS: usize = 20;
/// In a small set, the first answers can leave none that would balance them. It is then started
/// again, until this many boards have been asked for in all.
const MOST_BOARDS_WITH_RESTARTS: usize = 100;

/// What a set of boards should be.
pub struct SetRequest<'a> {
    pub kind: Kind,
    /// What each board should be. Its seed is that of the whole set.
    pub board: BoardRequest,
    /// Tempting methods that must get every board wrong.
    pub defeated: &'a [&'static Method],
    pub count: usize,
}

/// Why no set was generated.
#[derive(Debug, thiserror::Error)]
pub enum SetError {
    #[error("the search found only {} at {size}; try a larger size", count(*.found, "different board"))]
    TooFewBoards { found: usize, size: Size },
    #[error(
        "the search found too few different answers among {board}s for a varied set of {wanted}; \
         try another count or size, or an easier tier"
    )]
    TooFewAnswers { board: String, wanted: usize },
    #[error(transparent)]
    Board(#[from] DefeatError),
}

impl SetRequest<'_> {
    /// The boards of this seed and the ones after it, without repeats.
    pub fn different(&self, meter: &ProgressMeter) -> Result<Vec<Level>, SetError> {
        // Of several boards, the meter counts the boards and not the tries for each.
        let unwatched = ProgressMeter::default();
        let board_meter = if self.count == 1 { meter } else { &unwatched };

        let mut request = self.board;
        let mut levels = Vec::new();
        let mut seen = HashSet::new();
        let mut repeats = 0;
        while levels.len() < self.count {
            let level = request.generate_defeating(self.kind, self.defeated, board_meter)?;
            if seen.insert(level.board.clone()) {
                levels.push(level);
                repeats = 0;
            } else {
                repeats += 1;
            }
            if repeats == MOST_REPEATS {
                return Err(SetError::TooFewBoards {
                    found: levels.len(),
                    size: request.size(self.kind),
                });
            }
            meter.report(levels.len(), self.count);
            request.seed = request.seed.wrapping_add(1);
        }
        Ok(levels)
    }

    /// Different boards whose answers cannot be guessed, in an order that tells nothing either.
    pub fn varied(&self, meter: &ProgressMeter) -> Result<Vec<Level>, SetError> {
        let mut request = self.board;
        if request.size.is_none() {
            request.tier = Some(request.tier.unwrap_or_default());
        }
        let mut search = VariedSearch {
            set: self,
            request,
            random: Random::new(request.seed),
            setbacks: HashMap::new(),
        };
        for _ in 0..MOST_BOARDS_WITH_RESTARTS.div_ceil(self.count) {
            if let Some(mut levels) = search.fill_set(meter)? {
                search.random.shuffle(&mut levels);
                return Ok(levels);
            }
        }
        Err(SetError::TooFewAnswers {
            board: request.describe(self.kind),
            wanted: self.count,
        })
    }
}

/// The search for one varied set.
struct VariedSearch<'a> {
    set: &'a SetRequest<'a>,
    request: BoardRequest,
    random: Random,
    /// By answer, as it is printed.
    setbacks: HashMap<String, Setbacks>,
}

/// How the searches for one answer have gone since the last success.
#[derive(Default)]
struct Setbacks {
    failures: usize,
    repeats: usize,
}

impl VariedSearch<'_> {
    /// `None` if no answer that the set has room for can be found.
    fn fill_set(&mut self, meter: &ProgressMeter) -> Result<Option<Vec<Level>>, DefeatError> {
        let mut tally = Tally::new(self.set.count);
        let mut levels = Vec::new();
        let mut seen = HashSet::new();
        let mut usual = self.usual_level()?;
        while levels.len() < self.set.count {
            let usual_answer = self.set.kind.answer(&usual.board);
            let mut wanted = tally.wanted(usual_answer, &mut self.random).into_iter();
            let Some(answer) = wanted.find(|&answer| !self.has_given_up(answer)) else {
                return Ok(None);
            };
            // The usual board's goal may not suit a yes-or-no answer, so those are always sought.
            let is_a_number = matches!(answer, Answer::Number(_));
            let found = if is_a_number && answer == usual_answer && !seen.contains(&usual.board) {
                Some(usual.clone())
            } else {
                self.level_with(answer, usual.terms)?
            };
            if let Some(level) = self.keep_if_new(answer, found, &mut seen) {
                tally.add(answer);
                levels.push(level);
                meter.report(levels.len(), self.set.count);
                if is_a_number && levels.len() < self.set.count {
                    usual = self.usual_level()?;
                }
            }
        }
        Ok(Some(levels))
    }

    /// The board that a new seed gives when its answer is left to chance.
    fn usual_level(&mut self) -> Result<Level, DefeatError> {
        self.request.seed = self.random.seed();
        let meter = ProgressMeter::default();
        self.request
            .generate_defeating(self.set.kind, self.set.defeated, &meter)
    }

    fn level_with(
        &mut self,
        answer: Answer,
        usual_terms: Terms,
    ) -> Result<Option<Level>, DefeatError> {
        let terms = match answer {
            Answer::Number(_) => Some(usual_terms),
            Answer::Forces(forces) => self.goal_among(forces),
        };
        let Some(terms) = terms else {
            return Ok(None);
        };
        let demands = Demands {
            kind: self.set.kind,
            terms,
            methods: self.set.defeated,
            answer: Some(answer),
        };
        self.request.seed = self.random.seed();
        Ok(self.request.search(&demands, &ProgressMeter::default())?)
    }

    /// A goal that can be forced. A worksheet need not print the first such goal, so that one gives
    /// nothing away; but a method must be defeated on a goal that it can get wrong.
    fn goal_among(&self, forces: [bool; 3]) -> Option<Terms> {
        let mut dealt = terms_to_defeat(self.set.kind, self.set.defeated);
        dealt.retain(|terms| terms.goal().is_some_and(|goal| forces[goal as usize]));
        if self.set.defeated.is_empty() {
            dealt.sort_by_key(|terms| terms.goal().map(|goal| goal as usize));
        }
        dealt.first().copied()
    }

    /// Notes how the search for an answer went.
    fn keep_if_new(
        &mut self,
        answer: Answer,
        found: Option<Level>,
        seen: &mut HashSet<Arc<Board>>,
    ) -> Option<Level> {
        let setbacks = self.setbacks.entry(answer.to_string()).or_default();
        let Some(level) = found else {
            setbacks.failures += 1;
            return None;
        };
        if !seen.insert(level.board.clone()) {
            setbacks.repeats += 1;
            return None;
        }
        *setbacks = Setbacks::default();
        Some(level)
    }

    fn has_given_up(&self, answer: Answer) -> bool {
        self.setbacks
            .get(&answer.to_string())
            .is_some_and(|setbacks| {
                setbacks.failures >= MOST_FAILED_SEARCHES
                    || setbacks.repeats >= MOST_REPEATED_BOARDS
            })
    }
}

/// The answers of a set so far.
struct Tally {
    /// How many boards the finished set has.
    full_count: usize,
    boards: usize,
    /// By answer, as it is printed.
    boards_with: HashMap<String, usize>,
    /// For each yes-or-no question, the boards on which it is yes.
    yeses: [usize; 3],
    least_number: i64,
}

impl Tally {
    fn new(full_count: usize) -> Self {
        Self {
            full_count,
            boards: 0,
            boards_with: HashMap::new(),
            yeses: [0; 3],
            least_number: i64::MAX,
        }
    }

    fn add(&mut self, answer: Answer) {
        self.boards += 1;
        *self.boards_with.entry(answer.to_string()).or_default() += 1;
        match answer {
            Answer::Number(number) => self.least_number = self.least_number.min(number),
            Answer::Forces(forces) => {
                for (yeses, is_forced) in self.yeses.iter_mut().zip(forces) {
                    *yeses += usize::from(is_forced);
                }
            }
        }
    }

    fn times(&self, answer: Answer) -> usize {
        self.boards_with
            .get(&answer.to_string())
            .copied()
            .unwrap_or(0)
    }

    /// The answers that the set has room for, the most wanted first.
    fn wanted(&self, usual: Answer, random: &mut Random) -> Vec<Answer> {
        let mut answers = match usual {
            Answer::Number(number) => self.wanted_numbers(number),
            Answer::Forces(_) => self.wanted_replies(random),
        };
        answers.retain(|&answer| self.times(answer) < self.limit(MOST_PERCENT_WITH_ONE_ANSWER));
        answers
    }

    /// A share of the finished set. Even the smallest set has room for an answer once.
    fn limit(&self, percent: usize) -> usize {
        (self.full_count * percent / 100).max(1)
    }

    /// The uncrowded numbers nearest to the usual one. Those below any seen come last, since a tier
    /// sets a floor, and a search below it is a long one that fails.
    fn wanted_numbers(&self, usual: i64) -> Vec<Answer> {
        let mut numbers: Vec<_> = (usual - FURTHEST_PUSH..=usual + FURTHEST_PUSH).collect();
        numbers.sort_by_key(|&number| {
            let is_below_all = number < self.least_number.min(usual);
            let is_crowded = self.times(Answer::Number(number)) * LEAST_VALUES > self.boards;
            (is_below_all, is_crowded, number.abs_diff(usual))
        });
        numbers.into_iter().map(Answer::Number).collect()
    }

    /// The replies that even out the questions best. One is always yes, so that a game has a goal.
    fn wanted_replies(&self, random: &mut Random) -> Vec<Answer> {
        let from_bits = |bits: usize| Goal::ALL.map(|goal| bits >> goal as usize & 1 == 1);
        let mut replies: Vec<_> = (1..1 << Goal::ALL.len()).map(from_bits).collect();
        let limit = self.limit(MOST_PERCENT_WITH_ONE_REPLY);
        replies.retain(|&forces| self.agreeing(forces).all(|boards| boards < limit));
        random.shuffle(&mut replies);
        replies.sort_by_key(|&forces| {
            self.agreeing(forces).sum::<usize>() + self.times(Answer::Forces(forces))
        });
        replies.into_iter().map(Answer::Forces).collect()
    }

    /// For each question, how many boards so far have the same reply.
    fn agreeing(&self, forces: [bool; 3]) -> impl Iterator<Item = usize> {
        let questions = self.yeses.into_iter().zip(forces);
        questions.map(|(yeses, is_forced)| {
            if is_forced {
                yeses
            } else {
                self.boards - yeses
            }
        })
    }
}
