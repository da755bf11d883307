//! Breaking the obvious idea: choose one, predict its answer, and watch it at work.

use std::time::Duration;

use super::common::{self, aligned, draw_answer};
use crate::{
    engine::{
        puzzle::{Answer, Level, SolvedLevel},
        scene::{Drawn, Lines, Scene, Stroke},
    },
    grid::Dir,
    modes::tutorial,
    render::Tone,
    store::tutorial::{Idea, TutorialStep},
    tui::{
        context::Context,
        input::{Command, Gesture, Offer, Target},
        screens::board::{Activity, Shape},
        widgets::{Animation, AnswerForm, Column, Minimap, Pen, wrapped_index},
    },
};

/// Slow enough to follow the rule from cell to cell.
const MOVE_TIME: Duration = Duration::from_millis(450);

/// One board, and the ideas that can be tried on it.
pub struct TryingIdeas {
    step: TutorialStep,
    level: Level,
    /// The index of the idea.
    chosen: usize,
    phase: Phase,
}

enum Phase {
    Choosing,
    Predicting(AnswerForm),
    Watching(Box<Show>),
}

/// What the idea's method does. Its route is drawn first, and then the truth over it.
struct Show {
    prediction: Answer,
    given: Answer,
    route: Lines,
    /// For a goal that the method is wrong about, if the puzzle has goals.
    truth: SolvedLevel,
    animation: Animation,
}

impl Show {
    fn is_idea_broken(&self) -> bool {
        self.given != self.truth.answer()
    }

    fn is_over(&self, cx: &Context) -> bool {
        self.animation.progress(cx.now) >= 1.0
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        let mut scene = Scene::opening(&self.truth.level);
        let moves = self.route.segments().len();
        scene.trail = Some(Drawn {
            lines: &self.route,
            shown: (moves as f64 * self.animation.progress(cx.now)).ceil() as usize,
        });
        if self.is_over(cx) {
            scene = scene.with_best(self.truth.solution());
        }
        scene
    }
}

impl TryingIdeas {
    pub fn new(step: TutorialStep) -> Self {
        let level = step.level();
        Self {
            step,
            level,
            chosen: 0,
            phase: Phase::Choosing,
        }
    }

    fn ideas(&self) -> &'static [Idea] {
        &self.step.text().ideas
    }

    fn idea(&self) -> &'static Idea {
        &self.ideas()[self.chosen]
    }

    fn watch(&mut self, prediction: Answer, cx: &Context) {
        let Some(finding) = self.idea().finding(&self.level) else {
            return;
        };
        let right = self.step.kind.answer(&self.level.board);
        let terms = finding.answer.disputed_terms(right);
        self.phase = Phase::Watching(Box::new(Show {
            prediction,
            given: finding.answer,
            route: Lines::through(&finding.route),
            truth: SolvedLevel::new(self.level.clone().on(terms)),
            animation: Animation::start(MOVE_TIME * finding.route.len() as u32, cx),
        }));
    }

    fn accept(&mut self, cx: &mut Context) {
        match &mut self.phase {
            Phase::Choosing => {
                let right = self.step.kind.answer(&self.level.board);
                self.phase = Phase::Predicting(AnswerForm::like(self.step.kind, right));
            }
            Phase::Predicting(form) => {
                if let Some(prediction) = form.submit(cx) {
                    self.watch(prediction, cx);
                }
            }
            Phase::Watching(show) if !show.is_over(cx) => show.animation.skip(),
            Phase::Watching(show) if show.is_idea_broken() => {
                cx.save([tutorial::done(self.step)]);
                common::go_on(self.step, cx);
            }
            Phase::Watching(_) => self.choose_another(),
        }
    }

    fn choose_another(&mut self) {
        self.chosen = wrapped_index(self.chosen, 1, self.ideas().len());
        self.phase = Phase::Choosing;
    }

    fn draw_outcome(&self, column: &mut Column, show: &Show) {
        let (heading, ink) = if show.is_idea_broken() {
            ("✗ The rule fails on this board", Tone::Bad)
        } else {
            ("The rule is right, but slow", Tone::Good)
        };
        column.line(heading, Pen::bold(ink));
        column.gap();
        common::draw_answer_heading(column, show.given);
        draw_answer(
            column,
            "You predicted",
            &aligned(show.prediction),
            Tone::Text,
        );
        draw_answer(column, "The rule gives", &aligned(show.given), ink);
        draw_answer(
            column,
            "Right answer",
            &aligned(show.truth.answer()),
            Tone::Good,
        );
        column.aside(&self.idea().moral, Tone::Gold);
        if show.is_idea_broken() && !show.route.segments().is_empty() {
            column.gap();
            column.route_key(self.step.kind, Stroke::Trail, "the rule's route");
            let best = self.step.kind.solution_key(&show.truth).lines;
            column.route_key(self.step.kind, Stroke::Best, &best.unwrap_or_default());
        }
    }
}

