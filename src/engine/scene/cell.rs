//! All that can be at one cell of a scene.

use super::Relief;
use crate::{
    engine::puzzle::{Goal, Side},
    grid::Dir,
};

/// Something that stands on a cell, or colours it. A puzzle names its own pieces, and says how they
/// look in `assets/pieces/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub puzzle: &'static str,
    pub name: &'static str,
}

impl Piece {
    /// The token and the last cell of a puzzle for one who walks in every direction.
    pub const WALKER: Self = Self::new("shared", "walker");
    pub const EXIT: Self = Self::new("shared", "exit");
    /// The token that two sides move in turn.
    pub const PAWN: Self = Self::new("shared", "pawn");

    pub const fn new(puzzle: &'static str, name: &'static str) -> Self {
        Self { puzzle, name }
    }
}

/// A cell as its puzzle shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Appearance {
    /// What colours the cell.
    pub ground: Piece,
    pub figure: Option<Piece>,
    /// The number beside the figure, if it has one.
    pub text: String,
    /// The size of that number, which shades the cell and sizes the figure.
    pub amount: u32,
    /// How a game with goals ends here, if it does.
    pub ending: Option<Goal>,
    /// Whether the figure is what the player must read here, so that the token may not hide it.
    pub keeps_figure: bool,
    /// Whether the solution's move from here gets an arrow, as a strategy's choices do.
    pub shows_plan: bool,
}

impl Appearance {
    pub fn new(ground: Piece, figure: Option<Piece>) -> Self {
        Self {
            ground,
            figure,
            text: String::new(),
            amount: 0,
            ending: None,
            keeps_figure: false,
            shows_plan: false,
        }
    }
}

/// What a solver's table holds for a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct CellValue {
    pub text: String,
    /// Whether it only stands in for a value, and so should not catch the eye.
    pub is_placeholder: bool,
    /// A cost that tints the cell, so that equal costs form bands.
    pub cost: Option<u64>,
}

impl CellValue {
    pub fn new(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            is_placeholder: false,
            cost: None,
        }
    }

    /// A cost on a floor of white and black cells, shown as a wave of colour.
    pub fn cost(cost: impl Into<u64>) -> Self {
        let cost = cost.into();
        Self {
            cost: Some(cost),
            ..Self::new(cost)
        }
    }

    pub fn placeholder(text: &str) -> Self {
        Self {
            is_placeholder: true,
            ..Self::new(text)
        }
    }
}

/// Whose line runs through a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// The player's own moves.
    Trail,
    Best,
    /// The walk that the player is thinking of.
    Proposed,
}

/// What is said about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A mistake led here, at this cost.
    Mistake(Option<i64>),
    /// The move to make leads here.
    Advice(Dir),
    /// The strategy's move from here.
    Plan(Dir),
    /// A place to look at.
    Look,
    /// The hero cannot succeed from here.
    Lost,
    /// The player has changed this cell.
    Changed,
    /// The cell being worked on.
    Current,
    /// Where the proposed walk ends.
    Chosen,
    /// A cell that a method's step reads.
    Read,
    /// A cell in a method's queue.
    Waiting,
}

/// How the token is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Condition {
    /// What it carries, such as Harry's strength.
    pub strength: Option<i64>,
    pub has_fallen: bool,
    /// Its last move, while that is still being shown.
    pub arrival: Option<Arrival>,
}

/// A move in motion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub dir: Dir,
    /// From 0 to 1.
    pub progress: f64,
}

/// Everything there is to draw on one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct CellContents {
    pub appearance: Appearance,
    pub token: Option<Piece>,
    /// The line towards each [`Dir`]. The best route hides a trail that runs along it.
    pub arms: [Option<Stroke>; 4],
    /// Who has moved along each arm, whether the best route runs there too or not.
    pub walked: [Option<Side>; 4],
    pub mark: Option<Mark>,
    pub value: Option<CellValue>,
    /// How the token is doing, if it is here and in a game.
    pub condition: Option<Condition>,
    /// The number of each toll paid here.
    pub tolls: Vec<i64>,
    /// Whether a game has passed here, and so used up whatever was here.
    pub(super) is_passed: bool,
    /// Whether the hero wants the game to end here.
    pub is_target: bool,
    /// Whether the hero can force the goal from here.
    pub is_in_region: bool,
    /// Whether the token can get here for nothing.
    pub is_in_reach: bool,
    /// The lie of the land, on a board of heights.
    pub relief: Option<Relief>,
}

impl CellContents {
    pub fn has_lines(&self) -> bool {
        self.arms.iter().any(Option::is_some)
    }

    pub fn is_walked(&self) -> bool {
        self.walked.iter().any(Option::is_some)
    }

    pub fn is_on_best(&self) -> bool {
        self.arms.contains(&Some(Stroke::Best))
    }

    /// Whether its figure is used up, as a potion is once drunk. On the best route, figures stay whole.
    pub fn is_spent(&self) -> bool {
        self.is_passed && !self.is_on_best()
    }
}
