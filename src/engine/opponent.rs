//! Who plays each side, and how well the computer does.

use serde::{Deserialize, Serialize};

use super::{Dice, Game, Score, Side, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Random,
    /// Sees his own move and the reply.
    ShortSighted,
    Perfect,
}

impl Skill {
    pub fn choose(self, game: &Game, state: State, dice: &mut Dice) -> Option<State> {
        let mut moves: Vec<_> = game.moves(state).map(|(_, after)| after).collect();
        match self {
            Self::Perfect => return game.best_move(state).map(|(_, after)| after),
            Self::ShortSighted => {
                let most = moves.iter().map(|&after| glimpse(game, after, 1)).max()?;
                moves.retain(|&after| glimpse(game, after, 1) == most);
            }
            Self::Random => {}
        }
        (!moves.is_empty()).then(|| dice.pick(&moves))
    }
}

/// How a position looks to the rival within `plies`: 1 if the hero fails, -1 if not, 0 if it is too soon to tell.
fn glimpse(game: &Game, state: State, plies: usize) -> i8 {
    if game.oracle.is_over(state) {
        return if game.forecast(state) == Score::Failed {
            1
        } else {
            -1
        };
    }
    let ahead = game
        .moves(state)
        .filter(|_| plies > 0)
        .map(|(_, after)| glimpse(game, after, plies - 1));
    if game.oracle.mover(state) == Side::Hero {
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

    pub fn describe(self, game: &Game) -> String {
        let (hero, rival) = (game.player(Side::Hero), game.player(Side::Rival));
        match self {
            Self::PerfectRival => format!("perfect {rival}"),
            Self::ShortSightedRival => format!("short-sighted {rival}"),
            Self::RandomRival => format!("random {rival}"),
            Self::PerfectHero => format!("perfect {hero}"),
            Self::TwoPlayers => "a friend".into(),
        }
    }
}
