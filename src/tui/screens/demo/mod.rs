//! A method at work, or two in a race.

mod catalogue;
mod lane;
mod question;
mod stage;

use std::{sync::Arc, time::Duration};

use ratatui::layout::Rect;

pub use catalogue::{catalogue, lesson};

use super::editor::Editor;
use crate::{
    engine::{Level, Method, SolvedLevel, Terms},
    tui::{
        context::{Context, Place},
        input::{Gesture, Key},
        keys::{Binding, Keys},
        page::{Page, Target},
        screen::Screen,
        widgets::Viewport,
    },
};
use lane::Lane;
use question::Question;

/// Steps a second.
const SPEEDS: [u32; 10] = [1, 2, 4, 8, 16, 60, 300, 3000, 30_000, 300_000];
const FRAME: Duration = Duration::from_millis(33);

pub struct DemoScreen {
    /// One, or two in a race.
    lanes: Vec<Lane>,
    index: usize,
    speed: usize,
    /// While it plays: how long the current step has been shown.
    playing: Option<Duration>,
    quizzing: bool,
    question: Option<Question>,
    /// Whether the last answer was right, and what to say of it.
    marking: Option<(bool, String)>,
}

impl DemoScreen {
    /// Without methods, it shows the puzzle's default.
    pub fn open(level: Level, methods: Vec<&'static Method>, place: Place, cx: &mut Context) {
        cx.open(place, "Solving", move |_| Ok(Self::new(level, methods)));
    }

    fn new(level: Level, mut methods: Vec<&'static Method>) -> Self {
        methods.extend(methods.is_empty().then(|| level.kind.default_method()));
        let solved = Arc::new(SolvedLevel::new(level));
        let lanes: Vec<_> = methods
            .into_iter()
            .map(|method| Lane::new(solved.clone(), method))
            .collect();
        let mut theatre = Self {
            lanes,
            index: 0,
            speed: 0,
            playing: None,
            quizzing: false,
            question: None,
            marking: None,
        };
        // Fast enough to end within about a minute.
        theatre.speed = SPEEDS
            .iter()
            .position(|&speed| speed as usize * 60 >= theatre.last())
            .unwrap_or(SPEEDS.len() - 1);
        theatre
    }

    fn solved(&self) -> &SolvedLevel {
        &self.lanes[0].demo.solved
    }

    fn last(&self) -> usize {
        self.lanes
            .iter()
            .map(|lane| lane.demo.last)
            .max()
            .unwrap_or(0)
    }

    fn seek(&mut self, index: usize) {
        (self.index, self.question, self.marking) = (index.min(self.last()), None, None);
    }

    fn jump(&mut self, index: usize) {
        self.playing = None;
        self.seek(index);
    }

    fn advance(&mut self, steps: usize) {
        match self
            .quizzing
            .then(|| Question::about(self.lanes[0].demo.frame(self.index + 1).step))
        {
            Some(Some(question)) => {
                (self.question, self.playing, self.marking) = (Some(question), None, None)
            }
            Some(None) => self.seek(self.index + 1),
            None => self.seek(self.index.saturating_add(steps)),
        }
    }

    fn step(&mut self, by: isize, _: &mut Context) {
        self.playing = None;
        if by > 0 {
            self.advance(1)
        } else {
            self.seek(self.index.saturating_sub(1))
        }
    }

    fn answer(&mut self, choice: usize) {
        if let Some(marking) = self
            .question
            .as_ref()
            .and_then(|question| question.mark(choice))
        {
            self.seek(self.index + 1);
            self.marking = Some(marking);
        }
    }

    fn toggle_quiz(&mut self, cx: &mut Context) {
        self.quizzing ^= true;
        if self.quizzing {
            self.step(1, cx);
        }
    }

    fn phase(&mut self, by: isize, _: &mut Context) {
        let starts = self
            .lanes
            .iter()
            .flat_map(|lane| &lane.demo.phases)
            .map(|phase| phase.first_step);
        let start = if by > 0 {
            starts.filter(|&first| first > self.index).min()
        } else {
            starts.filter(|&first| first < self.index).max()
        };
        self.jump(start.unwrap_or(self.index));
    }

    fn toggle_play(&mut self, _: &mut Context) {
        if self.index == self.last() {
            self.seek(0);
        }
        self.playing = self.playing.xor(Some(Duration::ZERO));
    }

    fn methods(&self) -> Vec<&'static Method> {
        self.lanes.iter().map(|lane| lane.demo.method).collect()
    }

    /// The method after the last lane's, other than the first lane's in a race.
    fn another_method(&self, racing: bool) -> &'static Method {
        let (all, shown) = (self.solved().level.kind.profile().methods, self.methods());
        let after = all
            .iter()
            .cycle()
            .skip_while(|method| method.name != shown[shown.len() - 1].name)
            .skip(1);
        after
            .take(all.len())
            .find(|method| !racing || method.name != shown[0].name)
            .unwrap_or(shown[0])
    }

    /// Shows other methods or other terms, at step `index`.
    fn reopen(&self, methods: Vec<&'static Method>, terms: Terms, index: usize, cx: &mut Context) {
        let (level, quizzing) = (
            self.solved().level.clone().on(terms),
            self.quizzing && methods.len() == 1,
        );
        cx.open(Place::Instead, "Solving", move |_| {
            let mut theatre = Self {
                quizzing,
                ..Self::new(level, methods)
            };
            theatre.seek(index);
            Ok(theatre)
        });
    }
}

