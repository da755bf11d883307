//! What a method keeps beside its table, as plain data. `render::structure` draws it.

use std::fmt;

use crate::{algorithms::binary_search::Interval, format::words::yes_no, grid::Pos};

/// A method's own data structure at one step.
#[derive(Clone, Debug, PartialEq)]
pub enum Structure {
    /// From front to back.
    Deque(Vec<WaitingCell>),
    /// The same, where cells join only at the back.
    Queue(Vec<WaitingCell>),
    /// In the order of the heap's array: the children of entry `i` are `2i + 1` and `2i + 2`.
    Heap(Vec<WaitingCell>),
    NumberLine(NumberLine),
    /// The part of a tree of calls that lies around the current one.
    CallTree(Call, Repeats),
}

/// A cell in a search's container.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WaitingCell {
    pub cell: Pos,
    pub cost: u64,
    /// Whether this step is about it.
    pub is_current: bool,
    /// Whether it has been through the container before.
    pub is_repeat: bool,
}

impl WaitingCell {
    pub fn new(cell: Pos, cost: impl Into<u64>) -> Self {
        Self {
            cell,
            cost: cost.into(),
            is_current: false,
            is_repeat: false,
        }
    }
}

/// How a binary search stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NumberLine {
    /// Where the answer can still be.
    pub range: Interval,
    /// The guess that is being tested.
    pub guess: Option<i64>,
    /// Oldest first.
    pub tested: Vec<TestedGuess>,
}

/// A guess of a binary search, with its outcome.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TestedGuess {
    /// The range that it halved.
    pub range: Interval,
    pub guess: i64,
    pub is_enough: bool,
}

/// What a recursion does when it is asked about a cell again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repeats {
    WorkedOutAgain,
    Remembered,
}

impl Repeats {
    /// What the star on a repeated call means.
    pub fn key(self) -> &'static str {
        match self {
            Self::WorkedOutAgain => "* asked before",
            Self::Remembered => "* from the memo",
        }
    }
}

/// What a call returns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    YesNo(bool),
    Number(i64),
}

impl From<bool> for Reply {
    fn from(yes: bool) -> Self {
        Self::YesNo(yes)
    }
}

impl From<i64> for Reply {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::YesNo(yes) => f.write_str(yes_no(yes)),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// A node of a tree of calls: a question about one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub cell: Pos,
    /// `None` where the game is over.
    pub gate: Option<Gate>,
    pub state: CallState,
    /// Whether this step is about it.
    pub is_current: bool,
    /// Whether the same question was answered before.
    pub is_repeat: bool,
    /// At most two.
    pub children: Vec<Call>,
}

/// How a call combines the answers of its children.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gate {
    Or,
    And,
    /// A formula, which goes by the name of its function.
    Function(&'static str),
}

/// How far a call has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CallState {
    NotYetMade,
    Open,
    Returned(Reply),
    /// It is never made, since an earlier move decided its parent.
    Skipped,
}

impl Call {
    pub fn is_on_the_stack(&self) -> bool {
        self.is_current || self.state == CallState::Open
    }

    pub fn open_child(&self) -> Option<&Self> {
        self.children.iter().find(|child| child.is_on_the_stack())
    }

    /// The levels from this call to the current one, and to that one's own children.
    pub fn levels_to_current(&self) -> usize {
        match self.open_child() {
            Some(child) => 1 + child.levels_to_current(),
            None => 1 + usize::from(!self.children.is_empty()),
        }
    }

    /// A copy of at most `levels` levels, of which `unfolded` may lie under a finished call.
    pub fn pruned(&self, unfolded: usize, levels: usize) -> Self {
        let unfolded_below = if self.is_on_the_stack() {
            Some(unfolded)
        } else {
            unfolded.checked_sub(1)
        };
        let mut children = Vec::new();
        if let Some(unfolded) = unfolded_below
            && levels > 1
        {
            for child in &self.children {
                children.push(child.pruned(unfolded, levels - 1));
            }
        }
        Self { children, ..*self }
    }

    pub fn gate_name(&self) -> &'static str {
        match self.gate {
            Some(Gate::Or) => "OR",
            Some(Gate::And) => "AND",
            Some(Gate::Function(name)) => name,
            None => "end",
        }
    }
}
