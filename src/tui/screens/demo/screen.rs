//! What the keys of a demo do.

use std::{sync::Arc, time::Duration};

use ratatui::layout::Rect;

use super::{
    lane::Lane,
    layout,
    question::{Marking, Question},
};
use crate::{
    engine::{Demo, Method, Quiz, SolvedLevel, Terms},
    grid::Dir,
    tui::{
        area::{cut_columns, cut_last_rows},
        background::Background,
        command::Command,
        context::Context,
        destination::{DemoSetup, Destination},
        offer::Offer,
        page::Page,
        pointer::{Gesture, Target},
        request::Request,
        screen::Screen,
        screens::terms,
        widgets::Viewport,
    },
};

/// Steps a second.
const SPEEDS: [u32; 10] = [1, 2, 4, 8, 16, 60, 300, 3000, 30_000, 300_000];
/// A demo opens at the slowest speed that ends within this many seconds.
const USUAL_SECONDS: usize = 60;
const FRAME: Duration = Duration::from_millis(33);

/// The quiz of a step, if it has one.
struct StepQuiz {
    index: usize,
    quiz: Option<Quiz>,
}

/// One or two methods on one board, at one step.
pub struct DemoScreen {
    /// One, or two in a race.
    lanes: Vec<Lane>,
    index: usize,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// While it plays: how long the current step has been shown.
    playing: Option<Duration>,
    is_quiz: bool,
    /// On a large board, finding the next question takes a while.
    next_quiz: Background<StepQuiz>,
    question: Option<Question>,
    /// What is said of the last answer.
    marking: Option<Marking>,
}

impl DemoScreen {
    /// Runs each method once, which may take long.
    pub fn new(mut setup: DemoSetup) -> Self {
        if setup.methods.is_empty() {
            setup.methods.push(setup.level.kind.default_method());
        }
        let solved = Arc::new(SolvedLevel::new(setup.level));
        let mut screen = Self {
            lanes: setup
                .methods
                .into_iter()
                .map(|method| Lane::new(solved.clone(), method))
                .collect(),
            index: 0,
            speed: 0,
            playing: None,
            is_quiz: setup.is_quiz,
            next_quiz: Background::default(),
            question: None,
            marking: None,
        };
        let is_fast_enough = |&speed: &u32| speed as usize * USUAL_SECONDS >= screen.last();
        screen.speed = SPEEDS
            .iter()
            .position(is_fast_enough)
            .unwrap_or(SPEEDS.len() - 1);
        screen.seek(setup.step);
        screen
    }

    fn solved(&self) -> &SolvedLevel {
        &self.lanes[0].demo.solved
    }

    fn is_race(&self) -> bool {
        self.lanes.len() > 1
    }

