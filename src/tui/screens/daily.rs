//! A day's three boards and its twist, and a calendar from which to choose the day.

use std::time::Duration;

use jiff::{ToSpan, civil::Date};
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::Screen;
use crate::{
    engine::{
        puzzle::{Kind, Level},
        scene::Scene,
    },
    format::words::count,
    grid::Dir,
    modes::{
        daily::{Daily, DailyTwist},
        twist::NewTwist,
    },
    puzzles::FIRST_THREE,
    render::Tone,
    store::{
        Progress,
        daily::{kept_streak, streak},
    },
    tui::{
        context::{Context, Task},
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, Page, Pen, equal_columns, preview, wrapped_index},
    },
};

const MOST_WIDTH: u16 = 156;
const MOST_HEIGHT: u16 = 36;
/// The calendar ends with this week, so that a streak is never cut at the start of a month.
const WEEKS: u16 = 5;
const DAY_WIDTH: u16 = 4;
const CALENDAR_WIDTH: u16 = 7 * DAY_WIDTH;
const CALENDAR_HEIGHT: u16 = WEEKS + 1;
const LOWER_WIDTH: u16 = 76;
/// The index of the twist, which comes after the boards.
const TWIST: usize = FIRST_THREE.len();

/// The way into the daily boards.
pub struct DailyScreen {
    /// The day that was chosen in the calendar. Without one, the screen follows today.
    past_day: Option<Date>,
    shown: Day,
    selected: usize,
    is_in_calendar: bool,
}

/// What is generated for one day.
struct Day {
    date: Date,
    /// One for each puzzle, once they are ready.
    levels: Vec<Level>,
    generating: Task<Option<Vec<Level>>>,
    twist: NewTwist,
}

impl Day {
    fn new(date: Date, cx: &mut Context) -> Self {
        let daily = Daily::on(date, cx.today);
        let generating = cx.spawn(move |meter| {
            let generate = |&kind: &Kind| daily.request(kind).generate(kind, meter).ok();
            FIRST_THREE.iter().map(generate).collect()
        });
        let twist = DailyTwist { date }.twist();
        // Going through the calendar must not start a search for every day.
        if !daily.is_past {
            cx.prepare(twist.clone());
        }
        Self {
            date,
            levels: Vec::new(),
            generating,
            twist,
        }
    }
}

/// The Monday with which the calendar begins.
fn first_day(today: Date) -> Date {
    let weekday = i32::from(today.weekday().to_monday_zero_offset());
    today.saturating_sub((weekday + 7 * i32::from(WEEKS - 1)).days())
}

impl DailyScreen {
    pub fn new(puzzle: Kind, cx: &mut Context) -> Self {
        let selected = FIRST_THREE.iter().position(|&kind| kind == puzzle);
        Self {
            past_day: None,
            shown: Day::new(cx.today, cx),
            selected: selected.unwrap_or(0),
            is_in_calendar: false,
        }
    }

    fn daily(&self, cx: &Context) -> Daily {
        Daily::on(self.shown.date, cx.today)
    }

    fn daily_twist(&self) -> DailyTwist {
        let date = self.shown.date;
        DailyTwist { date }
    }

    fn play(&self, cx: &mut Context) {
        match FIRST_THREE.get(self.selected) {
            Some(&kind) => cx.open(self.daily(cx).open(kind, &cx.unfinished)),
            None => cx.open(self.daily_twist().deal(self.shown.twist.clone())),
        }
    }

    fn choose_day(&mut self, date: Date, today: Date) {
        self.past_day = (date < today).then_some(date);
    }

    /// Going up from the first week leaves the calendar.
    fn step_in_calendar(&mut self, dir: Dir, today: Date) {
        let days = dir.col_change() + 7 * dir.row_change();
        let date = self.shown.date.saturating_add((days as i32).days());
        if date >= first_day(today) {
            self.choose_day(date, today);
        } else if dir == Dir::Up {
            self.is_in_calendar = false;
        }
    }

    fn is_selected(&self, index: usize) -> bool {
        index == self.selected && !self.is_in_calendar
    }

    fn draw_card(&self, page: &mut Page, area: Rect, index: usize, cx: &Context) {
        let kind = FIRST_THREE[index];
        let grade = self.daily(cx).grade(kind, &cx.progress);
        let state = self.daily(cx).state(kind, &cx.progress);
        let score = format!("{grade} {state}");
        let inside = page.choice_frame(area, kind.profile().title, &score, self.is_selected(index));
        if let Some(level) = self.shown.levels.get(index) {
            preview(page, inside, &Scene::opening(level));
        }
        page.target(area, Target::Item(index));
    }

