//! The solution and the solver's values over a board, and how the solution draws itself.

use std::time::Duration;

use super::{Animation, Column, Pen};
use crate::{
    engine::{
        puzzle::{Kind, SolvedLevel},
        scene::{Scene, Stroke},
    },
    render::Tone,
    tui::{
        context::Context,
        input::{Command, Offer},
    },
};

// The time that drawing takes at the normal speed.
const MILLISECONDS_PER_MOVE: u64 = 60;
const LEAST_MILLISECONDS: u64 = 450;
const MOST_MILLISECONDS: u64 = 1000;

/// What is shown over a board. Times are since the program started.
#[derive(Clone, Copy, Default)]
pub struct Overlay {
    pub shows_solution: bool,
    pub shows_values: bool,
    /// Whether a strategy is drawn with every branch and every lost cell, and not as its region.
    shows_branches: bool,
    animation: Animation,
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
    pub fn toggle_solution(&mut self, solved: &SolvedLevel, cx: &Context) {
        self.shows_solution = !self.shows_solution;
        self.animation.skip();
        if self.shows_solution {
            let moves = solved.solution().segments().len() as u64;
            let milliseconds =
                (MILLISECONDS_PER_MOVE * moves).clamp(LEAST_MILLISECONDS, MOST_MILLISECONDS);
            self.animation = Animation::start(Duration::from_millis(milliseconds), cx);
        }
    }

    pub fn toggle_values(&mut self) {
        self.shows_values = !self.shows_values;
    }

    /// The command for [`Self::toggle_values`], if the puzzle has any values.
    pub fn values_offer(kind: Kind) -> Option<Offer> {
        let offer = Offer::new(Command::Values, "show the values");
        kind.profile().has_values().then_some(offer)
    }

    /// The command for [`Self::toggle_branches`], while there is a strategy to see.
    pub fn branches_offer(&self, solved: &SolvedLevel) -> Option<Offer> {
        let offer = Offer::new(Command::Branches, "show every branch").in_footer_as("branches");
        (self.shows_solution && solved.kind().has_strategies()).then_some(offer)
    }

    pub fn toggle_branches(&mut self) {
        self.shows_branches = !self.shows_branches;
    }

    pub fn skip_animation(&mut self) {
        self.animation.skip();
    }

    /// Tells how soon the next frame is due.
    pub fn tick(&self, now: Duration) -> Option<Duration> {
        self.animation.next_frame(now)
    }

    /// How much of the solution is drawn, from 0 to 1.
    pub fn progress(&self, now: Duration) -> f64 {
        self.animation.progress(now)
    }

    fn shows_region(&self, solved: &SolvedLevel) -> bool {
        self.shows_solution && solved.kind().has_strategies() && !self.shows_branches
    }

    /// A level's scene, with what is to be shown over it.
    pub fn scene<'a>(&self, solved: &'a SolvedLevel, now: Duration) -> Scene<'a> {
        let mut scene = Scene::new(&solved.level);
        scene.goal = solved.terms().goal();
        if self.shows_region(solved) {
            scene = scene.with_region(solved);
        } else if self.shows_solution {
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

    /// Says what is shown, as far as there is room. `route` says what the best route is, if that is
    /// not the solver's.
    pub fn explain(&self, column: &mut Column, solved: &SolvedLevel, route: Option<&str>) {
        if self.shows_values {
            column.aside(
                &format!("Values: {}.", solved.kind().profile().values),
                Tone::Value,
            );
        }
        if !self.shows_solution || column.area.height < 2 {
            return;
        }
        column.gap();
        let key = solved.kind().solution_key(solved);
        if let Some(goal) = solved.terms().goal().filter(|_| self.shows_region(solved)) {
            let pen = Pen::from(Tone::Faint).on(Tone::Region);
            let is_hatched = column.page.theme.is_hatched(Tone::Region);
            let sample = if is_hatched { "░░░" } else { "   " };
            column.key(sample, pen, &format!("can force {}", goal.noun()));
            if key.lines.is_some() && !self.shows_values {
                let meaning = format!("what {} should do", solved.kind().profile().hero);
                column.key("▶ ▼", Pen::bold(Tone::Best).on(Tone::Region), &meaning);
            }
            return;
        }
        if let Some(meaning) = key.lines {
            column.route_key(solved.kind(), Stroke::Best, route.unwrap_or(&meaning));
        }
        // Values take the place of those marks.
        if let Some(meaning) = key.lost_cells
            && !self.shows_values
        {
            column.key(" × ", Tone::Dim, meaning);
        }
    }
}
