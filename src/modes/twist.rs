//! A stream of new twists, and the making of one ahead of time.

use std::sync::{Arc, Mutex, PoisonError};

use super::{
    Choice, Choices, DealtTwist, Mode, ModeRules, Next, Player, Report, TwistDeal, Upcoming,
};
use crate::{
    engine::{
        generate::{ProgressMeter, Tier, Twist},
        puzzle::{Kind, Level},
    },
    format::words::capitalised,
    puzzles,
    store::Origin,
};

/// A search can fail, so the following seeds are tried too.
const SEEDS_TRIED: u64 = 4;

static CHOICES: Choices = Choices {
    title: "Twists",
    tabs: &["Easy", "Medium", "Hard", "Expert"],
    cards: |_, _, _| {
        let about = "Change a few cells so that the board's answer meets a target.";
        let mut kinds = Vec::from(puzzles::ALL);
        kinds.retain(|kind| kind.twist_rules().is_some());
        let card = |kind| Choice::of_puzzle(kind, about);
        kinds.into_iter().map(card).collect()
    },
    start: |tab, puzzle, player| start(puzzle, Tier::ALL[tab], player),
};

/// A twist that is generated when it is first asked for. Its clones share the result.
#[derive(Clone)]
pub struct NewTwist {
    pub kind: Kind,
    pub tier: Tier,
    seed: u64,
    made: Arc<Mutex<Option<Twist>>>,
}

impl NewTwist {
    pub fn new(kind: Kind, tier: Tier, seed: u64) -> Self {
        Self {
            kind,
            tier,
            seed,
            made: Arc::default(),
        }
    }

    /// It may take long. If another thread is at it already, this waits for that one.
    pub fn get(&self, meter: &ProgressMeter) -> Result<Twist, String> {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(twist) = &*made {
            return Ok(twist.clone());
        }
        let generate =
            |offset| Twist::generate(self.kind, self.tier, self.seed.wrapping_add(offset), meter);
        let mut twist = generate(0);
        for offset in 1..SEEDS_TRIED {
            twist = twist.or_else(|_| generate(offset));
        }
        let twist = twist.map_err(capitalised)?;
        *made = Some(twist.clone());
        Ok(twist)
    }
}

/// Twists of one tier, one after another. They are not rated.
pub struct Twists {
    pub tier: Tier,
    /// `None` in a game that has been resumed.
    pub ahead: Option<NewTwist>,
}

/// A new twist of a puzzle, or else the choice of one.
pub fn start(puzzle: Option<Kind>, tier: Tier, player: Player) -> Upcoming {
    match puzzle {
        Some(kind) => deal(NewTwist::new(kind, tier, player.random.seed()), player),
        None => Upcoming::Choices {
            choices: &CHOICES,
            puzzle: puzzles::ALL[0],
            tab: tier as usize,
        },
    }
}

pub fn deal(twist: NewTwist, player: Player) -> Upcoming {
    let mode = Twists {
        tier: twist.tier,
        ahead: Some(NewTwist::new(twist.kind, twist.tier, player.random.seed())),
    };
    Upcoming::Twist(TwistDeal {
        twist: DealtTwist::ToGenerate(twist),
        mode: Arc::new(mode),
    })
}

impl Mode for Twists {
    fn title(&self, _: &Level) -> String {
        self.tier.to_string()
    }

    fn rules(&self) -> ModeRules {
        ModeRules {
            origin: Some(Origin::Twist(self.tier)),
            twist_ahead: self.ahead.clone(),
            ..ModeRules::default()
        }
    }

    fn next(&self, report: &Report, player: Player) -> Next {
        match self.ahead.clone() {
            Some(twist) => deal(twist, player).into(),
            None => start(Some(report.kind()), self.tier, player).into(),
        }
    }
}
