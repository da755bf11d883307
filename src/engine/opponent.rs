//! Who plays each side, and how well the computer does.

use serde::{Deserialize, Serialize};

use super::{Dice, Score, Side, SolvedLevel, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Random,
    /// Sees his own move and the reply.
    ShortSighted,
    Perfect,
}

impl Skill {
    pub fn choose(self, solved: &SolvedLevel, state: State, dice: &mut Dice) -> Option<State> {
        let mut moves: Vec<_> = solved.moves(state).map(|(_, after)| after).collect();
        match self {
            Self::Perfect => return solved.best_move(state).map(|(_, after)| after),
            Self::ShortSighted => {
                let most = moves.iter().map(|&after| glimpse(solved, after, 1)).max()?;
                moves.retain(|&after| glimpse(solved, after, 1) == most);
            }
            Self::Random => {}
        }
        (!moves.is_empty()).then(|| dice.pick(&moves))
    }
}

/// How a position looks to the rival within `plies`: 1 if the hero fails, -1 if not, 0 if it is too soon to tell.
fn glimpse(solved: &SolvedLevel, state: State, plies: usize) -> i8 {
    if solved.oracle.is_over(state) {
        return if solved.forecast(state) == Score::Failed {
            1
        } else {
            -1
        };
    }
    let ahead = solved
        .moves(state)
        .filter(|_| plies > 0)
        .map(|(_, after)| glimpse(solved, after, plies - 1));
    if solved.oracle.mover(state) == Side::Hero {
        ahead.min()
    } else {
        ahead.max()
    }
    .unwrap_or(0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seats {
    /// The player is the hero, as in every puzzle without a rival.
    #[default]
    PerfectRival,
    ShortSightedRival,
    RandomRival,
    /// The player is the rival.
    PerfectHero,
    TwoPlayers,
}

impl Seats {
    pub const ALL: [Self; 5] = [
        Self::PerfectRival,
        Self::ShortSightedRival,
        Self::RandomRival,
        Self::PerfectHero,
        Self::TwoPlayers,
    ];

    /// How the computer plays a side, if it does.
    pub fn computer(self, side: Side) -> Option<Skill> {
        match (self, side) {
            (Self::PerfectRival, Side::Rival) | (Self::PerfectHero, Side::Hero) => {
                Some(Skill::Perfect)
            }
            (Self::ShortSightedRival, Side::Rival) => Some(Skill::ShortSighted),
            (Self::RandomRival, Side::Rival) => Some(Skill::Random),
            _ => None,
        }
    }

    pub fn describe(self, solved: &SolvedLevel) -> String {
        let (hero, rival) = (solved.player(Side::Hero), solved.player(Side::Rival));
        match self {
            Self::PerfectRival => format!("perfect {rival}"),
            Self::ShortSightedRival => format!("short-sighted {rival}"),
            Self::RandomRival => format!("random {rival}"),
            Self::PerfectHero => format!("perfect {hero}"),
            Self::TwoPlayers => "a friend".into(),
        }
    }
}
