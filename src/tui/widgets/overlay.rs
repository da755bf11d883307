//! The solution and the solver's values over a board, and how the solution draws itself.

use std::time::Duration;

use super::Column;
use crate::{
    engine::{Scene, SolvedLevel},
    render::Tone,
    tui::context::Context,
};

const FRAME: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, Default)]
pub struct Overlay {
    pub solution: bool,
    pub values: bool,
    /// When the drawing began, and how long it takes.
    drawing: Option<(Duration, Duration)>,
}

impl Overlay {
    pub fn toggle(&mut self, solved: &SolvedLevel, cx: &Context) {
        self.solution ^= true;
        let length = Duration::from_millis(
            (60 * solved.solution().segments().len() as u64).clamp(450, 1000),
        );
        self.drawing = self
            .solution
            .then(|| (cx.now, cx.settings.animation.scale(length)));
    }

    pub fn hurry(&mut self) {
        self.drawing = None;
    }

    pub fn tick(&mut self, cx: &Context) -> Option<Duration> {
        self.drawing
            .take_if(|&mut (since, length)| cx.now >= since + length);
        self.drawing.map(|_| FRAME)
    }

    /// From 0 to 1.
    pub fn progress(&self, cx: &Context) -> f64 {
        self.drawing.map_or(1.0, |(since, length)| {
            cx.now
                .saturating_sub(since)
                .div_duration_f64(length)
                .min(1.0)
        })
    }

    pub fn over<'a>(
        &self,
        mut scene: Scene<'a>,
        solved: &'a SolvedLevel,
        cx: &Context,
    ) -> Scene<'a> {
        if self.solution {
            scene = scene.with_solution(solved);
            if let Some(best) = &mut scene.best {
                best.shown = (best.shown as f64 * self.progress(cx)) as usize;
            }
        }
        if self.values {
            scene.with_solver_values(solved)
        } else {
            scene
        }
    }

    /// Says what is shown, as far as there is room.
    pub fn explain(&self, column: &mut Column, solved: &SolvedLevel) {
        if self.values {
            column.aside(
                &format!("Values: {}.", solved.level.kind.profile().values),
                Tone::Value,
            );
        }
        if !self.solution {
            return;
        }
        let key = match solved.terms().goal() {
            None => vec!["━ the best route".into()],
            Some(goal) => {
                let strategy =
                    (!solved.is_hopeless()).then(|| format!("━ the strategy for {}", goal.noun()));
                strategy
                    .into_iter()
                    .chain((!self.values).then(|| "× cannot force it there".into()))
                    .collect()
            }
        };
        column.aside(&key.join("\n"), Tone::Best);
    }
}
