//! The solution and the solver's values over a board, and how the solution draws itself.

use std::time::Duration;

use super::column::Column;
use crate::{
    engine::{Scene, SolvedLevel},
    render::Tone,
    store::Speed,
};

const FRAME: Duration = Duration::from_millis(30);
// The time that drawing takes at the normal speed.
const MILLISECONDS_PER_MOVE: u64 = 60;
const LEAST_MILLISECONDS: u64 = 450;
const MOST_MILLISECONDS: u64 = 1000;

/// What is shown over a board. Times are since the program started.
#[derive(Clone, Copy, Default)]
pub struct Overlay {
    pub shows_solution: bool,
    pub shows_values: bool,
    animation: Option<Animation>,
}

/// The solution drawing itself.
#[derive(Clone, Copy)]
struct Animation {
    start: Duration,
    length: Duration,
}

impl Overlay {
    /// The solution, all drawn.
    pub fn with_solution() -> Self {
        Self {
            shows_solution: true,
            ..Self::default()
        }
    }

    /// Hides the solution, or starts to draw it.
    pub fn toggle_solution(&mut self, solved: &SolvedLevel, now: Duration, speed: Speed) {
        self.shows_solution = !self.shows_solution;
        let moves = solved.solution().segments().len() as u64;
        let milliseconds =
            (MILLISECONDS_PER_MOVE * moves).clamp(LEAST_MILLISECONDS, MOST_MILLISECONDS);
        let length = speed.scale(Duration::from_millis(milliseconds));
        self.animation = self
            .shows_solution
            .then_some(Animation { start: now, length });
    }

    pub fn toggle_values(&mut self) {
        self.shows_values = !self.shows_values;
    }

    pub fn skip_animation(&mut self) {
        self.animation = None;
    }

    /// Tells how soon the next frame is due.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.animation
            .take_if(|animation| now >= animation.start + animation.length);
        self.animation.map(|_| FRAME)
    }

    /// How much of the solution is drawn, from 0 to 1.
    pub fn progress(&self, now: Duration) -> f64 {
        match self.animation {
            Some(Animation { start, length }) => {
                now.saturating_sub(start).div_duration_f64(length).min(1.0)
            }
            None => 1.0,
        }
    }

    /// A level's scene, with what is to be shown over it.
    pub fn scene<'a>(&self, solved: &'a SolvedLevel, now: Duration) -> Scene<'a> {
        let mut scene = Scene::new(&solved.level);
        if self.shows_solution {
            scene = scene.with_solution(solved);
        }
        if let Some(best) = &mut scene.best {
            best.shown = (best.shown as f64 * self.progress(now)) as usize;
        }
        if self.shows_values {
            scene = scene.with_solver_values(solved);
        }
        scene
    }

    /// Says what is shown, as far as there is room.
    pub fn explain(&self, column: &mut Column, solved: &SolvedLevel) {
        if self.shows_values {
            column.aside(
                &format!("Values: {}.", solved.kind().profile().values),
                Tone::Value,
            );
        }
        if !self.shows_solution {
            return;
        }
        let key = solved.kind().solution_key(solved);
        let mut lines = Vec::new();
        if let Some(meaning) = key.lines {
            lines.push(format!("━ {meaning}"));
        }
        // Values take the place of those marks.
        if let Some(meaning) = key.lost_cells
            && !self.shows_values
        {
            lines.push(format!("× {meaning}"));
        }
        column.aside(&lines.join("\n"), Tone::Best);
    }
}
