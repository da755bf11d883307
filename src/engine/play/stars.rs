use std::fmt;

use serde::{Deserialize, Serialize};

/// How well a level was played, from none to three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stars(u8);

impl Stars {
    pub const NONE: Self = Self(0);
    /// For finishing.
    pub const ONE: Self = Self(1);
    /// For an optimal game with help.
    pub const TWO: Self = Self(2);
    /// For an optimal game without help.
    pub const THREE: Self = Self(3);

    /// Never more than three, whatever a save says.
    pub fn count(self) -> usize {
        self.min(Self::THREE).0.into()
    }
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:☆<3}", "★".repeat(self.count()))
    }
}