impl Screen for DemoScreen {
    fn heading(&self, _: &Context) -> [String; 2] {
        let (solved, names) = (
            self.solved(),
            self.methods()
                .iter()
                .map(|method| method.name)
                .collect::<Vec<_>>()
                .join(" against "),
        );
        let goal = solved
            .terms()
            .goal()
            .map(|goal| format!(" · goal: {goal}"))
            .unwrap_or_default();
        let state = format!(
            "{}{} {}/s",
            if self.quizzing { "quiz · " } else { "" },
            if self.playing.is_some() {
                "▶"
            } else {
                "paused,"
            },
            SPEEDS[self.speed]
        );
        [
            format!("{} · {names}{goal}", solved.level.kind.profile().title),
            state,
        ]
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let (mut keys, methods, terms) =
            (Keys::<Self>::new(), self.methods(), self.solved().terms());
        if let Some(question) = &self.question {
            question.keys(&mut keys);
            return keys.done();
        }
        let (first, is_race) = (methods[0], methods.len() > 1);
        self.lanes[0]
            .view
            .pan_keys(&mut keys, |theatre| &mut theatre.lanes[0].view);
        keys.bind(
            ' ',
            if self.playing.is_some() {
                "pause"
            } else {
                "play"
            },
            Self::toggle_play,
        )
        .footer();
        keys.across("step", Self::step).footer().more(Key::Enter);
        if let Some(next) = self
            .solved()
            .kind()
            .profile()
            .terms
            .and_then(|choice| choice.after(terms))
        {
            keys.bind('g', "next goal", move |theatre, cx| {
                theatre.reopen(methods, next, theatre.index, cx)
            })
            .briefly("goal");
        }
        keys.along("speed", |theatre, by, _| {
            theatre.speed = theatre
                .speed
                .saturating_add_signed(-by)
                .min(SPEEDS.len() - 1)
        })
        .footer();
        let shown = [is_race.then_some(first), Some(self.another_method(is_race))]
            .into_iter()
            .flatten()
            .collect();
        keys.bind('m', "next method", move |theatre, cx| {
            theatre.reopen(shown, terms, 0, cx)
        })
        .briefly("method");
        let raced = [Some(first), (!is_race).then(|| self.another_method(true))]
            .into_iter()
            .flatten()
            .collect();
        keys.bind(
            'x',
            if is_race { "end race" } else { "race" },
            move |theatre, cx| theatre.reopen(raced, terms, 0, cx),
        )
        .footer();
        if !is_race {
            keys.bind(
                'z',
                if self.quizzing {
                    "stop the quiz"
                } else {
                    "quiz"
                },
                Self::toggle_quiz,
            )
            .footer();
        }
        keys.bind(Key::PageDown, "next phase", |theatre, cx| {
            theatre.phase(1, cx)
        })
        .bind(Key::PageUp, "phase before", |theatre, cx| {
            theatre.phase(-1, cx)
        });
        keys.group("", "", [(Key::Tab, 1), (Key::BackTab, -1)], Self::phase);
        keys.bind(Key::Home, "start", |theatre, _| theatre.jump(0))
            .bind(Key::End, "end", |theatre, _| theatre.jump(usize::MAX));
        keys.bind('e', "edit this board", |theatre, cx| {
            cx.push(Editor::new(theatre.solved().level.clone(), None))
        });
        Viewport::zoom_keys(&mut keys, ['+'.into(), '-'.into()], |theatre| {
            &mut theatre.lanes[0].view
        });
        keys.done()
    }

    fn about(&self) -> &str {
        self.lanes[0].demo.method.lesson
    }

    fn caption(&self, _: &Context) -> &str {
        "[ ] is the current cell and ( ) one that it reads. ? gives the lesson."
    }

    fn draw(&mut self, page: &mut Page, area: Rect, _: &Context) {
        self.draw_stage(page, area);
    }

    fn draw_board(&mut self, page: &mut Page, area: Rect, _: &Context) {
        self.lanes[0].draw_board(page, area, self.index, None);
    }

    fn point(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        match (gesture, target) {
            (Gesture::Wheel(dir), Target::Timeline(_)) => {
                self.jump(self.index.saturating_add_signed(dir.sign()))
            }
            (_, Target::Timeline(share)) => {
                self.jump((share * self.last() as f64).round() as usize)
            }
            (Gesture::Press, Target::Item(choice)) => self.answer(choice),
            _ => self.lanes[0].view.point(gesture, target),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        let (shown, pace) = (
            self.playing? + cx.passed,
            Duration::from_secs(1) / SPEEDS[self.speed],
        );
        let steps = (shown.as_nanos() / pace.as_nanos()) as usize;
        self.playing = Some(if steps > 0 { Duration::ZERO } else { shown });
        if steps > 0 {
            self.advance(steps);
        }
        self.playing = self.playing.filter(|_| self.index < self.last());
        self.playing
            .map(|shown| pace.saturating_sub(shown).max(FRAME))
    }
}
