//! Who plays each side: how well the computer plays, and the running score of two people.

use serde::{Deserialize, Serialize};

use crate::engine::{
    generate::Random,
    puzzle::{Kind, Score, Side, SolvedLevel, State},
};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Random,
    /// Sees his own move and the reply.
    ShortSighted,
    Perfect,
}

impl Skill {
    /// The state after the computer's move, or `None` if the game is over.
    pub fn choose(self, solved: &SolvedLevel, state: State, random: &mut Random) -> Option<State> {
        if self == Self::Perfect {
            return Some(solved.best_move(state)?.after);
        }
        let mut choices: Vec<_> = solved.moves(state).map(|step| step.after).collect();
        if choices.is_empty() {
            return None;
        }
        if self == Self::ShortSighted {
            let looks = |after: State| look_ahead(solved, after, 1);
            let best = choices.iter().copied().map(looks).max()?;
            choices.retain(|&after| looks(after) == best);
        }
        Some(random.pick(&choices))
    }
}

/// How a state looks to a short-sighted rival, from worst to best for him.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    /// In a game for points: the hero's cost so far.
    Points(i64),
    HeroSucceeds,
    TooSoonToTell,
    HeroFails,
}

fn look_ahead(solved: &SolvedLevel, state: State, moves: usize) -> Prospect {
    if solved.is_over(state) {
        return match solved.forecast(state) {
            Score::Failed => Prospect::HeroFails,
            Score::Made(_) if solved.has_goal() => Prospect::HeroSucceeds,
            Score::Made(cost) => Prospect::Points(cost),
        };
    }
    if moves == 0 {
        let cost = solved.kind().score_so_far(state).and_then(Score::cost);
        return cost.map_or(Prospect::TooSoonToTell, Prospect::Points);
    }
    let ahead = solved
        .moves(state)
        .map(|step| look_ahead(solved, step.after, moves - 1));
    let chosen = match solved.mover(state) {
        Side::Hero => ahead.min(),
        Side::Rival => ahead.max(),
    };
    chosen.unwrap_or(Prospect::TooSoonToTell)
}

/// Who plays whom, named for the player's opponent.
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

    /// The choice after this one, going round.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// These seats, unless the puzzle has nobody to play against.
    pub fn fitted_to(self, kind: Kind) -> Self {
        match kind.profile().rival {
            Some(_) => self,
            None => Self::default(),
        }
    }

    /// How the computer plays a side, if it does.
    pub fn computer(self, side: Side) -> Option<Skill> {
        match (self, side) {
            (Self::PerfectRival, Side::Rival) => Some(Skill::Perfect),
            (Self::ShortSightedRival, Side::Rival) => Some(Skill::ShortSighted),
            (Self::RandomRival, Side::Rival) => Some(Skill::Random),
            (Self::PerfectHero, Side::Hero) => Some(Skill::Perfect),
            _ => None,
        }
    }

    /// The player's opponent, in words.
    pub fn describe(self, solved: &SolvedLevel) -> String {
        let hero = solved.player(Side::Hero);
        let rival = solved.player(Side::Rival);
        match self {
            Self::PerfectRival => format!("perfect {rival}"),
            Self::ShortSightedRival => format!("short-sighted {rival}"),
            Self::RandomRival => format!("random {rival}"),
            Self::PerfectHero => format!("perfect {hero}"),
            Self::TwoPlayers => "a friend".into(),
        }
    }
}

/// The running score of two people at one keyboard. Player 1 begins as the hero, and they swap sides
/// after each round.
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
