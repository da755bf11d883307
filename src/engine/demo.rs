//! A method's steps, in any order.
//!
//! Nothing is stored: to show step n, the method runs again and stops there. So stepping back is
//! exact by construction, and memory is that of one run.

use std::sync::Arc;

use super::{
    Answer, Drawn, Finding, History, Lines, Mark, Method, Mistake, Phase, Recorder, Review, Scene,
    SolvedLevel, Soundness, Step, WrongCell,
};
use crate::{
    format::words::grouped,
    grid::{Dir, Pos},
};

/// These cap the wait for any one frame.
const MOST_STEPS: usize = 8_000_000;
const MOST_EXPONENTIAL_STEPS: usize = 200_000;

/// One method at work on one level.
pub struct Demo {
    pub solved: Arc<SolvedLevel>,
    pub method: &'static Method,
    /// The index of the last frame, which shows the answer.
    pub last: usize,
    pub phases: Vec<Phase>,
    /// The method's answer and route, unless it was cut short.
    finding: Option<Finding>,
}

/// A step, ready to draw.
pub struct Frame {
    pub step: Step,
    /// The method's answer, on the last frame.
    pub answer: Option<Answer>,
    /// Where a wrong method first leaves the best route.
    mistake: Option<Mistake>,
}

impl Demo {
    /// Runs the method once, to count its steps.
    pub fn new(solved: Arc<SolvedLevel>, method: &'static Method) -> Self {
        let most_steps = match method.soundness {
            Soundness::Exponential { .. } => MOST_EXPONENTIAL_STEPS,
            _ => MOST_STEPS,
        };
        let mut recorder = Recorder::stopping_at(most_steps);
        let finding = (method.narrated)(&solved, &mut recorder).ok();
        recorder.phase("result");
        Self {
            solved,
            method,
            last: recorder.steps_passed,
            phases: recorder.phases,
            finding,
        }
    }

    /// The name of the phase that a frame is in.
    pub fn phase(&self, index: usize) -> &'static str {
        let phase = self.phases.iter().rfind(|phase| phase.first_step <= index);
        phase.map_or("", |phase| phase.name)
    }

    pub fn frame(&self, index: usize) -> Frame {
        if index >= self.last {
            return self.last_frame();
        }
        Frame {
            step: self.step(index),
            answer: None,
            mistake: None,
        }
    }

    fn step(&self, index: usize) -> Step {
        let mut recorder = Recorder::stopping_at(index);
        match (self.method.narrated)(&self.solved, &mut recorder) {
            Err(step) => *step,
            Ok(_) => Step::default(),
        }
    }

    /// The finished table, with the method's route and a verdict on its answer.
    fn last_frame(&self) -> Frame {
        let before = self.step(self.last.saturating_sub(1));
        let exact = self.solved.answer();
        let question = self.solved.kind().profile().question;
        let mut step = Step {
            values: before.values,
            counters: before.counters,
            chosen: self.solved.solution().clone(),
            ..Step::default()
        };
        let mut mistake = None;
        match (&self.finding, self.wrong_cell()) {
            (None, _) => {
                let steps = grouped(self.last as u64);
                step.sentence = format!(
                    "The demo stops after {steps} steps, so this is the default method's answer: {question}."
                );
            }
            (Some(_), Some(WrongCell { cell, why })) => {
                step.sentence = format!(
                    "Wrong: it should be {exact}. Its first mistake that counts is on {cell}. {why}"
                );
                step.at = Some(cell);
                // The solution is for the level's goal, and the mistake may be about another.
                step.chosen = Lines::default();
            }
            (Some(finding), None) if finding.answer != exact => {
                step.tried = Lines::through(&finding.route);
                step.sentence = format!("Wrong: the optimum is {exact}.");
                mistake = self.first_mistake(&finding.route);
                if let Some(mistake) = &mistake {
                    let from = mistake.before.at;
                    let why = mistake.explain(&self.solved);
                    step.sentence += &format!(" Its first mistake is the move from {from}. {why}");
                }
            }
            (Some(finding), None) => {
                if !finding.route.is_empty() {
                    step.chosen = Lines::through(&finding.route);
                }
                step.sentence = format!("That is {question}.");
                if self.method.is_tempting() {
                    step.sentence += " On this board the tempting method happens to be right.";
                }
            }
        }
        let answer = self
            .finding
            .as_ref()
            .map_or(exact, |finding| finding.answer);
        Frame {
            step,
            answer: Some(answer),
            mistake,
        }
    }

    fn wrong_cell(&self) -> Option<WrongCell> {
        match self.method.soundness {
            Soundness::TemptingTable { wrong_cell, .. } => wrong_cell(self.solved.board()),
            _ => None,
        }
    }

    fn first_mistake(&self, route: &[Pos]) -> Option<Mistake> {
        let history = History::replay(&self.solved, &Dir::spell(route)).ok()?;
        let review = Review::of(&self.solved, history.run(), |_| true);
        review.mistakes.into_iter().next()
    }
}

impl Frame {
    pub fn scene<'a>(&'a self, solved: &'a SolvedLevel) -> Scene<'a> {
        let step = &self.step;
        let mut scene = Scene::new(&solved.level)
            .with_best(&step.chosen)
            .with_values(|pos| step.value(pos));
        scene.trail = Some(Drawn::whole(&step.tried));
        for &cell in &step.waiting {
            scene.marks.insert(cell, Mark::Waiting);
        }
        for &cell in &step.reads {
            scene.marks.insert(cell, Mark::Read);
        }
        if let Some(cell) = step.at {
            scene.marks.insert(cell, Mark::Current);
        }
        if let Some(mistake) = &self.mistake {
            scene
                .marks
                .insert(mistake.after.at, Mark::Mistake(mistake.cost));
        }
        scene
    }
}
