//! The running score of two people at one keyboard, who swap sides after each round.

use crate::engine::puzzle::Side;
use serde::{Deserialize, Serialize};

/// Player 1 begins as the hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Match {
    /// The rounds won by player 1 and by player 2.
    wins: [u32; 2],
    is_swapped: bool,
    /// A round that is taken back and finished again is still one round.
    is_round_counted: bool,
}

impl Match {
    /// 1 or 2: who plays a side in this round.
    pub fn player(self, side: Side) -> usize {
        if (side == Side::Hero) == self.is_swapped {
            2
        } else {
            1
        }
    }

    /// The rounds won by whoever plays a side in this round.
    pub fn wins(self, side: Side) -> u32 {
        self.wins[self.player(side) - 1]
    }

    pub fn count_round(&mut self, winner: Side) {
        if !self.is_round_counted {
            self.wins[self.player(winner) - 1] = self.wins(winner).saturating_add(1);
        }
        self.is_round_counted = true;
    }

    /// Sides swap only after a round that was played to its end.
    pub fn next_round(self) -> Self {
        Self {
            is_swapped: self.is_swapped != self.is_round_counted,
            is_round_counted: false,
            ..self
        }
    }
}
