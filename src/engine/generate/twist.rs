//! Twists: puzzles in which the player changes a few cells of a board, so that its answer meets a
//! target. Here are a twist, what a puzzle must provide to have any, and the search for new ones.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Plan, ProgressMeter, Random, Tier,
    climb::{Grader, HillClimb},
    request::SearchError,
};
use crate::{
    engine::{
        puzzle::{Answer, Kind, Level, SolvedLevel, Terms},
        scene::Lines,
    },
    format::words::count,
    grid::{Board, Cell, Pos, Size},
};

const MOST_TRIES: usize = 40_000;
/// A board that poses no twist at all is further from a good one than any that does.
const SHORTFALL_WITHOUT_A_TWIST: f64 = 100.0;

/// What a puzzle provides to have twists: which cells may change, the words, and what makes a twist good.
pub trait TwistRules: Sync {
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
    fn size(&self, tier: Tier) -> Size;

    /// How to lay boards out, where the puzzle's usual sketches make poor twists.
    fn plan(&self, _tier: Tier) -> Option<Box<dyn Plan>> {
        None
    }

    /// The terms that generated twists are dealt on.
    fn terms_to_deal(&self) -> &'static [Terms] {
        &[Terms::Open]
    }

    /// The twist of a tier that a level poses, if it poses any.
    fn propose(&self, level: Level, tier: Tier) -> Option<Proposal>;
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

/// A board, how many of its cells must change, and what that must achieve.
#[derive(Clone)]
pub struct Twist {
    /// The board before any change.
    pub level: Level,
    edits: usize,
    target: TwistTarget,
    rules: &'static dyn TwistRules,
}

/// What the answer must be after the changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TwistTarget {
    AtLeast(i64),
    AtMost(i64),
    /// The level's goal can be forced.
    Forced,
    /// The level's goal cannot be forced.
    Denied,
}

/// What the solver makes of a try.
#[derive(Clone)]
pub struct TwistVerdict {
    pub is_met: bool,
    /// The changed board. Its solution is the route or the strategy to draw.
    pub solved: Arc<SolvedLevel>,
    /// The play that shows a try to be wrong. It is empty after a right one.
    pub refutation: Lines,
    pub sentence: String,
}

impl Twist {
    /// A twist with more solutions could be solved by guessing.
    pub const MOST_SOLUTIONS: usize = 3;

    /// `None` if the level's puzzle has no twists.
    pub fn new(level: Level, edits: usize, target: TwistTarget) -> Option<Self> {
        Some(Self {
            rules: level.kind.twist_rules()?,
            level,
            edits,
            target,
        })
    }

    /// How many cells the player must change.
    pub fn edits(&self) -> usize {
        self.edits
    }

    pub fn target(&self) -> TwistTarget {
        self.target
    }

    /// What the player must do, in a sentence.
    pub fn task(&self) -> String {
        self.rules.task(self)
    }