impl Activity for TryingIdeas {
    fn level(&self) -> &Level {
        &self.level
    }

    fn shape(&self) -> Shape {
        common::SHAPE
    }

    fn title(&self) -> String {
        common::title(self.step)
    }

    fn corner(&self, _: &Context) -> String {
        self.step.place()
    }

    fn offers(&self) -> Vec<Offer> {
        let (mut offers, accept) = match &self.phase {
            Phase::Choosing => (vec![Offer::up_down("choose").in_footer()], "try it"),
            Phase::Predicting(form) => (form.offers(), "watch it"),
            Phase::Watching(_) => (Vec::new(), "go on"),
        };
        offers.push(Offer::new(Command::Accept, accept).in_footer());
        if !matches!(self.phase, Phase::Choosing) {
            offers
                .push(Offer::new(Command::Restart, "try another idea").in_footer_as("other ideas"));
        }
        offers.extend(common::skip_offers());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let ideas = self.ideas().len();
        match (command, &mut self.phase) {
            _ if common::is_skip(command) => common::go_on(self.step, cx),
            (Command::Accept, _) => self.accept(cx),
            (Command::Restart, _) => self.choose_another(),
            (_, Phase::Predicting(form)) => form.run(command),
            (Command::Move(dir), Phase::Choosing) => {
                self.chosen = wrapped_index(self.chosen, dir.sign(), ideas);
            }
            _ => {}
        }
    }

    fn draw_heading(&self, top: &mut Column) {
        match self.phase {
            Phase::Choosing => top.say(&self.step.text().text, Tone::Text),
            _ => top.say(&format!("Your rule: {}.", self.idea().label), Tone::Text),
        }
    }

    fn draw_panel(&self, column: &mut Column, _: Minimap, cx: &Context) {
        match &self.phase {
            Phase::Choosing => {
                let labels = self.ideas().iter().map(|idea| idea.label.as_str());
                common::draw_choices(column, labels, Some(self.chosen));
            }
            Phase::Predicting(form) => {
                column.say(&self.idea().question, Pen::bold(Tone::Accent));
                column.gap();
                form.draw(column);
                column.aside(
                    "Predict it first, and then watch the rule at work.",
                    Tone::Dim,
                );
            }
            Phase::Watching(show) if show.is_over(cx) => self.draw_outcome(column, show),
            Phase::Watching(_) => column.line("Following the rule…", Pen::bold(Tone::Accent)),
        }
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        match &self.phase {
            Phase::Watching(show) => show.scene(cx),
            _ => Scene::opening(&self.level),
        }
    }

    fn turn_wheel(&mut self, dir: Dir, target: Target, cx: &mut Context) -> bool {
        self.click(Gesture::Wheel(dir), target, cx);
        true
    }

    fn click(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        let ideas = self.ideas().len();
        match (&mut self.phase, gesture, target) {
            (Phase::Predicting(form), ..) => form.point(gesture, target),
            (Phase::Choosing, Gesture::Press, Target::Item(index)) if index < ideas => {
                self.chosen = index;
                self.accept(cx);
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        match &self.phase {
            Phase::Watching(show) => show.animation.next_frame(cx.now),
            _ => None,
        }
    }
}
