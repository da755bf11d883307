//! Which level a game that was handed in belongs to.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

use crate::{
    engine::{
        generate::ProgressMeter,
        play::Game,
        puzzle::{Level, SolvedLevel, Terms},
    },
    format::Layout,
    store::{Source, campaign, code},
};

/// The levels that a teacher set. They are looked up by share code, so a large file costs no more
/// for each game than a small one.
pub struct Assignment {
    pub levels: Vec<SetLevel>,
    /// The index of the first level with each share code.
    first_with_code: HashMap<String, usize>,
    /// The share codes of the boards, without their goals or pledges.
    boards: HashSet<String>,
}

/// One level of an assignment.
pub struct SetLevel {
    /// Empty if there is none.
    pub title: String,
    /// The index of the level that its games are placed at. That is its own, unless the file has
    /// the same level twice.
    pub first_copy: usize,
}

/// Where a game belongs.
pub enum Placement {
    Campaign(&'static str),
    /// `index` counts the levels of the file from 0.
    File {
        index: usize,
        title: String,
        /// False if the student made a pledge where the level has none.
        has_same_terms: bool,
    },
    /// The file has the board, but with another goal or pledge.
    OtherTerms,
    NotInFile,
    /// No file was named, and the campaign does not have the level.
    Unknown,
}

impl Assignment {
    pub fn read(path: &Path) -> Result<Self, String> {
        let meter = ProgressMeter::default();
        let mut assignment = Self {
            levels: Vec::new(),
            first_with_code: HashMap::new(),
            boards: HashSet::new(),
        };
        // Bare boards may fit several puzzles. Each game says which one it is.
        for reading in Source::open(path, &meter)?.load(None, Layout::Auto)? {
            for (index, level) in reading.levels.iter().enumerate() {
                assignment.add(index, level);
            }
        }
        Ok(assignment)
    }

    fn add(&mut self, index: usize, level: &Level) {
        self.boards.insert(code_on(level, Terms::Open));
        let entry = self.first_with_code.entry(code::encode(level));
        let first_copy = *entry.or_insert(index);
        if index == self.levels.len() {
            let title = level.title.clone();
            self.levels.push(SetLevel { title, first_copy });
        }
    }

    pub fn place(&self, game: &Game) -> Placement {
        let played = &game.solved.level;
        if !self.boards.contains(&code_on(played, Terms::Open)) {
            return Placement::NotInFile;
        }
        // A set may have one board both with and without a pledge, so the game's own terms come first.
        for terms in [played.terms, game.solved.terms(), Terms::Open] {
            let level = played.clone().on(terms);
            if let Some(&index) = self.first_with_code.get(&code::encode(&level))
                && (terms == played.terms || keeps_to_terms(game, &level))
            {
                return Placement::File {
                    index,
                    title: self.levels[index].title.clone(),
                    has_same_terms: terms == played.terms || terms == game.solved.terms(),
                };
            }
        }
        Placement::OtherTerms
    }
}

/// Where a game belongs when no level file is named.
pub fn place_in_campaign(game: &Game) -> Placement {
    let played = &game.solved.level;
    let found = campaign::LEVELS.iter().find(|entry| {
        let is_same_board = entry.level.kind == played.kind && entry.level.board == played.board;
        entry.twist.is_none() && is_same_board && keeps_to_terms(game, &entry.level)
    });
    found.map_or(Placement::Unknown, |entry| Placement::Campaign(&entry.id))
}

fn code_on(level: &Level, terms: Terms) -> String {
    code::encode(&level.clone().on(terms))
}

/// Whether a game keeps to the goal or pledge of a level, if that has one in force.
fn keeps_to_terms(game: &Game, level: &Level) -> bool {
    let terms = SolvedLevel::new(level.clone()).terms();
    terms == Terms::Open || terms == game.solved.terms()
}
