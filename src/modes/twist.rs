//! A twist being solved: the cells chosen, the tries made, and the stars earned.

use std::{collections::HashMap, time::Duration};

use super::{Choice, Choices, MenuEntry, MenuGroup, Next, Player, TwistDeal, Upcoming, course};
use crate::{
    engine::{
        generate::{ProgressMeter, Tier, Twist, TwistVerdict},
        play::Stars,
        puzzle::Kind,
    },
    format::words::capitalised,
    grid::{Cell, Pos},
    puzzles,
    store::{Event, Outcome, Save},
};

pub const ENTRY: MenuEntry = MenuEntry {
    name: "Twists",
    about: "Change the board so that its answer meets a target.",
    group: MenuGroup::Play,
    open: |puzzle| Upcoming::Choices(&CHOICES, puzzle),
};

static CHOICES: Choices = Choices {
    title: "Twists",
    tabs: &[],
    cards: |_, _, _| {
        let about = "Change a cell or two so that the board's answer meets a target. \
                     These are new each time; each course has a chapter of them too.";
        let with_twists = puzzles::ALL
            .into_iter()
            .filter(|kind| kind.twist_rules().is_some());
        with_twists
            .map(|kind| Choice::of_puzzle(kind, about))
            .collect()
    },
    start: |_, puzzle, player| start(puzzle, player),
};

/// A new twist of a puzzle, or else the choice of one.
pub fn start(puzzle: Option<Kind>, player: Player) -> Upcoming {
    match puzzle {
        Some(kind) => Upcoming::Twist(TwistDeal::ToGenerate(kind, player.random.seed())),
        None => Upcoming::Choices(&CHOICES, puzzles::ALL[0]),
    }
}

/// A twist, and the player's work on it.
pub struct TwistGame {
    pub twist: Twist,
    pub deal: TwistDeal,
    /// What the solver made of the chosen cells, until they change.
    pub verdict: Option<TwistVerdict>,
    pub time: Duration,
    /// Oldest first.
    chosen: Vec<Pos>,
    /// Whether the solver has shown anything, a refutation too.
    is_aided: bool,
}

impl TwistGame {
    /// Generates the twist if need be, which may take long.
    pub fn start(deal: TwistDeal, meter: &ProgressMeter) -> Result<Self, String> {
        let twist = match deal {
            TwistDeal::Course(level) => level
                .twist
                .as_deref()
                .cloned()
                .ok_or("That level is no twist")?,
            TwistDeal::ToGenerate(kind, seed) => {
                Twist::generate(kind, Tier::Medium, seed, meter).map_err(capitalised)?
            }
        };
        Ok(Self {
            twist,
            deal,
            verdict: None,
            time: Duration::ZERO,
            chosen: Vec::new(),
            is_aided: false,
        })
    }

    pub fn kind(&self) -> Kind {
        self.twist.level.kind
    }

    pub fn chosen(&self) -> &[Pos] {
        &self.chosen
    }

    /// What each chosen cell has become.
    pub fn edits(&self) -> HashMap<Pos, Cell> {
        let edit = |&pos: &Pos| Some((pos, self.twist.edit(pos).ok()?));
        self.chosen.iter().filter_map(edit).collect()
    }

    pub fn is_ready_to_check(&self) -> bool {
        self.chosen.len() == self.twist.edits() && self.verdict.is_none()
    }

    pub fn is_solved(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.is_met)
    }

    pub fn stars(&self) -> Stars {
        if self.is_aided {
            Stars::TWO
        } else {
            Stars::THREE
        }
    }

    /// Chooses a cell or gives it back. With all cells chosen, it takes the place of the latest.
    pub fn toggle(&mut self, pos: Pos) -> Result<(), &'static str> {
        self.twist.edit(pos)?;
        self.verdict = None;
        if self.chosen.contains(&pos) {
            self.chosen.retain(|&chosen| chosen != pos);
        } else {
            self.chosen.truncate(self.twist.edits() - 1);
            self.chosen.push(pos);
        }
        Ok(())
    }

    /// Keeps only the first so many of the chosen cells.
    pub fn keep_first(&mut self, cells: usize) {
        self.verdict = None;
        self.chosen.truncate(cells);
    }

    /// Chooses the cells of a solution, for the player to check.
    pub fn show_solution(&mut self) {
        self.is_aided = true;
        self.verdict = None;
        self.chosen = self
            .twist
            .solutions()
            .into_iter()
            .next()
            .unwrap_or_default();
    }

    /// Lets the solver judge the chosen cells, and gives what to save.
    pub fn check(&mut self) -> Option<Save> {
        self.verdict = Some(self.twist.judge(&self.chosen));
        if !self.is_solved() {
            self.is_aided = true;
            return None;
        }
        let TwistDeal::Course(level) = self.deal else {
            return None;
        };
        let outcome = Outcome {
            grade: crate::store::Grade {
                stars: self.stars(),
                is_first_sight: false,
            },
            is_optimal: true,
            is_retry: false,
            ms: self.time.as_millis() as u64,
        };
        let id = level.id.clone();
        Some(Save::Event(self.kind(), Event::CourseLevel { id, outcome }))
    }

    pub fn next(&self, player: Player) -> Next {
        match self.deal {
            TwistDeal::Course(level) => course::after(level, player),
            TwistDeal::ToGenerate(kind, _) => start(Some(kind), player).into(),
        }
    }
}
