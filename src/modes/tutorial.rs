//! The way through a puzzle's tutorial, and the boards that are played on it.

use std::sync::Arc;

use super::{
    Card, Deal, DealtBoard, MenuEntry, MenuGroup, Mode, ModeRules, Next, Player, Report, Scoring,
    Standing, Upcoming,
};
use crate::{
    engine::puzzle::{Kind, Level},
    puzzles,
    store::{
        Event, Progress, Save,
        tutorial::{ExercisePlace, TutorialStep},
    },
};

pub const ENTRY: MenuEntry = MenuEntry {
    name: "Learn",
    about: "Work out a method that solves every board, and write it as a program.",
    group: MenuGroup::Study,
    open: Upcoming::Steps,
};

/// A step in which a board is played.
struct PlayedStep {
    step: TutorialStep,
}

/// A board that the learner's method or program gets wrong. Afterwards they are back where they were.
struct Counterexample;

/// Where the learner has got to. After the end, that is a step that they skipped, or the beginning.
pub fn where_left_off(kind: Kind, progress: &Progress) -> Option<Next> {
    let record = &progress.record(kind).tutorial;
    let skipped = TutorialStep::all(kind).find(|&step| record.has_skipped(step));
    let step = record.next_step(kind).or(skipped);
    step.or(TutorialStep::first(kind)).map(open)
}

pub fn open(step: TutorialStep) -> Next {
    let mut next = Next::from(Upcoming::Step(step));
    if Some(step) == TutorialStep::first(step.kind) {
        next.cards.push(opening_card(step));
    }
    let opened = Event::StepOpened(&step.text().id);
    next.saves.push(Save::Event(step.kind, opened));
    next
}

/// The game of a step whose task is to play.
pub fn deal(step: TutorialStep) -> Deal {
    let board = DealtBoard::Ready(step.level());
    Deal::new(board, Arc::new(PlayedStep { step }))
}

/// What to save after each answer of an exercise.
pub fn answered(step: TutorialStep, place: ExercisePlace) -> Save {
    let id = &step.text().id;
    Save::Event(step.kind, Event::Answered { id, place })
}

/// What to save as soon as a step's task is done.
pub fn done(step: TutorialStep) -> Save {
    Save::Event(step.kind, left(step, true))
}

/// What follows a step, whether it was done or is skipped.
pub fn after(step: TutorialStep, progress: &Progress) -> Next {
    if let Some(following) = step.next() {
        return open(following);
    }
    let sequel = next_exercise(step.kind, progress);
    let mut cards = vec![closing_card(step, progress)];
    cards.extend(sequel.map(offering_card));
    Next {
        cards,
        upcoming: sequel.map(Upcoming::Steps),
        saves: vec![Save::Event(step.kind, left(step, false))],
        ..Next::default()
    }
}

/// The puzzle's sequel, if it has an exercise that the learner has not been through.
pub fn next_exercise(kind: Kind, progress: &Progress) -> Option<Kind> {
    let sequel = puzzles::sequel_of(kind)?;
    let next_step = progress.record(sequel).tutorial.next_step(sequel);
    next_step.map(|_| sequel)
}

pub fn deal_counterexample(level: Level) -> Deal {
    Deal::new(DealtBoard::Ready(level), Arc::new(Counterexample))
}

fn left(step: TutorialStep, is_done: bool) -> Event {
    let id = &step.text().id;
    Event::StepLeft { id, is_done }
}

fn opening_card(step: TutorialStep) -> Card {
    let kind = step.kind;
    let title = match puzzles::elder_of(kind) {
        Some(_) => "One rule changes",
        None => "From a board to a program",
    };
    Card {
        puzzle: kind,
        title: title.into(),
        text: step.tutorial().opening.clone(),
        score: format!("{} steps", TutorialStep::all(kind).count()),
        is_festive: false,
    }
}

fn offering_card(sequel: Kind) -> Card {
    let profile = sequel.profile();
    Card {
        puzzle: sequel,
        title: format!("Next exercise: {}", profile.title),
        text: format!(
            "{} This time, finding the method is up to you.",
            profile.pitch
        ),
        score: format!("magrid learn {sequel}"),
        is_festive: false,
    }
}

fn closing_card(last: TutorialStep, progress: &Progress) -> Card {
    let kind = last.kind;
    let record = &progress.record(kind).tutorial;
    let steps = TutorialStep::all(kind).count();
    let done = TutorialStep::all(kind).filter(|&step| record.is_done(step));
    let done = done.count();
    let title = match puzzles::elder_of(kind) {
        Some(_) => "The end of the exercise",
        None => "The end of the tutorial",
    };
    Card {
        puzzle: kind,
        title: title.into(),
        text: last.tutorial().closing.clone(),
        score: format!("{done} of {steps} steps done"),
        is_festive: done == steps,
    }
}

impl Mode for PlayedStep {
    /// It has no origin, since the tutorial resumes the step, which is only a few moves.
    fn rules(&self) -> ModeRules {
        ModeRules {
            plays_for_par: true,
            tip: Some(&self.step.text().text),
            ..ModeRules::default()
        }
    }

    fn title(&self, level: &Level) -> String {
        format!("Learn · {}", level.title)
    }

    fn next(&self, _: &Report, player: Player) -> Next {
        after(self.step, player.progress)
    }

    fn score(&self, report: &Report, _: &Progress) -> Scoring {
        if report.is_success() {
            left(self.step, true).into()
        } else {
            Scoring::default()
        }
    }

    fn standing(&self, _: Kind, _: &Progress) -> Standing {
        Standing::labelled(self.step.place())
    }
}

impl Mode for Counterexample {
    fn title(&self, _: &Level) -> String {
        "Learn · The board that defeats it".into()
    }

    fn next(&self, _: &Report, _: Player) -> Next {
        Next::default()
    }

    fn rules(&self) -> ModeRules {
        ModeRules {
            tip: Some("Play it yourself, and notice what you do that your method does not."),
            ..ModeRules::default()
        }
    }
}
