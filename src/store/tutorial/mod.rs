//! The tutorials in `assets/learn`, embedded in the binary, and how far a player has come in one.

#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    sync::LazyLock,
};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::Source;
use crate::{
    engine::{
        play::History,
        puzzle::{Answer, Goal, Kind, Level, SolvedLevel, Terms},
        teach::{
            Finding,
            tutor::{Kit, Picks},
        },
    },
    format::Layout,
    puzzles,
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/learn");

static ALL: LazyLock<Vec<(Kind, Tutorial)>> =
    LazyLock::new(|| puzzles::ALL.into_iter().filter_map(read).collect());

/// The way from playing a puzzle to a program that solves it. For a sequel it is only an exercise,
/// which leaves the method to the learner.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tutorial {
    /// For the card before its first step.
    pub opening: String,
    /// For the card after its last step.
    pub closing: String,
    #[serde(rename = "step")]
    steps: Vec<StepText>,
    /// A sequel's exercise has none, since its learner has built a method already.
    pub kit: Option<Kit>,
}

/// What a tutorial's file says of one step.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepText {
    /// Progress is saved under it.
    pub id: String,
    /// The heading that it is listed under.
    pub stage: String,
    pub title: String,
    /// What to do.
    pub text: String,
    /// For the list of steps, where `text` would give an earlier step away.
    summary: Option<String>,
    pub task: StepTask,
    /// What to take away, once it is done.
    #[serde(default)]
    pub lesson: String,
    grid: Option<String>,
    goal: Option<Goal>,
    #[serde(default, rename = "idea")]
    pub ideas: Vec<Idea>,
}

/// What the learner does in a step.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StepTask {
    Play,
    /// Choose an idea, predict its answer, and watch it.
    Idea,
    /// Fill in the table's values.
    Table,
    /// Assemble a method from the kit.
    Build,
    /// Make each of the method's decisions.
    Run,
    /// Read the problem's statement.
    Read,
    Write,
    /// Read the model solution.
    Compare,
}

/// A way to solve a puzzle that a beginner may think of.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Idea {
    pub label: String,
    /// The name of the method that carries it out.
    method: Option<String>,
    /// For an idea that is none of the puzzle's methods: the game that it plays on the step's board.
    moves: Option<String>,
    /// Asks what it will answer on the step's board.
    pub question: String,
    pub moral: String,
}

/// A step in its place in a puzzle's tutorial.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TutorialStep {
    pub kind: Kind,
    index: usize,
}

/// What is saved of a puzzle's tutorial.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TutorialRecord {
    /// The id of the step that was opened last.
    pub opened: Option<String>,
    /// Whether that step has been left behind, done or skipped.
    pub is_past_it: bool,
    pub done: BTreeSet<String>,
    /// The method as it has been assembled so far.
    pub picks: Picks,
    /// The learner's program.
    pub file: Option<PathBuf>,
    /// The exercises that were left half done, by the ids of their steps.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub exercises: BTreeMap<String, ExercisePlace>,
}

/// How far a learner has come in an exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExercisePlace {
    pub answered: usize,
    /// How many of those questions took a second try or a tip.
    pub stumbles: usize,
}

impl StepText {
    /// What the list of steps says of it.
    pub fn summary(&self) -> &str {
        self.summary.as_ref().unwrap_or(&self.text)
    }
}

impl Idea {
    /// What comes of the idea on its step's board. `None` if the file names no method and no whole game.
    pub fn finding(&self, level: &Level) -> Option<Finding> {
        if let Some(name) = &self.method {
            return Some(level.kind.method(name)?.run(&level.board));
        }
        let solved = SolvedLevel::new(level.clone());
        let game = History::replay(&solved, self.moves.as_ref()?).ok()?;
        let score = level
            .kind
            .final_score(&level.board, level.terms, game.now())?;
        Some(Finding {
            answer: Answer::Number(level.kind.points(score)?),
            route: game.run().iter().map(|state| state.at).collect(),
        })
    }
}

fn read(kind: Kind) -> Option<(Kind, Tutorial)> {
    let text = FILES.get_file(format!("{kind}.toml"))?.contents_utf8()?;
    let tutorial = toml::from_str(text).expect("a test reads every tutorial");
    Some((kind, tutorial))
}

impl Tutorial {
    /// `None` for a puzzle that has no tutorial.
    pub fn of(kind: Kind) -> Option<&'static Self> {
        let found = ALL.iter().find(|(other, _)| *other == kind);
        found.map(|(_, tutorial)| tutorial)
    }

    /// The puzzles that have one.
    pub fn puzzles() -> Vec<Kind> {
        ALL.iter().map(|&(kind, _)| kind).collect()
    }
}

impl TutorialStep {
    pub fn first(kind: Kind) -> Option<Self> {
        Self::all(kind).next()
    }

    pub fn all(kind: Kind) -> impl Iterator<Item = Self> {
        let steps = Tutorial::of(kind).map_or(0, |tutorial| tutorial.steps.len());
        (0..steps).map(move |index| Self { kind, index })
    }

    pub fn tutorial(self) -> &'static Tutorial {
        Tutorial::of(self.kind).expect("only a tutorial has steps")
    }

    pub fn next(self) -> Option<Self> {
        Self::all(self.kind).nth(self.index + 1)
    }

    pub fn text(self) -> &'static StepText {
        &self.tutorial().steps[self.index]
    }

    /// Such as "step 3 of 8".
    pub fn place(self) -> String {
        let steps = Self::all(self.kind).count();
        format!("step {} of {steps}", self.index + 1)
    }

    /// Its board, or the puzzle's example if it has none.
    pub fn level(self) -> Level {
        let text = self.text();
        let Some(grid) = &text.grid else {
            return Level::example(self.kind);
        };
        let source = Source::reading(&text.id, grid.as_bytes());
        let readings = source.load(Some(self.kind), Layout::Rows);
        let mut readings = readings.expect("a test reads every board of a tutorial");
        Level {
            terms: text.goal.map_or(Terms::Open, Goal::terms),
            title: text.title.clone(),
            lesson: text.lesson.clone(),
            ..readings.remove(0).levels.remove(0)
        }
    }
}

impl TutorialRecord {
    pub fn has_begun(&self) -> bool {
        self.opened.is_some()
    }

    /// Whether the learner has gone past a step without doing it.
    pub fn has_skipped(&self, step: TutorialStep) -> bool {
        let next = self.next_step(step.kind);
        let is_behind = next.is_none_or(|next| step.index < next.index);
        is_behind && !self.is_done(step)
    }

    pub fn is_done(&self, step: TutorialStep) -> bool {
        self.done.contains(&step.text().id)
    }

    /// Where to go on. `None` after the last step.
    pub fn next_step(&self, kind: Kind) -> Option<TutorialStep> {
        let Some(id) = &self.opened else {
            return TutorialStep::first(kind);
        };
        match TutorialStep::all(kind).find(|step| step.text().id == *id) {
            Some(step) if self.is_past_it || self.is_done(step) => {
                let mut later = TutorialStep::all(kind).skip(step.index + 1);
                later.find(|&step| !self.is_done(step))
            }
            Some(step) => Some(step),
            // A later release may have other steps.
            None => TutorialStep::first(kind),
        }
    }
}