    fn methods(&self) -> Vec<&'static Method> {
        self.lanes.iter().map(|lane| lane.demo.method).collect()
    }

    fn longest_demo(&self) -> &Demo {
        let longest = self.lanes.iter().max_by_key(|lane| lane.demo.last);
        &longest.unwrap_or(&self.lanes[0]).demo
    }

    fn last(&self) -> usize {
        self.longest_demo().last
    }

    fn seek(&mut self, index: usize) {
        self.index = index.min(self.last());
        self.question = None;
        self.marking = None;
    }

    fn pause_at(&mut self, index: usize) {
        self.playing = None;
        self.seek(index);
    }

    /// In a quiz it goes one step at a time, and asks first.
    fn advance(&mut self, steps: usize, cx: &mut Context) {
        if !self.is_quiz {
            return self.seek(self.index.saturating_add(steps));
        }
        let index = self.index + 1;
        let demo = self.lanes[0].demo.clone();
        let find_quiz = move || StepQuiz {
            index,
            quiz: demo.frame(index).step.quiz,
        };
        if self.lanes[0].is_quick() {
            self.ask(find_quiz());
        } else if !self.next_quiz.is_busy() {
            cx.request(Request::Background(self.next_quiz.start(find_quiz)));
        }
    }

    /// Asks about the next step, or goes there if there is nothing to ask.
    fn ask(&mut self, next: StepQuiz) {
        if !self.is_quiz || next.index != self.index + 1 {
            return;
        }
        match next.quiz {
            Some(quiz) => {
                self.pause_at(self.index);
                self.question = Some(Question::new(quiz));
            }
            None => self.seek(next.index),
        }
    }

    fn give_answer(&mut self, choice: usize) {
        if let Some(marking) = self
            .question
            .as_ref()
            .and_then(|question| question.mark(choice))
        {
            self.seek(self.index + 1);
            self.marking = Some(marking);
        }
    }

    fn step_forward(&mut self, cx: &mut Context) {
        self.playing = None;
        self.advance(1, cx);
    }

    fn toggle_quiz(&mut self, cx: &mut Context) {
        self.is_quiz = !self.is_quiz;
        self.question = None;
        if self.is_quiz {
            self.step_forward(cx);
        }
    }

    fn toggle_play(&mut self) {
        if self.index == self.last() {
            self.seek(0);
        }
        self.playing = match self.playing {
            Some(_) => None,
            None => Some(Duration::ZERO),
        };
    }

    fn phase_starts(&self) -> impl Iterator<Item = usize> {
        let phases = self.lanes.iter().flat_map(|lane| &lane.demo.phases);
        phases.map(|phase| phase.first_step)
    }

    fn go_to_next_phase(&mut self) {
        let next = self
            .phase_starts()
            .filter(|&start| start > self.index)
            .min();
        self.pause_at(next.unwrap_or(self.index));
    }

    fn go_to_phase_before(&mut self) {
        let before = self
            .phase_starts()
            .filter(|&start| start < self.index)
            .max();
        self.pause_at(before.unwrap_or(self.index));
    }

    /// The puzzle's next method after the last lane's that no lane shows, or else that lane's own.
    fn another_method(&self) -> &'static Method {
        let shown = self.methods();
        let last = shown[shown.len() - 1];
        let all = self.solved().kind().profile().methods;
        let from_last = all
            .iter()
            .cycle()
            .skip_while(|method| method.name != last.name);
        let is_new = |method: &&Method| shown.iter().all(|shown| shown.name != method.name);
        from_last.take(all.len()).find(is_new).unwrap_or(last)
    }

    fn reopen(&self, methods: Vec<&'static Method>, terms: Terms, step: usize, cx: &mut Context) {
        let level = self.solved().level.clone().on(terms);
        let is_quiz = self.is_quiz && methods.len() == 1;
        cx.replace(Destination::Demo(DemoSetup {
            level,
            methods,
            step,
            is_quiz,
        }));
    }

    fn show_next_method(&self, cx: &mut Context) {
        let mut methods = self.methods();
        methods.pop();
        methods.push(self.another_method());
        self.reopen(methods, self.solved().terms(), 0, cx);
    }

    fn toggle_race(&self, cx: &mut Context) {
        let mut methods = vec![self.lanes[0].demo.method];
        if !self.is_race() {
            methods.push(self.another_method());
        }
        self.reopen(methods, self.solved().terms(), 0, cx);
    }

    fn run_in_question(&mut self, command: Command, cx: &mut Context) {
        let Some(question) = &mut self.question else {
            return;
        };
        match command {
            Command::Move(dir) => question.step(dir.sign()),
            Command::Type(key) => {
                let is_a_choice = question.type_key(key);
                if !is_a_choice {
                    cx.say("That is not one of the choices.");
                }
            }
            Command::Accept => {
                let choice = question.chosen;
                self.give_answer(choice);
            }
            Command::Quiz => self.toggle_quiz(cx),
            _ => self.question = None,
        }
    }

    /// Moves on if it is playing, and tells how soon the next step is due.
    fn play_on(&mut self, cx: &mut Context) -> Option<Duration> {
        let shown_for = self.playing? + cx.passed;
        let pace = Duration::from_secs(1) / SPEEDS[self.speed];
        let steps = (shown_for.as_nanos() / pace.as_nanos()) as usize;
        if steps > 0 {
            self.playing = Some(Duration::ZERO);
            self.advance(steps, cx);
        } else {
            self.playing = Some(shown_for);
        }
        if self.index == self.last() {
            self.playing = None;
        }
        Some(pace.saturating_sub(self.playing?).max(FRAME))
    }
}

impl Screen for DemoScreen {
    fn title(&self) -> String {
        let kind = self.solved().kind();
        let names: Vec<_> = self.methods().iter().map(|method| method.name).collect();
        let mut parts = vec![kind.profile().title.to_owned(), names.join(" against ")];
        // Typed terms change nothing that a method does.
        if kind
            .profile()
            .terms
            .is_some_and(|choice| !choice.listed().is_empty())
        {
            parts.extend(terms::describe(kind, self.solved().terms()));
        }
        parts.join(" · ")
    }

    fn corner(&self, _: &Context) -> String {
        let quiz = if self.is_quiz { "quiz · " } else { "" };
        let state = if self.playing.is_some() {
            "▶"
        } else {
            "paused,"
        };
        format!("{quiz}{state} {}/s", SPEEDS[self.speed])
    }

