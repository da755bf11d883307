//! A player's figures, a tab for each puzzle.

use ratatui::{
    layout::{Constraint::Length, Flex, Layout, Margin, Rect},
    symbols::Marker,
    widgets::{Axis, Chart, Dataset, GraphType, Widget},
};

use super::{Screen, advice};
use crate::{
    engine::puzzle::Kind,
    grid::Dir,
    modes::Advice,
    puzzles,
    render::Tone,
    store::Stats,
    tui::{
        context::Context,
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, ListRow, Page, Pen, next_choice, wrapped_index},
    },
};

const TABLE_WIDTH: u16 = 34;
const TABLE_HEIGHT: u16 = 9;
/// The chart's axis runs between multiples of this.
const RATING_STEP: i64 = 100;

/// The figures of one puzzle at a time.
pub struct StatsScreen {
    puzzle: Kind,
    /// The index of the chosen piece of advice.
    chosen: usize,
}

impl StatsScreen {
    pub fn new(puzzle: Kind) -> Self {
        Self { puzzle, chosen: 0 }
    }

    fn advice(&self, cx: &Context) -> Vec<Advice> {
        Advice::for_puzzle(self.puzzle, &cx.progress, cx.today)
    }

    /// Following the chosen advice starts from the top again, since it changes the list.
    fn follow_advice(&mut self, cx: &mut Context) {
        if let Some(&chosen) = self.advice(cx).get(self.chosen) {
            advice::follow(chosen, cx);
        }
        self.chosen = 0;
    }

    fn draw_advice(&self, column: &mut Column, cx: &Context) {
        column.line("What to do next", Pen::bold(Tone::Text));
        let row = |advice: &Advice| ListRow::new(format!(" {advice}"), "");
        let rows: Vec<_> = self.advice(cx).iter().map(row).collect();
        column.list(&rows, self.chosen);
        column.gap();
    }
}

impl Screen for StatsScreen {
    fn title(&self) -> String {
        "Statistics".into()
    }

    fn offers(&self) -> Vec<Offer> {
        vec![
            Offer::left_right("puzzle").in_footer(),
            Offer::up_down("choose").in_footer(),
            Offer::new(Command::Accept, "do it").in_footer(),
        ]
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(dir @ (Dir::Left | Dir::Right)) => {
                *self = Self::new(next_choice(&puzzles::ALL, self.puzzle, dir.sign()));
            }
            Command::Move(dir) => {
                self.chosen = wrapped_index(self.chosen, dir.sign(), self.advice(cx).len());
            }
            _ => self.follow_advice(cx),
        }
    }

    fn about(&self) -> &str {
        "The rating comes from Practice: only a first try without help counts. Par in such a try on a \
         level is a first sight. A call is an answer \
         that you give there before your first move.\n\n\
         A best time is that of a three-star game. \"Caught by\" names the wrong idea that your \
         losing routes follow most often; Demos shows why it fails."
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let stats = Stats::new(&cx.progress, self.puzzle, cx.today);
        let mut column = Column::new(
            page,
            area.centered(Length(100), Length(32))
                .inner(Margin::new(2, 0)),
        );
        column.gap();
        column.tabs(
            &puzzles::ALL.map(|kind| kind.profile().title),
            puzzles::index_of(self.puzzle),
        );
        column.gap();

        let [left, right] = Layout::horizontal([TABLE_WIDTH; 2])
            .flex(Flex::SpaceBetween)
            .areas(column.take(TABLE_HEIGHT));
        let mut facts = Column::new(column.page, left);

        for (name, value) in stats.facts() {
            facts.pair(name, &value);
        }
        let mut table = Column::new(column.page, right);
        for (index, line) in stats.table().iter().enumerate() {
            table.line(line, if index == 0 { Tone::Dim } else { Tone::Text });
        }

        self.draw_advice(&mut column, cx);
        column.line("Rating over time", Pen::bold(Tone::Text));
        draw_ratings(&mut column, &stats);
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        match (gesture, target) {
            (Gesture::Press, Target::Tab(index)) => *self = Self::new(puzzles::ALL[index]),
            (Gesture::Press, Target::Item(index)) => {
                self.chosen = index;
                self.follow_advice(cx);
            }
            _ => {}
        }
    }
}

fn draw_ratings(column: &mut Column, stats: &Stats) {
    let [first, .., last] = &stats.ratings[..] else {
        column.gap();
        return column.line(
            "Play two rated games in Practice to start the chart.",
            Tone::Dim,
        );
    };
    let ratings = stats.ratings.iter().map(|point| point.rating);
    let round_down = |rating: i64| (rating.div_euclid(RATING_STEP) as f64) * RATING_STEP as f64;
    let low = round_down(ratings.clone().min().unwrap_or(0));
    let high = round_down(ratings.clone().max().unwrap_or(0)) + RATING_STEP as f64;
    let points: Vec<_> = (0..)
        .zip(ratings)
        .map(|(game, rating)| (f64::from(game), rating as f64))
        .collect();

    let theme = column.page.theme;
    let dim = theme.style(Tone::Dim, Tone::Paper);
    let line = Dataset::default()
        .marker(Marker::HalfBlock)
        .graph_type(GraphType::Line)
        .style(theme.style(Tone::Accent, Tone::Paper))
        .data(&points);
    let games = Axis::default()
        .bounds([0.0, (points.len() - 1) as f64])
        .labels([first.date.to_string(), last.date.to_string()]);
    let rating = Axis::default()
        .bounds([low, high])
        .labels([low.to_string(), high.to_string()]);
    Chart::new(vec![line])
        .x_axis(games.style(dim))
        .y_axis(rating.style(dim))
        .style(dim)
        .render(column.area, column.page.buffer);
}
