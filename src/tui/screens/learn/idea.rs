//! Breaking the obvious idea: choose one, predict its answer, and watch it at work.

use std::{sync::Arc, time::Duration};

use ratatui::layout::Rect;

use super::common::{self, PANEL_WIDTH, aligned, draw_answer};
use crate::{
    engine::{Answer, Demo, Frame, Scene, SolvedLevel},
    grid::Pos,
    modes::tutorial,
    render::Tone,
    store::tutorial::{Idea, TutorialStep},
    tui::{
        command::Command,
        context::Context,
        offer::Offer,
        page::{Page, Pen},
        pointer::{Gesture, Target},
        screen::Screen,
        widgets::{AnswerForm, Column, Viewport, wrapped_index},
    },
};

/// Long enough to read a step's sentence.
const LONGEST_FRAME: Duration = Duration::from_millis(1200);
/// A method with many steps is hurried through in this time.
const LONGEST_SHOW: Duration = Duration::from_secs(8);

/// One board, and the ideas that can be tried on it.
pub struct IdeaScreen {
    step: TutorialStep,
    solved: Arc<SolvedLevel>,
    view: Viewport,
    /// The index of the idea.
    chosen: usize,
    phase: Phase,
}

enum Phase {
    Choosing,
    Predicting(AnswerForm),
    Watching(Box<Show>),
}

/// The idea's method at work.
struct Show {
    prediction: Answer,
    demo: Demo,
    index: usize,
    frame: Frame,
    /// When the next frame comes. `None` once the learner steps by hand, and at the end.
    next_frame: Option<Duration>,
}

impl Show {
    fn go_to(&mut self, index: usize) {
        self.index = index.min(self.demo.last);
        self.frame = self.demo.frame(self.index);
        self.next_frame = None;
    }

    fn schedule_next_frame(&mut self, cx: &Context) {
        let frame_time = LONGEST_FRAME.min(LONGEST_SHOW / self.demo.last.max(1) as u32);
        if self.frame.answer.is_none() {
            self.next_frame = Some(cx.now + cx.settings.animation.scale(frame_time));
        }
    }

    fn is_idea_broken(&self) -> bool {
        let answer = self.frame.answer;
        answer.is_some_and(|answer| answer != self.demo.solved.answer())
    }
}

impl IdeaScreen {
    pub fn new(step: TutorialStep) -> Self {
        let level = step.level();
        Self {
            step,
            view: Viewport::new(&level),
            solved: Arc::new(SolvedLevel::new(level)),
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
        let Some(method) = self.step.kind.method(&self.idea().method) else {
            return;
        };
        let demo = Demo::new(self.solved.clone(), method);
        let mut show = Show {
            prediction,
            index: 0,
            frame: demo.frame(0),
            demo,
            next_frame: None,
        };
        show.schedule_next_frame(cx);
        self.phase = Phase::Watching(Box::new(show));
    }

    fn accept(&mut self, cx: &mut Context) {
        match &mut self.phase {
            Phase::Choosing => {
                self.phase = Phase::Predicting(AnswerForm::like(self.solved.answer()));
            }
            Phase::Predicting(form) => {
                let prediction = form.answer;
                self.watch(prediction, cx);
            }
            Phase::Watching(show) if show.frame.answer.is_none() => show.go_to(show.demo.last),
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

    fn draw_panel(&self, column: &mut Column) {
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
            Phase::Watching(show) => self.draw_show(column, show),
        }
    }

    fn draw_show(&self, column: &mut Column, show: &Show) {
        let Some(answer) = show.frame.answer else {
            return column.say(&show.frame.step.sentence, Tone::Text);
        };
        let ink = |is_right| if is_right { Tone::Good } else { Tone::Bad };
        let right = self.solved.answer();
        common::draw_answer_heading(column, answer);
        draw_answer(
            column,
            "You predicted",
            &aligned(show.prediction),
            Tone::Text,
        );
        draw_answer(
            column,
            "The rule gives",
            &aligned(answer),
            ink(answer == right),
        );
        draw_answer(column, "Right answer", &aligned(right), Tone::Good);
        column.gap();
        column.say(&self.idea().moral, Tone::Gold);
        if show.is_idea_broken() {
            column.aside(&show.frame.step.sentence, Tone::Text);
        }
    }
}

impl Screen for IdeaScreen {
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
            Phase::Watching(show) => {
                let accept = match show.frame.answer {
                    None => "to the end",
                    Some(_) if show.is_idea_broken() => "next step",
                    Some(_) => "another idea",
                };
                (vec![Offer::left_right("replay").in_footer()], accept)
            }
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
            (Command::Move(dir), Phase::Watching(show)) => {
                show.go_to(show.index.saturating_add_signed(dir.sign()));
            }
            _ => {}
        }
    }

    fn about(&self) -> &str {
        self.step.kind.profile().rules
    }

    fn draw(&self, page: &mut Page, area: Rect, cx: &Context) {
        let mut sheet = common::sheet(page, area);
        match self.phase {
            Phase::Choosing => sheet.say(&self.step.text().text, Tone::Text),
            _ => sheet.say(&format!("Your rule: {}.", self.idea().label), Tone::Text),
        }
        let (board, panel) = self.view.split(sheet.area, PANEL_WIDTH);
        self.draw_board(page, board, cx);
        self.draw_panel(&mut Column::new(page, panel));
    }

    fn draw_board(&self, page: &mut Page, area: Rect, _: &Context) {
        let scene = match &self.phase {
            Phase::Watching(show) => show.frame.scene(&self.solved),
            _ => Scene::opening(&self.solved.level),
        };
        self.view.draw(page, area, &scene, Pos::START);
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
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
        let Phase::Watching(show) = &mut self.phase else {
            return None;
        };
        while show.next_frame? <= cx.now {
            show.go_to(show.index + 1);
            show.schedule_next_frame(cx);
        }
        Some(show.next_frame? - cx.now)
    }
}
