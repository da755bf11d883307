//! What the keys of a demo do.

use std::time::Duration;

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use super::{
    lanes::Lanes,
    offers::{self, NextStep},
    playback::Playback,
    quiz::{QuizRound, Stage},
    race_layout, single_layout, switching,
};
use crate::{
    engine::{puzzle::SolvedLevel, teach::QuizStep},
    grid::Dir,
    tui::{
        context::{Context, DemoSetup, Destination, Task},
        input::{Command, Gesture, Offer, Target},
        screens::{Screen, terms},
        widgets::Page,
    },
};

/// Wider sentences are hard to read.
const WIDEST_TEXT: u16 = 140;

/// One or two methods on one board, at one time.
pub struct DemoScreen {
    lanes: Lanes,
    lessons: String,
    playback: Playback,
    /// Whether Enter opens the list of commands.
    is_on_more: bool,
    /// On a large board, finding the questions takes a while.
    questions: Task<Vec<QuizStep>>,
    quiz: Option<QuizRound>,
}

impl DemoScreen {
    /// Runs each method once, which may take long.
    pub fn new(setup: DemoSetup) -> Self {
        let lanes = Lanes::new(SolvedLevel::new(setup.level), &setup.methods);
        Self {
            lessons: lanes.lessons(),
            playback: Playback::new(setup.step, lanes.end()),
            is_on_more: false,
            questions: Task::default(),
            quiz: None,
            lanes,
        }
    }

    fn run_while_watching(&mut self, command: Command, cx: &mut Context) {
        let was_on_more = std::mem::take(&mut self.is_on_more);
        let time = self.playback.time;
        let is_at_end = self.playback.is_at_end();
        match command {
            Command::Accept if is_at_end => self.go_on(cx),
            Command::Move(Dir::Up) if is_at_end => self.is_on_more = true,
            Command::Move(Dir::Down) if was_on_more => {}
            Command::PlayOrPause | Command::Accept => self.playback.play_or_pause(),
            Command::Move(Dir::Right) => self.playback.pause_at(self.lanes.time_after(time)),
            Command::Move(Dir::Left) => self.playback.pause_at(self.lanes.time_before(time)),
            Command::Move(Dir::Up) => self.playback.go_faster(),
            Command::Move(Dir::Down) => self.playback.go_slower(),
            Command::PageDown | Command::Next => self.go_to_next_phase(),
            Command::PageUp | Command::Previous => self.go_to_phase_before(),
            Command::First => self.playback.pause_at(0),
            Command::Last => self.playback.pause_at(self.lanes.end()),
            Command::NextTerms => {
                let solved = self.lanes.solved();
                if let Some(terms) = terms::change(solved.kind(), solved.terms(), cx) {
                    reopen(switching::on_terms(&self.lanes, terms, time), cx);
                }
            }
            Command::NextMethod => reopen(switching::with_next_method(&self.lanes), cx),
            Command::Race => reopen(switching::with_race_toggled(&self.lanes), cx),
            Command::Quiz => self.find_questions(cx),
            Command::Edit => cx.open(Destination::Editor {
                level: self.lanes.solved().level.clone(),
                file: None,
            }),
            _ => {}
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        match NextStep::after(&self.lanes) {
            NextStep::SeeItFail => reopen(switching::on_defeating_board(&self.lanes), cx),
            NextStep::WatchRightMethod => reopen(switching::with_default_method(&self.lanes), cx),
            NextStep::TakeQuiz => self.find_questions(cx),
            NextStep::RaceAgain => self.playback.play_or_pause(),
        }
    }

    fn go_to_next_phase(&mut self) {
        let time = self.playback.time;
        let starts = self.lanes.phase_starts().into_iter();
        let next = starts.filter(|&start| start > time).min();
        self.playback.pause_at(next.unwrap_or(time));
    }

    fn go_to_phase_before(&mut self) {
        let time = self.playback.time;
        let starts = self.lanes.phase_starts().into_iter();
        let before = starts.filter(|&start| start < time).max();
        self.playback.pause_at(before.unwrap_or(time));
    }

    fn find_questions(&mut self, cx: &mut Context) {
        let demo = self.lanes.first.demo.clone();
        self.questions = cx.wait_for("Finding questions", move |_| demo.questions());
    }

    fn start_quiz(&mut self, questions: Vec<QuizStep>, cx: &mut Context) {
        self.quiz = QuizRound::new(questions);
        if self.quiz.is_none() {
            cx.say("There is nothing to ask on this board.");
        }
    }

    fn run_in_quiz(&mut self, command: Command, cx: &mut Context) {
        let Some(quiz) = &mut self.quiz else {
            return;
        };
        match (&mut quiz.stage, command) {
            (Stage::Asking(question), Command::Move(dir)) => question.step(dir.sign()),
            (Stage::Asking(question), Command::Type(key)) => {
                let is_a_choice = question.type_key(key);
                if !is_a_choice {
                    cx.say("That is not one of the choices.");
                }
            }
            (Stage::Asking(question), Command::Accept) => {
                let choice = question.chosen;
                quiz.give_answer(choice);
            }
            (Stage::Answered(_), Command::Accept) => quiz.go_on(),
            (Stage::Score, _) => {
                self.quiz = None;
                self.playback.pause_at(0);
            }
            _ => self.quiz = None,
        }
    }

    fn is_asking(&self) -> bool {
        self.quiz.as_ref().and_then(QuizRound::question).is_some()
    }
}

fn reopen(setup: DemoSetup, cx: &mut Context) {
    cx.replace(Destination::Demo(setup));
}

impl Screen for DemoScreen {
    fn title(&self) -> String {
        let solved = self.lanes.solved();
        let kind = solved.kind();
        let methods = self.lanes.methods();
        let names: Vec<_> = methods.iter().map(|method| method.name).collect();
        let mut parts = vec![kind.profile().title.to_owned(), names.join(" against ")];
        // Typed terms change nothing that a method does.
        let choice = kind.profile().terms;
        if choice.is_some_and(|choice| !choice.listed().is_empty()) {
            parts.extend(terms::describe(kind, solved.terms()));
        }
        parts.join(" · ")
    }