    /// What a chosen cell becomes, or why it cannot be chosen.
    pub fn edit(&self, pos: Pos) -> Result<Cell, &'static str> {
        if !self.level.board.size().contains(pos) {
            return Err("that cell is not on the board");
        }
        self.rules.edit(self, pos)
    }

    /// The cells that cannot be chosen although they look just like some that can.
    pub fn barred_cells(&self) -> Vec<Pos> {
        let board = &self.level.board;
        let (choosable, mut barred): (Vec<_>, Vec<_>) =
            board.positions().partition(|&pos| self.edit(pos).is_ok());
        barred.retain(|&pos| choosable.iter().any(|&other| board[other] == board[pos]));
        barred
    }

    /// The board after changing these cells. Any that cannot be chosen stay as they are.
    pub fn edited(&self, chosen: &[Pos]) -> Board {
        let mut board = Board::clone(&self.level.board);
        for &pos in chosen {
            if let Ok(cell) = self.edit(pos) {
                board[pos] = cell;
            }
        }
        board
    }

    /// Solves the board with these cells changed, and says how that went.
    pub fn judge(&self, chosen: &[Pos]) -> TwistVerdict {
        let solved = Arc::new(SolvedLevel::new(Level {
            board: Arc::new(self.edited(chosen)),
            ..self.level.clone()
        }));
        let mut verdict = TwistVerdict {
            is_met: false,
            solved: solved.clone(),
            refutation: Lines::default(),
            sentence: String::new(),
        };
        if self.changed_cells(solved.board()) != self.edits {
            verdict.sentence = format!("Change exactly {}.", count(self.edits, "cell"));
        } else if self.is_met_by(solved.answer()) {
            verdict.is_met = true;
            verdict.sentence = self.rules.success(self, &solved);
        } else {
            let refutation = self.rules.refute(self, &solved);
            verdict.refutation = refutation.lines;
            verdict.sentence = refutation.sentence;
        }
        verdict
    }

    /// Every choice of cells that meets the target, found by trying them all. Each is in reading order.
    pub fn solutions(&self) -> Vec<Vec<Pos>> {
        let cells: Vec<_> = self.level.board.positions().collect();
        self.solutions_among(&cells)
    }

    /// The solutions that use only these cells.
    pub fn solutions_among(&self, cells: &[Pos]) -> Vec<Vec<Pos>> {
        let mut solutions = Vec::new();
        self.try_all(cells, |chosen, answer| {
            if self.is_met_by(answer) {
                solutions.push(chosen.to_vec());
            }
        });
        solutions
    }

    /// Tries every choice among those of these cells that can be chosen. `visit` hears each choice,
    /// and the answer that it leads to.
    pub fn try_all(&self, cells: &[Pos], mut visit: impl FnMut(&[Pos], Answer)) {
        let edit = |&pos: &Pos| Some((pos, self.edit(pos).ok()?));
        let edits: Vec<_> = cells.iter().filter_map(edit).collect();
        let mut board = Board::clone(&self.level.board);
        self.try_adding(&edits, &mut board, &mut Vec::new(), &mut visit);
    }

    fn try_adding(
        &self,
        edits: &[(Pos, Cell)],
        board: &mut Board,
        chosen: &mut Vec<Pos>,
        visit: &mut impl FnMut(&[Pos], Answer),
    ) {
        if chosen.len() == self.edits {
            return visit(chosen, self.rules.answer(board));
        }
        for (index, &(pos, cell)) in edits.iter().enumerate() {
            board[pos] = cell;
            chosen.push(pos);
            self.try_adding(&edits[index + 1..], board, chosen, visit);
            chosen.pop();
            board[pos] = self.level.board[pos];
        }
    }

    fn changed_cells(&self, edited: &Board) -> usize {
        let is_changed = |&pos: &Pos| edited[pos] != self.level.board[pos];
        edited.positions().filter(is_changed).count()
    }

    fn is_met_by(&self, answer: Answer) -> bool {
        let goal = self.level.terms.goal().unwrap_or_default();
        match (self.target, answer) {
            (TwistTarget::AtLeast(target), Answer::Number(least)) => least >= target,
            (TwistTarget::AtMost(target), Answer::Number(least)) => least <= target,
            (TwistTarget::Forced, Answer::Forces(forces)) => forces[goal as usize],
            (TwistTarget::Denied, Answer::Forces(forces)) => !forces[goal as usize],
            _ => false,
        }
    }
}

impl TwistTarget {
    /// The number to reach, if the target is one.
    pub fn number(self) -> Option<i64> {
        match self {
            Self::AtLeast(number) | Self::AtMost(number) => Some(number),
            Self::Forced | Self::Denied => None,
        }
    }
}

/// Grades boards by the twists that they pose.
struct TwistGrader {
    kind: Kind,
    terms: Terms,
    tier: Tier,
    rules: &'static dyn TwistRules,
}

impl TwistGrader {
    fn propose(&self, board: Board) -> Option<Proposal> {
        let level = Level::new(self.kind, board).on(self.terms);
        self.rules.propose(level, self.tier)
    }
}

impl Grader for TwistGrader {
    fn shortfall(&self, board: &Board, _limit: f64) -> f64 {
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
    pub fn generate(
        kind: Kind,
        tier: Tier,
        seed: u64,
        meter: &ProgressMeter,
    ) -> Result<Self, SearchError> {
        let rules = kind.twist_rules().ok_or(SearchError::NoTwist)?;
        let mut random = Random::new(seed);
        let terms = random.pick(rules.terms_to_deal());
        let grader = TwistGrader {
            kind,
            terms,
            tier,
            rules,
        };
        let mut climb = HillClimb {
            kind,
            size: rules.size(tier),
            terms,
            planner: &|_| rules.plan(tier),
            grader: &grader,
            random,
        };
        let best = climb
            .run(None, MOST_TRIES, meter)
            .ok_or(SearchError::Cancelled)?;
        match grader.propose(best.board) {
            Some(Proposal { twist, shortfall })
                if shortfall == 0.0 || twist.has_few_solutions() =>
            {
                Ok(twist)
            }
            _ => Err(SearchError::NoTwist),
        }
    }

    fn has_few_solutions(&self) -> bool {
        (1..=Self::MOST_SOLUTIONS).contains(&self.solutions().len())
    }
}
