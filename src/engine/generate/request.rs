//! Asking the generator for a board. The search is bounded by tries, never by time, so a seed always
//! gives the same board.

use serde::{Deserialize, Serialize};

use super::{
    Brief, Idea, ProgressMeter, Random, Tier,
    climb::{Grader, HillClimb},
    idea,
};
use crate::{
    engine::puzzle::{Kind, Level, Terms},
    format::words::grouped,
    grid::{Board, Size},
};

/// The cells that one search may look at, over all its tries.
const MOST_CELLS_TRIED: usize = 20_000_000;
const MOST_TRIES: usize = 60_000;
/// A tier that was asked for gets at least these tries, however large the board.
const LEAST_TRIES_FOR_A_TIER: usize = 100;
/// A search that need not succeed gets one in this many of the usual tries.
const SHORT_SEARCH_DIVISOR: usize = 8;
/// The search round an idea gets one in this many of the tries, before any board will do.
const IDEA_SEARCH_DIVISOR: usize = 8;
/// On a board with the cells of more expert boards than this, a landmark would be lost.
const MOST_EXPERT_BOARDS_FOR_AN_IDEA: usize = 3;
const SHORTFALL_WITHOUT_THE_IDEA: f64 = 2.0;
/// A size is cramped if it has at most this many cells, or rules out the tier. A search there would
/// use up all its tries for little gain.
const TINY_BOARD_CELLS: usize = 9;
const MOST_TRIES_WHEN_CRAMPED: usize = 200;

/// Why no board was generated.
#[derive(Debug, thiserror::Error)]
pub enum SearchError {
    #[error("{tier} cannot be reached at {size}: {reason}. Its usual size is {usual}")]
    OutOfReach {
        tier: Tier,
        size: Size,
        usual: Size,
        reason: String,
    },
    #[error("no twist was found; try another seed")]
    NoTwist,
    #[error("the search was cancelled")]
    Cancelled,
}

/// What to generate. A size without a tier always gives a board: the nearest to medium that is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardRequest {
    pub tier: Option<Tier>,
    pub size: Option<Size>,
    pub terms: Terms,
    pub seed: u64,
    /// What the board should be about, or else the seed picks. The tier comes first, so a board may
    /// show another idea.
    #[serde(skip)]
    pub idea: Option<&'static Idea>,
}

/// Grades boards by how near they come to a tier, and whether they show an idea.
struct TierGrader {
    kind: Kind,
    terms: Terms,
    tier: Tier,
    idea: Option<&'static Idea>,
}

impl Grader for TierGrader {
    fn shortfall(&self, board: &Board, limit: f64) -> f64 {
        let Self {
            kind, terms, tier, ..
        } = *self;
        let from_tier = kind.shortfall(board, terms, tier);
        match self.idea {
            Some(idea) if from_tier <= limit && !idea.is_the_idea_of(kind, board, terms) => {
                from_tier + SHORTFALL_WITHOUT_THE_IDEA
            }
            _ => from_tier,
        }
    }

    fn looks_penalty(&self, board: &Board) -> f64 {
        self.kind.looks_penalty(board, self.terms)
    }
}

impl BoardRequest {
    /// A board of a tier's usual size, on terms that the seed picks.
    pub fn varied(kind: Kind, tier: Tier, seed: u64) -> Self {
        Self {
            tier: Some(tier),
            size: None,
            terms: Random::new(seed).pick(kind.terms_to_deal()),
            seed,
            idea: None,
        }
    }

    /// The size that the board will have.
    pub fn size(&self, kind: Kind) -> Size {
        self.size
            .unwrap_or(kind.usual_size(self.tier.unwrap_or_default()))
    }

    pub fn generate(&self, kind: Kind, meter: &ProgressMeter) -> Result<Level, SearchError> {
        let size = self.size(kind);
        let tier = self.tier.unwrap_or_default();
        let terms = self.terms.or(kind.terms_to_deal()[0]);
        let must_meet_tier = self.tier.is_some() || self.size.is_none();
        let refusal = |reason| SearchError::OutOfReach {
            tier,
            size,
            usual: kind.usual_size(tier),
            reason,
        };

        let mut tries = (MOST_CELLS_TRIED / size.cells()).min(MOST_TRIES);
        if !must_meet_tier {
            tries /= SHORT_SEARCH_DIVISOR;
            if size.cells() <= TINY_BOARD_CELLS || kind.obstacle(size, tier).is_some() {
                tries = tries.min(MOST_TRIES_WHEN_CRAMPED);
            }
        } else if let Some(reason) = kind.obstacle(size, tier) {
            return Err(refusal(reason));
        } else {
            tries = tries.max(LEAST_TRIES_FOR_A_TIER);
        }

        let search = |brief: Option<Brief>, tries| {
            let grader = TierGrader {
                kind,
                terms,
                tier,
                idea: brief.map(|brief| brief.idea),
            };
            let mut climb = HillClimb {
                kind,
                size,
                terms,
                planner: &|random| kind.plan(brief?, random),
                grader: &grader,
                random: Random::new(self.seed),
            };
            climb.run(None, tries, meter).ok_or(SearchError::Cancelled)
        };
        if let Some(brief) = self.brief(kind, terms) {
            let best = search(Some(brief), tries / IDEA_SEARCH_DIVISOR)?;
            if kind.shortfall(&best.board, terms, tier) == 0.0 {
                return Ok(Level::new(kind, best.board).on(terms));
            }
        }
        let best = search(None, tries)?;
        if must_meet_tier && best.shortfall > 0.0 {
            let tries = grouped(tries as u64);
            return Err(refusal(format!(
                "none of {tries} boards tried was hard enough"
            )));
        }
        Ok(Level::new(kind, best.board).on(terms))
    }

    /// A brief for the idea that was asked for if it suits the tier and the terms, or else for one
    /// that does.
    pub(super) fn brief(&self, kind: Kind, terms: Terms) -> Option<Brief> {
        let size = self.size(kind);
        let tier = self.tier.unwrap_or_default();
        let suitable = kind.ideas_to_deal(terms, tier);
        let asked = self
            .idea
            .filter(|idea| suitable.is_empty() || suitable.contains(idea));
        // The seed's first choice picks the terms, and the idea must not follow from those.
        let picked = suitable.get(Random::new(!self.seed).below(suitable.len()));
        let idea = asked.or(picked)?;
        let most_cells = kind.usual_size(Tier::Expert).cells() * MOST_EXPERT_BOARDS_FOR_AN_IDEA;
        if size.cells() > most_cells || !idea::can_turn_on_one(size) {
            return None;
        }
        Some(Brief {
            idea,
            size,
            terms,
            tier,
        })
    }
}