    fn corner(&self, _: &Context) -> String {
        let speed = self.playback.speed();
        if self.quiz.is_some() {
            "quiz".into()
        } else if self.playback.is_playing() {
            format!("▶ {speed}/s")
        } else {
            format!("paused, {speed}/s")
        }
    }

    fn offers(&self) -> Vec<Offer> {
        match &self.quiz {
            Some(quiz) => quiz.offers(),
            None => offers::while_watching(&self.lanes, &self.playback, self.is_on_more),
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if self.quiz.is_some() {
            self.run_in_quiz(command, cx);
        } else if !self.lanes.first.view.run(command) {
            self.run_while_watching(command, cx);
        }
    }

    /// A lesson would answer the open question.
    fn about(&self) -> &str {
        if self.is_asking() { "" } else { &self.lessons }
    }

    fn caption(&self, _: &Context) -> String {
        let help = Command::Help;
        if self.is_asking() {
            "The pseudocode comes back when you have answered.".into()
        } else if self.is_on_more {
            format!("{} lists all the commands.", Command::ListCommands)
        } else if self.lanes.is_race() {
            format!(
                "A unit of work is one cell, neighbour or comparison. {help} gives both lessons."
            )
        } else {
            format!("[ ] is the current cell and ( ) one that it reads. {help} gives the lesson.")
        }
    }

    fn draw(&mut self, page: &mut Page, area: Rect, _: &Context) {
        let text = area
            .centered_horizontally(Length(WIDEST_TEXT))
            .inner(Margin::new(1, 0));
        let above_track = Layout::vertical([Fill(1), Length(1)]);
        let [text, track] = above_track.areas(text);
        let [area, _] = above_track.areas(area);
        let first = &mut self.lanes.first;
        match &mut self.lanes.second {
            Some(second) => race_layout::draw(page, area, first, second),
            None => single_layout::draw(page, area, text, first, self.quiz.as_ref()),
        }
        self.playback.draw_timeline(page, track, &self.lanes);
    }

    fn draw_board(&mut self, page: &mut Page, area: Rect, _: &Context) {
        let question = self.quiz.as_ref().and_then(QuizRound::question);
        self.lanes.first.draw_board(page, area, question);
    }

    fn point(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        match (&mut self.quiz, gesture, target) {
            (Some(quiz), Gesture::Press, Target::Item(choice)) => quiz.give_answer(choice),
            (Some(_), _, Target::Timeline(_)) => {}
            (None, Gesture::Wheel(dir), Target::Timeline(_)) => {
                let time = self.playback.time.saturating_add_signed(dir.sign());
                self.playback.pause_at(time);
            }
            (None, _, Target::Timeline(share)) => {
                let time = (share * self.lanes.end() as f64).round() as usize;
                self.playback.pause_at(time);
            }
            _ => self.lanes.first.view.point(gesture, target),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        if let Some(questions) = self.questions.take() {
            self.start_quiz(questions, cx);
        }
        if let Some(quiz) = &self.quiz {
            self.playback.pause_at(quiz.frame(self.lanes.end()));
        }
        let wait = self.playback.play_on(cx.passed);
        self.lanes.show(self.playback.time, cx);
        wait
    }
}