    fn offers(&self) -> Vec<Offer> {
        if self.question.is_some() {
            return Question::offers();
        }
        let mut offers = self.lanes[0].view.pan_offers();
        offers.push(
            Offer::new(
                Command::PlayOrPause,
                if self.playing.is_some() {
                    "pause"
                } else {
                    "play"
                },
            )
            .in_footer(),
        );
        offers.push(Offer::left_right("step").in_footer());
        offers.push(Offer::command_list(Command::ListCommands));
        if let Some(choice) = self.solved().kind().profile().terms
            && !choice.listed().is_empty()
        {
            offers.push(
                Offer::new(Command::NextTerms, format!("next {}", choice.name))
                    .in_footer_as(choice.name),
            );
        }
        offers.push(Offer::up_down("speed").in_footer());
        offers.push(Offer::new(Command::NextMethod, "next method").in_footer_as("method"));
        offers.push(
            Offer::new(
                Command::Race,
                if self.is_race() { "end race" } else { "race" },
            )
            .in_footer(),
        );
        if !self.is_race() {
            offers.push(
                Offer::new(
                    Command::Quiz,
                    if self.is_quiz {
                        "stop the quiz"
                    } else {
                        "quiz"
                    },
                )
                .in_footer(),
            );
        }
        offers.push(Offer::new(Command::PageDown, "next phase"));
        offers.push(Offer::new(Command::PageUp, "phase before"));
        offers.push(Offer::hidden([Command::Next, Command::Previous]));
        offers.push(Offer::new(Command::First, "start"));
        offers.push(Offer::new(Command::Last, "end"));
        offers.push(Offer::new(Command::Edit, "edit this board"));
        offers.extend(Viewport::zoom_offers());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if self.question.is_some() {
            return self.run_in_question(command, cx);
        }
        if self.lanes[0].view.run(command) {
            return;
        }
        match command {
            Command::PlayOrPause => self.toggle_play(),
            Command::Move(Dir::Right) => self.step_forward(cx),
            Command::Move(Dir::Left) => self.pause_at(self.index.saturating_sub(1)),
            Command::Move(Dir::Up) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Move(Dir::Down) => self.speed = self.speed.saturating_sub(1),
            Command::PageDown | Command::Next => self.go_to_next_phase(),
            Command::PageUp | Command::Previous => self.go_to_phase_before(),
            Command::First => self.pause_at(0),
            Command::Last => self.pause_at(self.last()),
            Command::NextTerms => {
                if let Some(terms) = terms::change(self.solved().kind(), self.solved().terms(), cx)
                {
                    self.reopen(self.methods(), terms, self.index, cx);
                }
            }
            Command::NextMethod => self.show_next_method(cx),
            Command::Race => self.toggle_race(cx),
            Command::Quiz => self.toggle_quiz(cx),
            Command::Edit => cx.open(Destination::Editor {
                level: self.solved().level.clone(),
                file: None,
            }),
            _ => {}
        }
    }

    fn about(&self) -> &str {
        self.lanes[0].demo.method.lesson
    }

    fn caption(&self, _: &Context) -> String {
        format!(
            "[ ] is the current cell and ( ) one that it reads. {} gives the lesson.",
            Command::Help
        )
    }

    fn draw(&self, page: &mut Page, area: Rect, _: &Context) {
        let (area, timeline) = cut_last_rows(area, 1);
        if let [left_lane, right_lane] = &self.lanes[..] {
            let (left, right) = cut_columns(area, area.width / 2);
            layout::draw_racing(page, left, left_lane, self.index);
            layout::draw_racing(page, right, right_lane, self.index);
        } else {
            layout::draw_single(
                page,
                area,
                &self.lanes[0],
                self.question.as_ref(),
                self.marking.as_ref(),
            );
        }
        layout::draw_timeline(page, timeline, self.longest_demo(), self.index);
    }

    fn draw_board(&self, page: &mut Page, area: Rect, _: &Context) {
        let asked = self.question.as_ref().and_then(Question::cell);
        self.lanes[0].draw_board(page, area, asked);
    }

    fn point(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        match (gesture, target) {
            (Gesture::Wheel(dir), Target::Timeline(_)) => {
                self.pause_at(self.index.saturating_add_signed(dir.sign()))
            }
            (_, Target::Timeline(share)) => {
                self.pause_at((share * self.last() as f64).round() as usize)
            }
            (Gesture::Press, Target::Item(choice)) => self.give_answer(choice),
            _ => self.lanes[0].view.point(gesture, target),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        if let Some(next) = self.next_quiz.take() {
            self.ask(next);
        }
        let wait = self.play_on(cx);
        for lane in &mut self.lanes {
            lane.show(self.index, cx);
        }
        if let [leader, follower] = &mut self.lanes[..] {
            follower.view.imitate(&leader.view);
        }
        wait
    }
}
