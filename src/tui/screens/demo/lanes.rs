//! The one or two lanes of a demo, and their common time. Alone, a method's time is its step. In a
//! race it is the work done.

use std::sync::Arc;

use super::lane::Lane;
use crate::{
    engine::{
        puzzle::SolvedLevel,
        teach::{Method, Race},
    },
    tui::context::Context,
};

pub struct Lanes {
    pub first: Lane,
    /// Its rival in a race.
    pub second: Option<Lane>,
}

impl Lanes {
    /// Runs each method once, which may take long. No method means the puzzle's default.
    pub fn new(solved: SolvedLevel, methods: &[&'static Method]) -> Self {
        let default = solved.kind().default_method();
        let solved = Arc::new(solved);
        let lane = |method| Lane::new(solved.clone(), method);
        Self {
            first: lane(methods.first().copied().unwrap_or(default)),
            second: methods.get(1).copied().map(lane),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Lane> {
        std::iter::once(&self.first).chain(&self.second)
    }

    pub fn solved(&self) -> &SolvedLevel {
        &self.first.demo.solved
    }

    pub fn methods(&self) -> Vec<&'static Method> {
        self.iter().map(|lane| lane.demo.method).collect()
    }

    pub fn is_race(&self) -> bool {
        self.second.is_some()
    }

    fn race(&self) -> Option<Race<'_>> {
        let second = self.second.as_ref()?;
        Some(Race {
            demos: [&self.first.demo, &second.demo],
        })
    }

    /// The time at which every lane shows its answer.
    pub fn end(&self) -> usize {
        self.race().map_or(self.first.demo.last, Race::end)
    }

    pub fn time_after(&self, time: usize) -> usize {
        self.race().map_or(time + 1, |race| race.time_after(time))
    }

    pub fn time_before(&self, time: usize) -> usize {
        match self.race() {
            Some(race) => race.time_before(time),
            None => time.saturating_sub(1),
        }
    }

    /// The times at which a phase of some lane starts.
    pub fn phase_starts(&self) -> Vec<usize> {
        let mut starts = Vec::new();
        for lane in self.iter() {
            for phase in &lane.demo.phases {
                starts.push(match phase.first_step {
                    step if self.is_race() && step > 0 => lane.demo.work_by_frame[step],
                    step => step,
                });
            }
        }
        starts
    }

    /// The method's lesson. In a race the two take turns, a paragraph each, so both ideas come first.
    pub fn lessons(&self) -> String {
        let first = self.first.demo.method;
        let Some(second) = self.second.as_ref().map(|lane| lane.demo.method) else {
            return first.lesson.into();
        };
        let paragraphs = |method: &Method| method.lesson.lines().filter(|line| !line.is_empty());
        let mut text = String::new();
        let longest = paragraphs(first).count().max(paragraphs(second).count());
        for index in 0..longest {
            for method in [first, second] {
                if let Some(paragraph) = paragraphs(method).nth(index) {
                    text += &format!("── {} ──\n{paragraph}\n\n", method.name);
                }
            }
        }
        text
    }

    /// Brings every lane to a time.
    pub fn show(&mut self, time: usize, cx: &mut Context) {
        let Some(second) = &mut self.second else {
            return self.first.show(time, cx);
        };
        second.view.imitate(&self.first.view);
        for lane in [&mut self.first, second] {
            lane.show(Race::frame_at(&lane.demo, time), cx);
        }
    }
}
