//! A method's steps, in any order.
//!
//! No step is stored: to show step n, the method runs again and stops there. So stepping back is
//! exact by construction, and memory is that of one run.

use std::sync::Arc;

use super::{Finding, Method, Phase, QuizStep, Recorder, Soundness, Step, Work, WrongCell};
use crate::{
    engine::{
        play::{History, Mistake, Review},
        puzzle::{Answer, Goal, Reading, SolvedLevel},
        scene::{Drawn, Lines, Mark, Scene},
    },
    format::words::{grouped, list},
    grid::{Dir, Pos},
};

/// These cap the wait for any one frame.
const MOST_STEPS: usize = 8_000_000;
const MOST_EXPONENTIAL_STEPS: usize = 200_000;
const MOST_QUESTIONS: usize = 8;
/// The steps that are searched for each question. Describing a step copies the method's table.
const MOST_STEPS_SEARCHED: usize = 60;

/// One method at work on one level.
pub struct Demo {
    pub solved: Arc<SolvedLevel>,
    pub method: &'static Method,
    /// The index of the last frame, which shows the answer.
    pub last: usize,
    pub phases: Vec<Phase>,
    /// The one goal that all its steps are about, if there is one.
    pub goal: Option<Goal>,
    /// The work done by each frame.
    pub work_by_frame: Vec<Work>,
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
    /// Runs the method once, to count its steps and its work.
    pub fn new(solved: Arc<SolvedLevel>, method: &'static Method) -> Self {
        let most_steps = match method.soundness {
            Soundness::Exponential { .. } => MOST_EXPONENTIAL_STEPS,
            _ => MOST_STEPS,
        };
        let mut recorder = Recorder::measuring(most_steps);
        let finding = method.narrate(&solved, &mut recorder).ok();
        recorder.phase("result");
        let mut work_by_frame = recorder.work_by_step.unwrap_or_default();
        work_by_frame.push(recorder.work);
        Self {
            goal: solved.terms().goal().filter(|_| !recorder.shows_every_goal),
            solved,
            method,
            last: recorder.steps_passed,
            phases: recorder.phases,
            work_by_frame,
            finding,
        }
    }

    /// The name of the phase that a frame is in.
    pub fn phase(&self, index: usize) -> &'static str {
        let phase = self.phases.iter().rfind(|phase| phase.first_step <= index);
        phase.map_or("", |phase| phase.name)
    }

    /// All the method's work, or as much as the demo shows.
    pub fn work(&self) -> Work {
        self.work_by_frame[self.last]
    }

    /// Whether the demo stops before the method has its answer.
    pub fn is_cut_short(&self) -> bool {
        self.finding.is_none()
    }

    /// Whether the method ends on a wrong answer.
    pub fn is_defeated(&self) -> bool {
        let finding = self.finding.as_ref();
        finding.is_some_and(|finding| finding.answer != self.solved.answer())
    }

    /// Its first counter is the work so far.
    pub fn frame(&self, index: usize) -> Frame {
        let index = index.min(self.last);
        let mut frame = if index == self.last {
            self.last_frame()
        } else {
            Frame {
                step: self.step(index),
                answer: None,
                mistake: None,
            }
        };
        if self.method.counts_work() {
            let work = grouped(self.work_by_frame[index] as u64);
            frame.step.counters.insert(0, Reading::new("Work", work));
        }
        frame
    }

    /// A few questions, spread over the whole demo. Each has a frame before it to be asked on.
    pub fn questions(&self) -> Vec<QuizStep> {
        let mut questions = Vec::new();
        let mut first = 1;
        for part in 0..MOST_QUESTIONS {
            first = first.max(part * self.last / MOST_QUESTIONS);
            let last = (first + MOST_STEPS_SEARCHED).min(self.last.saturating_sub(1));
            if first > last {
                break;
            }
            let mut recorder = Recorder::seeking_quiz(first..=last);
            if let Err(step) = self.method.narrate(&self.solved, &mut recorder)
                && let Some(quiz) = step.quiz
            {
                let index = recorder.steps_passed;
                questions.push(QuizStep { index, quiz });
            }
            first = recorder.steps_passed + 1;
        }
        questions
    }

    fn step(&self, index: usize) -> Step {
        let mut recorder = Recorder::stopping_at(index);
        match self.method.narrate(&self.solved, &mut recorder) {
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
        match (&self.finding, self.method.wrong_cell(self.solved.board())) {
            (None, _) => {
                let steps = grouped(self.last as u64);
                step.sentence = format!(
                    "The demo stops after {steps} steps, so this is the default method's answer: {question}."
                );
            }
            (Some(finding), Some(WrongCell { cell, why })) => {
                step.sentence = format!(
                    "{} Its first mistake that counts is on {cell}. {why}",
                    self.verdict_on(finding.answer)
                );
                step.at = Some(cell);
                step.tried = Lines::through(&finding.route);
                if finding.route.is_empty() {
                    // A strategy is for the level's goal, and the mistake may be about another.
                    step.chosen = Lines::default();
                }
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

    /// What is wrong with an answer. Where there are several goals, it names those that are wrong.
    fn verdict_on(&self, wrong: Answer) -> String {
        let exact = self.solved.answer();
        let (Answer::Forces(claimed), Answer::Forces(truth)) = (wrong, exact) else {
            return format!("Wrong: it should be {exact}.");
        };
        let is_wrong_about = |goal: Goal| claimed[goal as usize] != truth[goal as usize];
        let mut false_claims = Vec::new();
        for goal in Goal::ALL.into_iter().filter(|&goal| is_wrong_about(goal)) {
            let can = if claimed[goal as usize] {
                "can"
            } else {
                "cannot"
            };
            false_claims.push(format!("{can} force {}", goal.noun()));
        }
        let hero = self.solved.kind().profile().hero;
        let claims = list(&false_claims, "and");
        let mut verdict = format!("Wrong: it says that {hero} {claims}, but the opposite is true.");
        if let Some(goal) = self.goal.filter(|&goal| !is_wrong_about(goal)) {
            verdict += &format!(" It is right about {}.", goal.noun());
        }
        verdict
    }

    fn first_mistake(&self, route: &[Pos]) -> Option<Mistake> {
        let history = History::replay(&self.solved, &Dir::spell(route)).ok()?;
        let review = Review::of(&self.solved, history.run(), |_| true);
        review.mistakes.into_iter().next()
    }
}

impl Frame {
    /// The board on which to ask about the next step. `asked` is the cell that the question names.
    /// Placeholders are left out, since they name the operator that a cell will use.
    pub fn question_scene<'a>(&'a self, solved: &'a SolvedLevel, asked: Option<Pos>) -> Scene<'a> {
        let value = move |pos| {
            let value = self.step.value(pos)?;
            (!value.is_placeholder && Some(pos) != asked).then_some(value)
        };
        let mut scene = self.scene(solved).with_values(value);
        scene.marks.retain(|_, mark| *mark != Mark::Read);
        if let Some(cell) = asked {
            scene.marks.retain(|_, mark| *mark != Mark::Current);
            scene.marks.insert(cell, Mark::Look);
        }
        scene
    }

    pub fn scene<'a>(&'a self, solved: &'a SolvedLevel) -> Scene<'a> {
        let step = &self.step;
        let mut scene = Scene::new(&solved.level).with_best(&step.chosen);
        // Without a table, the cells have room for their figures.
        if step.values.is_some() {
            scene = scene.with_values(|pos| step.value(pos));
        }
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
