//! What a puzzle must provide. Everything outside its folder works through these traits.
//!
//! Little is required:
//!
//! | what | where |
//! | --- | --- |
//! | its rules | `start`, `step` and `final_score` of [`Rules`] |
//! | a forecast | `forecast` of [`Oracle`] |
//! | a way to make boards | `sketch` and `shortfall` of [`Designer`] |
//! | a few words, and one method | the required fields of its [`Profile`] |
//! | its pieces | `appearance` of [`Puzzle`], and `assets/pieces/NAME.toml` |
//!
//! A [`walk`] in four directions gets the first two from its prices, as `puzzles/arrows` does.
//! Everything else has a default that is true of any puzzle, or is not offered.

mod answer;
mod bordered_board;
mod coach;
mod level;
mod oracle;
mod profile;
mod rules;
mod terms;
pub mod turns;
pub mod walk;

pub use answer::Answer;
pub use bordered_board::{BorderedBoard, BorderedCell};
pub use coach::{Chart, Coach, Gauge, Reading, SolutionKey, Status, Summary};
pub use level::{Level, SolvedLevel};
pub use oracle::{Oracle, TieBreak};
pub use profile::{PaperWords, Profile, Tiling, Tolls};
pub use rules::{IllegalMove, Move, Rules, Score, Side, State};
pub use terms::{Goal, Strength, Terms, TermsChoice, TermsInput};

use std::{fmt, ops::Deref, sync::Arc};

use crate::{
    engine::{
        generate::{Designer, Tier, TwistRules},
        scene::{Appearance, Piece},
        teach::{Method, tutor::Tutor},
    },
    format::stream::RowSink,
    grid::{Board, Cell, Pos, Size},
};

/// A puzzle: its [`Rules`], its words ([`Coach`]), its boards ([`Designer`]), and what is listed here.
pub trait Puzzle: Rules + Coach + Designer + Sync {
    fn profile(&self) -> &'static Profile;

    /// Solves a board for play.
    fn oracle(&self, board: Arc<Board>, terms: Terms) -> Box<dyn Oracle>;

    /// How a cell looks at this place on a board. It differs from the board's own cell only while a
    /// twist is being tried.
    fn appearance(&self, cell: Cell, pos: Pos, board: &Board) -> Appearance;

    /// The piece on which a game ends this way, if the puzzle has several endings.
    fn ending_piece(&self, _ending: Goal) -> Option<Piece> {
        None
    }

    /// How many tolls have been paid on the way to a state, if the board is to number them.
    fn tolls_paid(&self, _state: State) -> i64 {
        0
    }

    /// A quicker way to the answer than the default method, if there is one.
    fn fast_solver(&self) -> Option<Box<dyn FastSolver>> {
        None
    }

    /// The rules of its twists, if it has any.
    fn twist_rules(&self) -> Option<&'static dyn TwistRules> {
        None
    }

    /// What its tutorial needs of it, if it has one.
    fn tutor(&self) -> Option<&'static dyn Tutor> {
        None
    }
}

/// Finds just the answer, straight from contest rows.
pub trait FastSolver: RowSink {
    /// The answer for the board whose rows were fed last.
    fn answer(&mut self) -> Answer;
}

/// One of the puzzles, as a handle that can be copied, compared and printed.
#[derive(Clone, Copy)]
pub struct Kind(pub &'static dyn Puzzle);

impl Kind {
    pub fn name(self) -> &'static str {
        self.profile().name
    }

    pub fn usual_size(self, tier: Tier) -> Size {
        self.profile().sizes[tier as usize]
    }

    /// Whether a solution is a strategy, and not one route. A goal has to be reached whatever the rival
    /// does. In a game for points his best moves are enough, since any other only costs him.
    pub fn has_strategies(self) -> bool {
        self.terms_choice(Goal::OPTION).is_ok()
    }

    /// Whether the score is a lead over a rival, and so can be below 0.
    pub fn has_negative_scores(self) -> bool {
        self.profile().rival.is_some() && !self.has_strategies()
    }

    pub fn default_method(self) -> &'static Method {
        &self.profile().methods[0]
    }

    /// The points of a score as people see them.
    pub fn points(self, score: Score) -> Option<i64> {
        let cost = score.cost()?;
        Some(if self.profile().is_more_better {
            -cost
        } else {
            cost
        })
    }

    /// The right answer for a board.
    pub fn answer(self, board: &Board) -> Answer {
        self.default_method().run(board).answer
    }

    /// The method of this name, in any case.
    pub fn method(self, name: &str) -> Option<&'static Method> {
        let mut methods = self.profile().methods.iter();
        methods.find(|method| method.name.eq_ignore_ascii_case(name.trim()))
    }

    /// Gives the terms back if this puzzle can be played on them.
    pub fn admit(self, terms: Terms) -> Result<Terms, String> {
        let Some(option) = terms.option_name() else {
            return Ok(terms);
        };
        self.terms_choice(option)?.check(terms)
    }

    /// What this puzzle lets a player choose, if that is set by this option.
    pub fn terms_choice(self, option: &str) -> Result<TermsChoice, String> {
        let choice = self
            .profile()
            .terms
            .filter(|choice| choice.option == option);
        choice.ok_or_else(|| format!("{self} has no {option}"))
    }
}

impl serde::Serialize for Kind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

impl Deref for Kind {
    type Target = dyn Puzzle;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
