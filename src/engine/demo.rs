//! A method's steps, in any order.
//!
//! Nothing is recorded: to show step n, the method runs again and stops there. So stepping back is
//! exact by construction, and memory is that of one run.

use std::sync::Arc;

use super::{
    Answer, Finding, History, Lines, Mark, Method, Review, Scene, SolvedLevel, Soundness, Step,
    trace::Camera,
};
use crate::{
    format::words::grouped,
    grid::{Dir, Pos},
};

/// Caps the wait for any one frame.
const MOST_STEPS: usize = 8_000_000;
const MOST_EXPONENTIAL_STEPS: usize = 200_000;

pub struct Demo {
    pub solved: Arc<SolvedLevel>,
    pub method: &'static Method,
    /// The index of the last frame, which shows the answer.
    pub last: usize,
    /// The first frame of each phase, in order.
    pub phases: Vec<(usize, &'static str)>,
    /// The method's answer and route, unless it was cut short.
    finding: Option<Finding>,
}

/// A step, ready to draw.
pub struct Frame {
    pub step: Step,
    pub answer: Option<Answer>,
    marks: Vec<(Pos, Mark)>,
    trail: Lines,
    best: Lines,
}

impl Demo {
    pub fn new(solved: Arc<SolvedLevel>, method: &'static Method) -> Self {
        let target = if matches!(method.soundness, Soundness::Exponential { .. }) {
            MOST_EXPONENTIAL_STEPS
        } else {
            MOST_STEPS
        };
        let mut camera = Camera {
            target,
            passed: 0,
            phases: Vec::new(),
        };
        let finding = (method.filmed)(
            solved.board(),
            solved.terms().goal().unwrap_or_default(),
            &mut camera,
        )
        .ok();
        let mut phases = camera.phases;
        phases.push((camera.passed, "result"));
        Self {
            solved,
            method,
            last: camera.passed,
            phases,
            finding,
        }
    }

    pub fn phase(&self, index: usize) -> &'static str {
        self.phases
            .iter()
            .rfind(|&&(first, _)| first <= index)
            .map_or("", |&(_, name)| name)
    }

    pub fn frame(&self, index: usize) -> Frame {
        let mut camera = Camera {
            target: index.min(self.last.saturating_sub(1)),
            passed: 0,
            phases: Vec::new(),
        };
        let goal = self.solved.terms().goal().unwrap_or_default();
        let step = (self.method.filmed)(self.solved.board(), goal, &mut camera)
            .err()
            .map(|step| *step)
            .unwrap_or_default();
        if index >= self.last {
            return self.last_frame(step);
        }
        let waiting = step.waiting.iter().map(|&pos| (pos, Mark::Waiting));
        let marks = waiting
            .chain(step.reads.iter().map(|&pos| (pos, Mark::Read)))
            .chain(step.at.map(|pos| (pos, Mark::Current)))
            .collect();
        let mut best = Lines::default();
        step.chosen
            .iter()
            .for_each(|&(from, to)| best.join(from, to));
        Frame {
            trail: Lines::through(&step.route),
            best,
            marks,
            step,
            answer: None,
        }
    }

    fn last_frame(&self, before: Step) -> Frame {
        let (solved, exact) = (&self.solved, self.solved.answer());
        let step = Step {
            values: before.values,
            counters: before.counters,
            ..Step::default()
        };
        let mut frame = Frame {
            step,
            answer: Some(exact),
            marks: Vec::new(),
            trail: Lines::default(),
            best: solved.solution().clone(),
        };
        let question = solved.level.kind.profile().question;
        frame.step.sentence = match &self.finding {
            None => format!(
                "The demo stops after {} steps, so this is the default method's answer: {question}.",
                grouped(self.last as u64)
            ),
            Some(Finding { answer, route }) if *answer != exact => {
                frame.answer = Some(*answer);
                frame.trail = Lines::through(&route);
                let run = History::replay(solved, &Dir::spell(route))
                    .unwrap_or_else(|_| History::new(solved));
                let parting = Review::of(solved, run.run(), |_| true)
                    .mistakes
                    .into_iter()
                    .next()
                    .map(|mistake| {
                        frame
                            .marks
                            .push((mistake.after.at, Mark::Mistake(mistake.cost)));
                        format!(
                            " Its first mistake is the move from {}. {}",
                            mistake.before.at,
                            mistake.explain(solved)
                        )
                    });
                format!(
                    "Wrong: the optimum is {exact}.{}",
                    parting.unwrap_or_default()
                )
            }
            Some(Finding { route, .. }) => {
                if !route.is_empty() {
                    frame.best = Lines::through(&route);
                }
                let luck = if self.method.is_tempting() {
                    " On this board the tempting method happens to be right."
                } else {
                    ""
                };
                format!("That is {question}.{luck}")
            }
        };
        frame
    }
}

impl Frame {
    pub fn scene<'a>(&'a self, solved: &'a SolvedLevel) -> Scene<'a> {
        let mut scene = Scene::new(&solved.level)
            .with_best(&self.best)
            .with_values(|pos| {
                self.step.value(pos).map(|text| match text.as_str() {
                    "or" | "and" => super::CellValue::placeholder(&text),
                    _ => super::CellValue::new(text),
                })
            });
        scene.trail = Some(super::Drawn::whole(&self.trail));
        scene.marks.extend(self.marks.iter().copied());
        scene
    }
}
