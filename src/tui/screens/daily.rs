//! Today's three boards, and a calendar of the days before.

use jiff::{ToSpan, civil::Date};
use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    widgets::{Row, Table},
};

use super::Screen;
use crate::{
    engine::{
        generate::ProgressMeter,
        puzzle::{Kind, Level},
        scene::Scene,
    },
    format::words::{capitalised, count},
    modes::daily::Daily,
    puzzles,
    render::Tone,
    store::{Progress, daily::streak},
    tui::{
        context::Context,
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, Page, Pen, equal_columns, preview, wrapped_index},
    },
};

const MOST_WIDTH: u16 = 156;
const MOST_HEIGHT: u16 = 36;
/// The calendar ends with this week, so that a streak is never cut at the start of a month.
const WEEKS: i32 = 5;
const DAY_WIDTH: u16 = 4;
const CALENDAR_WIDTH: u16 = 7 * DAY_WIDTH;
const CALENDAR_HEIGHT: u16 = WEEKS as u16 + 1;
const LOWER_WIDTH: u16 = 76;

/// The way into the daily boards.
pub struct DailyScreen {
    daily: Daily,
    /// One for each puzzle.
    levels: Vec<Level>,
    selected: usize,
}

impl DailyScreen {
    /// Generates the boards, which may take long.
    pub fn new(daily: Daily, puzzle: Kind, meter: &ProgressMeter) -> Result<Self, String> {
        let mut levels = Vec::new();
        for kind in puzzles::FIRST_THREE {
            levels.push(
                daily
                    .request(kind)
                    .generate(kind, meter)
                    .map_err(capitalised)?,
            );
        }
        Ok(Self {
            daily,
            levels,
            selected: puzzles::FIRST_THREE
                .iter()
                .position(|&kind| kind == puzzle)
                .unwrap_or(0),
        })
    }

    fn play(&self, cx: &mut Context) {
        cx.open(self.daily.deal(self.levels[self.selected].kind));
    }

    fn draw_card(&self, page: &mut Page, area: Rect, index: usize, progress: &Progress) {
        let level = &self.levels[index];
        let stars = self.daily.grade(level.kind, progress);
        let state = self.daily.state(level.kind, progress);
        let name = level.kind.profile().title;
        let inside = page.choice_frame(
            area,
            name,
            &format!("{stars} {state}"),
            index == self.selected,
        );
        preview(page, inside, &Scene::opening(level));
        page.target(area, Target::Item(index));
    }

    fn draw_calendar(&self, page: &mut Page, area: Rect, progress: &Progress) {
        let today = self.daily.date;
        let days_back = i32::from(today.weekday().to_monday_zero_offset()) + 7 * (WEEKS - 1);
        let first = today.saturating_sub(days_back.days());
        let mut days = Vec::new();
        for date in first.series(1.day()).take_while(|&date| date <= today) {
            let sign = day_sign(date, progress);
            let ink = if sign == ' ' { Tone::Dim } else { Tone::Gold };
            days.push(page.span(
                format!("{:>3}{sign}", date.day()),
                Pen::item(ink, date == today),
            ));
        }
        let weeks = days.chunks(7).map(|week| Row::new(week.to_vec()));
        let header = Row::new([" Mo", " Tu", " We", " Th", " Fr", " Sa", " Su"])
            .style(page.style(Tone::Dim));
        page.render(
            Table::new(weeks, [DAY_WIDTH; 7])
                .header(header)
                .column_spacing(0),
            area,
        );
    }
}

/// What the calendar puts after a day.
fn day_sign(date: Date, progress: &Progress) -> char {
    let daily = Daily { date };
    if daily.is_all_solved(progress) {
        '★'
    } else if puzzles::FIRST_THREE
        .iter()
        .any(|&kind| daily.grade(kind, progress).stars.count() > 0)
    {
        '•'
    } else {
        ' '
    }
}

impl Screen for DailyScreen {
    fn title(&self) -> String {
        format!("Daily {}", self.daily.date)
    }

    fn offers(&self) -> Vec<Offer> {
        vec![
            Offer::left_right("choose").in_footer(),
            Offer::hidden(Offer::up_down("").commands),
            Offer::new(Command::Accept, "play").in_footer(),
        ]
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(dir) => {
                self.selected = wrapped_index(self.selected, dir.sign(), self.levels.len());
            }
            _ => self.play(cx),
        }
    }

    fn about(&self) -> &str {
        "Three boards, the same for everyone today, with three tries at each. \
         A star on any of them keeps your streak.\n\n\
         A tip or a look at the solution is remembered for the day, and leaves two stars at most."
    }

    fn caption(&self, cx: &Context) -> String {
        let has_ended = |&kind: &Kind| !self.daily.is_open(kind, &cx.progress);
        if puzzles::FIRST_THREE.iter().any(has_ended) {
            self.daily.share_line(&cx.progress)
        } else {
            String::new()
        }
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let area = area.centered(Length(MOST_WIDTH), Length(MOST_HEIGHT));
        let [cards, lower] = Layout::vertical([Fill(1), Length(CALENDAR_HEIGHT)]).areas(area);
        for (index, card) in equal_columns(cards, self.levels.len())
            .into_iter()
            .enumerate()
        {
            self.draw_card(page, card, index, &cx.progress);
        }
        let lower = lower.centered_horizontally(Length(LOWER_WIDTH));
        let [calendar, words] = Layout::horizontal([Length(CALENDAR_WIDTH), Fill(1)])
            .spacing(4)
            .areas(lower);
        self.draw_calendar(page, calendar, &cx.progress);

        let mut column = Column::new(page, words);
        let days = count(streak(&cx.progress, cx.today), "day");
        column.gap();
        column.line(&format!("Your streak is {days}."), Pen::bold(Tone::Text));
        column.say("A star on any board keeps it.", Tone::Text);
        column.aside("• a star earned   ★ all three solved", Tone::Dim);
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if let (Gesture::Press, Target::Item(index)) = (gesture, target) {
            self.selected = index;
            self.play(cx);
        }
    }
}
