use ratatui::{
    layout::{Margin, Rect},
    symbols::Marker,
    widgets::{Axis, Chart, Dataset, GraphType, Widget},
};

use crate::{
    puzzles,
    render::Tone,
    store::Stats,
    tui::{
        context::Context,
        input::Gesture,
        keys::{Binding, Keys, turn},
        page::{Page, Pen, Target, centred, cut_columns, cut_rows},
        screen::Screen,
        widgets::Column,
    },
};

pub struct StatsPage {
    pub puzzle: usize,
}

impl Screen for StatsPage {
    fn heading(&self, _: &Context) -> [String; 2] {
        ["Statistics".into(), String::new()]
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = Keys::<Self>::new();
        keys.across("puzzle", |page, by, _| {
            page.puzzle = turn(page.puzzle, by, puzzles::ALL.len())
        })
        .footer();
        keys.done()
    }

    fn about(&self) -> &str {
        "The rating comes from practice: only a first, unaided try counts.\n\n\
         A best time is that of a three-star game. \"Caught by\" names the tempting method that most often plays your losing routes; Demos shows why it fails."
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let stats = Stats::new(&cx.progress, puzzles::ALL[self.puzzle], cx.today);
        let mut column = Column::new(page, centred(area, 100, 32).inner(Margin::new(2, 0)));
        column
            .gap()
            .tabs(&puzzles::ALL.map(|kind| kind.profile().title), self.puzzle)
            .gap();
        let (area, rest) = cut_rows(column.area, 8);
        let (left, right) = cut_columns(area, area.width.saturating_sub(34));
        let mut facts = Column::new(
            page,
            Rect {
                width: left.width.saturating_sub(2),
                ..left
            },
        );
        stats
            .facts()
            .iter()
            .fold(facts.gap(), |column, (name, value)| {
                column.pair(name, value)
            });
        let mut table = Column::new(page, right);
        (0..).zip(stats.table()).for_each(|(index, line)| {
            table.line(&line, if index == 0 { Tone::Dim } else { Tone::Text })
        });
        let mut below = Column::new(page, rest);
        below.line("Rating over time", Pen::bold(Tone::Text));
        match &stats.ratings[..] {
            [first, .., last] => chart(
                below.page,
                below.area,
                &stats,
                [first.date, last.date].map(|date| date.to_string()),
            ),
            _ => below.gap().line(
                "Play two rated games in Practice to start the chart.",
                Tone::Dim,
            ),
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        if let (Gesture::Press, Target::Tab(puzzle)) = (gesture, target) {
            self.puzzle = puzzle;
        }
    }
}

fn chart(page: &mut Page, area: Rect, stats: &Stats, dates: [String; 2]) {
    let points: Vec<_> = (0..)
        .zip(&stats.ratings)
        .map(|(solved, point)| (f64::from(solved), point.rating as f64))
        .collect();
    let (low, high) = points
        .iter()
        .fold((f64::MAX, f64::MIN), |(low, high), &(_, rating)| {
            (low.min(rating), high.max(rating))
        });
    let bounds = [
        (low / 100.0).floor() * 100.0,
        (high / 100.0).floor() * 100.0 + 100.0,
    ];
    let (line, dim) = (
        page.theme.style(Tone::Accent, Tone::Paper),
        page.theme.style(Tone::Dim, Tone::Paper),
    );
    Chart::new(vec![
        Dataset::default()
            .marker(Marker::HalfBlock)
            .graph_type(GraphType::Line)
            .style(line)
            .data(&points),
    ])
    .x_axis(
        Axis::default()
            .bounds([0.0, (points.len() - 1) as f64])
            .labels(dates)
            .style(dim),
    )
    .y_axis(
        Axis::default()
            .bounds(bounds)
            .labels(bounds.map(|bound| bound.to_string()))
            .style(dim),
    )
    .style(dim)
    .render(area, page.buffer);
}