    fn draw_calendar(&self, page: &mut Page, area: Rect, cx: &Context) {
        let mut column = Column::new(page, area);
        column.line(" Mo  Tu  We  Th  Fr  Sa  Su", Tone::Dim);
        let mut places = Vec::new();
        for _ in 0..WEEKS {
            places.extend(
                column
                    .take(1)
                    .layout_vec(&Layout::horizontal([DAY_WIDTH; 7])),
            );
        }
        let dates = first_day(cx.today).series(1.day());
        let dates = dates.take_while(|&date| date <= cx.today);
        for (index, (date, place)) in dates.zip(places).enumerate() {
            let sign = day_sign(date, &cx.progress);
            let pen = if date != self.shown.date {
                Pen::from(if sign == ' ' { Tone::Dim } else { Tone::Gold })
            } else if self.is_in_calendar {
                Pen::lit()
            } else {
                Pen::bold(Tone::Accent)
            };
            page.write(place, &format!("{:>3}{sign}", date.day()), pen);
            page.target(place, Target::Tab(index));
        }
    }

    fn draw_words(&self, page: &mut Page, area: Rect, cx: &Context) {
        let mut column = Column::new(page, area);
        let twist = self.daily_twist();
        let puzzle = twist.kind().profile().title;
        let label = format!(
            " Twist of the day: {puzzle}  {} ",
            twist.grade(&cx.progress)
        );
        let pen = if self.is_selected(TWIST) {
            Pen::lit()
        } else {
            Pen::bold(Tone::Text).on(Tone::Card)
        };
        let button = column.take(1);
        column.page.write(button, &label, pen);
        column.page.target(button, Target::Item(TWIST));

        let streak = streak(&cx.progress, cx.today);
        let days = count(streak, "day");
        let effect = if streak == 0 {
            "starts one"
        } else {
            "keeps it"
        };
        column.gap();
        column.line(&format!("Your streak is {days}."), Pen::bold(Tone::Text));
        column.line(
            &format!("A star on any of today's boards {effect}."),
            Tone::Text,
        );
        column.aside("• a star  ★ all three solved  ∘ played late", Tone::Dim);
    }
}

/// What the calendar puts after a day.
fn day_sign(date: Date, progress: &Progress) -> char {
    let daily = Daily::on(date, date);
    let has_star = |&kind: &Kind| daily.grade(kind, progress).stars.count() > 0;
    if !FIRST_THREE.iter().any(has_star) {
        ' '
    } else if !kept_streak(progress, date) {
        '∘'
    } else if daily.is_all_solved(progress) {
        '★'
    } else {
        '•'
    }
}

impl Screen for DailyScreen {
    fn title(&self) -> String {
        format!("Daily {}", self.shown.date)
    }

    fn offers(&self) -> Vec<Offer> {
        if self.is_in_calendar {
            return vec![
                Offer::arrows("choose a day").in_footer(),
                Offer::new(Command::Accept, "its boards").in_footer(),
                Offer::hidden([Command::Dismiss]),
            ];
        }
        vec![
            Offer::left_right("choose").in_footer(),
            Offer::group([Command::Move(Dir::Down)], "past days").in_footer(),
            Offer::new(Command::Accept, "play").in_footer(),
        ]
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(dir) if self.is_in_calendar => self.step_in_calendar(dir, cx.today),
            _ if self.is_in_calendar => self.is_in_calendar = false,
            Command::Move(Dir::Down) => self.is_in_calendar = true,
            Command::Move(dir) => {
                self.selected = wrapped_index(self.selected, dir.sign(), TWIST + 1);
            }
            _ => self.play(cx),
        }
    }

    fn about(&self) -> &str {
        "Three boards and a twist, the same for everyone today. Each board gives three tries, and a \
         star on any of them keeps your streak.\n\n\
         Choose an earlier day in the calendar to play its boards. They earn stars, but do not mend \
         a streak."
    }

    fn caption(&self, cx: &Context) -> String {
        let daily = self.daily(cx);
        let has_ended = |&kind: &Kind| !daily.is_open(kind, &cx.progress);
        if daily.is_past {
            "A past day's boards earn stars, but do not count for your streak.".into()
        } else if FIRST_THREE.iter().any(has_ended) {
            daily.share_line(&cx.progress)
        } else {
            String::new()
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        let date = self.past_day.unwrap_or(cx.today);
        if date != self.shown.date {
            self.shown = Day::new(date, cx);
        }
        if let Some(levels) = self.shown.generating.take().flatten() {
            self.shown.levels = levels;
        }
        None
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let area = area.centered(Length(MOST_WIDTH), Length(MOST_HEIGHT));
        let [cards, lower] = Layout::vertical([Fill(1), Length(CALENDAR_HEIGHT)]).areas(area);
        for (index, card) in equal_columns(cards, FIRST_THREE.len())
            .into_iter()
            .enumerate()
        {
            self.draw_card(page, card, index, cx);
        }
        let lower = lower.centered_horizontally(Length(LOWER_WIDTH));
        let [calendar, words] = Layout::horizontal([Length(CALENDAR_WIDTH), Fill(1)])
            .spacing(4)
            .areas(lower);
        self.draw_calendar(page, calendar, cx);
        self.draw_words(page, words, cx);
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        match (gesture, target) {
            (Gesture::Press, Target::Item(index)) => {
                self.selected = index;
                self.is_in_calendar = false;
                self.play(cx);
            }
            (Gesture::Press, Target::Tab(day)) => {
                let date = first_day(cx.today).saturating_add((day as i32).days());
                self.choose_day(date, cx.today);
            }
            _ => {}
        }
    }
}
