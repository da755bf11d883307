//! What a puzzle must provide to have twists, and the search for new ones.

use super::{
    ProgressMeter, Random, Twist,
    climb::{Grader, HillClimb},
    request::SearchError,
};
use crate::{
    engine::{
        puzzle::{Answer, Kind, Level, SolvedLevel, Terms},
        scene::Lines,
    },
    grid::{Board, Cell, Pos, Size},
};

const MOST_TRIES: usize = 40_000;
/// A board that poses no twist at all is further from a good one than any that does.
const SHORTFALL_WITHOUT_A_TWIST: f64 = 100.0;

/// A puzzle's side of its twists: which cells may change, the words, and what makes a twist good.
pub trait Twister: Sync {
    /// What a chosen cell of the board becomes, or why it cannot be chosen.
    fn edit(&self, twist: &Twist, pos: Pos) -> Result<Cell, &'static str>;

    /// Just the answer for a board. Trying every edit asks for it thousands of times.
    fn answer(&self, board: &Board) -> Answer;

    /// What the player must do, in at most 78 characters.
    fn task(&self, twist: &Twist) -> String;

    /// What a right try has achieved.
    fn success(&self, twist: &Twist, edited: &SolvedLevel) -> String;

    /// Why a try is wrong.
    fn refute(&self, twist: &Twist, edited: &SolvedLevel) -> Refutation;

    /// The size of generated twists.
    fn size(&self) -> Size;

    /// The terms that generated twists are dealt on.
    fn terms_to_deal(&self) -> &'static [Terms] {
        &[Terms::Open]
    }

    /// The twist that a level poses, if it poses any.
    fn propose(&self, level: Level) -> Option<Proposal>;
}

/// The play that shows a try to be wrong, and a sentence about it.
pub struct Refutation {
    pub lines: Lines,
    pub sentence: String,
}

/// A twist that the search may keep.
pub struct Proposal {
    pub twist: Twist,
    /// 0 if it has few solutions, but at least one, and no habit finds any of them.
    pub shortfall: f64,
}

/// Grades boards by the twists that they pose.
struct TwistGrader {
    kind: Kind,
    terms: Terms,
    twister: &'static dyn Twister,
}

impl TwistGrader {
    fn propose(&self, board: Board) -> Option<Proposal> {
        let level = Level::new(self.kind, board).on(self.terms);
        self.twister.propose(level)
    }
}

impl Grader for TwistGrader {
    fn shortfall(&self, board: &Board) -> f64 {
        match self.propose(board.clone()) {
            Some(proposal) => proposal.shortfall,
            None => SHORTFALL_WITHOUT_A_TWIST,
        }
    }

    fn looks_penalty(&self, board: &Board) -> f64 {
        self.kind.looks_penalty(board, self.terms)
    }
}

impl Twist {
    /// A new twist. The search is bounded by tries, so a seed always gives the same one.
    pub fn generate(kind: Kind, seed: u64, meter: &ProgressMeter) -> Result<Self, SearchError> {
        let twister = kind.twister().ok_or(SearchError::NoTwist)?;
        let mut random = Random::new(seed);
        let terms = random.pick(twister.terms_to_deal());
        let grader = TwistGrader {
            kind,
            terms,
            twister,
        };
        let mut climb = HillClimb {
            kind,
            size: twister.size(),
            terms,
            grader: &grader,
            random,
        };
        let best = climb.run(MOST_TRIES, meter).ok_or(SearchError::Cancelled)?;
        match grader.propose(best.board) {
            Some(Proposal { twist, .. }) if twist.has_few_solutions() => Ok(twist),
            _ => Err(SearchError::NoTwist),
        }
    }

    fn has_few_solutions(&self) -> bool {
        (1..=Self::MOST_SOLUTIONS).contains(&self.solutions().len())
    }
}
