//! As many boards as fit in three minutes and three lives. A run of right ones adds time.

use std::{sync::Arc, time::Duration};

use super::{
    Choice, Choices, Deal, DealtBoard, MenuEntry, MenuGroup, Mode, Next, Player, Report,
    ScoredGame, Upcoming,
};
use crate::{
    engine::{
        generate::{BoardRequest, Tier},
        puzzle::{Kind, Level},
    },
    puzzles,
    store::{Event, Progress, Save},
};

pub const RULES: &str = "Three minutes, three lives and no undo. A board counts only if you play it \
                         perfectly, and any other finish costs a life. Every three in a row add time.";
const LIVES: usize = 3;
const TIME: Duration = Duration::from_secs(180);
/// Every so many right boards in a row add time.
const RUN_LENGTH: u32 = 3;
/// The seconds that the first such run adds, then the second, then every later one.
const BONUS_SECONDS: [u64; 3] = [5, 10, 15];

pub const ENTRY: MenuEntry = MenuEntry {
    name: "Storm",
    about: "Three minutes and three lives: how many boards can you solve?",
    group: MenuGroup::Play,
    open: |puzzle| CHOICES.at(puzzle),
};

static CHOICES: Choices = Choices {
    title: "Storm",
    tabs: &["All puzzles", "One puzzle"],
    cards: |tab, progress, _| match tab {
        0 => vec![card(None, progress)],
        _ => puzzles::ALL.map(|kind| card(Some(kind), progress)).into(),
    },
    start: |_, puzzle, player| start(puzzle, player),
};

/// A storm of one puzzle, or of the first three in turn.
pub fn start(puzzle: Option<Kind>, _: Player) -> Upcoming {
    Upcoming::Storm(puzzle)
}

/// The puzzles that such a storm deals.
pub fn puzzles_of(puzzle: Option<Kind>) -> Vec<Kind> {
    puzzle.map_or(puzzles::FIRST_THREE.into(), |kind| vec![kind])
}

fn card(puzzle: Option<Kind>, progress: &Progress) -> Choice {
    Choice {
        puzzle,
        name: puzzle.map_or("All three in turn", |kind| kind.profile().title),
        score: format!("best {}", personal_best(puzzle, progress)),
        about: RULES.into(),
        boards: puzzles_of(puzzle).into_iter().map(Level::preview).collect(),
    }
}

/// A storm, from its first board to its end.
pub struct Storm {
    /// `None` mixes the first three puzzles.
    pub puzzle: Option<Kind>,
    pub time_left: Duration,
    pub solved: u32,
    /// Right boards since the last miss.
    pub run: u32,
    pub misses: Vec<ScoredGame>,
    dealt: usize,
}

/// One board of a storm, by its number. On its own, it is only ever reviewed.
struct StormBoard(usize);

impl Storm {
    pub fn new(puzzle: Option<Kind>) -> Self {
        Self {
            puzzle,
            time_left: TIME,
            solved: 0,
            run: 0,
            misses: Vec::new(),
            dealt: 0,
        }
    }

    /// The board after the last one dealt. It depends on no result, so it can be made ahead of time.
    pub fn deal(&mut self, seed: u64) -> Deal {
        let in_turn = puzzles::FIRST_THREE[self.dealt % puzzles::FIRST_THREE.len()];
        let kind = self.puzzle.unwrap_or(in_turn);
        let tier = match self.dealt {
            0..6 => Tier::Easy,
            6..15 => Tier::Medium,
            _ => Tier::Hard,
        };
        self.dealt += 1;
        let board = DealtBoard::ToGenerate(kind, BoardRequest::varied(kind, tier, seed));
        Deal::new(board, Arc::new(StormBoard(self.dealt)))
    }

    /// Counts a finished board, and gives the time that it has added.
    pub fn count(&mut self, finished: &ScoredGame) -> Duration {
        if !finished.game.is_optimal() {
            self.run = 0;
            self.misses.push(finished.clone());
            return Duration::ZERO;
        }
        self.solved += 1;
        self.run += 1;
        if !self.run.is_multiple_of(RUN_LENGTH) {
            return Duration::ZERO;
        }
        let earlier_runs = (self.run / RUN_LENGTH - 1) as usize;
        let bonus = Duration::from_secs(BONUS_SECONDS[earlier_runs.min(BONUS_SECONDS.len() - 1)]);
        self.time_left += bonus;
        bonus
    }

    pub fn lives(&self) -> usize {
        LIVES.saturating_sub(self.misses.len())
    }

    /// A dot for each life that is left, and a cross for each that is lost.
    pub fn life_signs(&self) -> String {
        let signs = "● ".repeat(self.lives()) + &"✗ ".repeat(LIVES - self.lives());
        signs.trim_end().into()
    }

    pub fn is_over(&self) -> bool {
        self.lives() == 0 || self.time_left.is_zero()
    }

    /// Keeps the score so far, if it is a personal best.
    pub fn save(&self) -> Save {
        let event = Event::Storm {
            is_mixed: self.puzzle.is_none(),
            solved: self.solved,
        };
        Save::Event(self.puzzle.unwrap_or(puzzles::FIRST_THREE[0]), event)
    }
}

/// The most boards that the player has solved in a storm of a puzzle, or in a mixed one.
pub fn personal_best(puzzle: Option<Kind>, progress: &Progress) -> u32 {
    match puzzle {
        Some(kind) => progress.record(kind).best_storm,
        None => progress.best_mixed_storm,
    }
}

impl Mode for StormBoard {
    fn title(&self, _: &Level) -> String {
        format!("Storm board {}", self.0)
    }

    fn next(&self, _: &Report, _: Player) -> Next {
        Next::default()
    }
}
