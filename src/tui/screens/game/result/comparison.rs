//! The player's game and the best one in one chart.

use crate::{
    engine::{play::Game, puzzle::Chart},
    render::Tone,
    tui::{
        area::{cut_columns, row, width},
        widgets::{Column, Plot},
    },
};

/// Following best play to its end takes time.
const MOST_CHARTED_MOVES: usize = 20_000;
/// In fewer rows, the two games would look alike.
const LOWEST_PLOT: u16 = 3;
const HIGHEST_PLOT: u16 = 8;
/// The title, and a gap above and below.
const ROWS_AROUND_PLOT: u16 = 3;

/// Two games that a chart tells apart.
pub struct Comparison {
    yours: Chart,
    best: Chart,
}

impl Comparison {
    /// `None` if a chart would tell nothing, as after a perfect game.
    pub fn of(game: &Game) -> Option<Self> {
        let run = game.history.run();
        let longest = run.len().max(game.solved.solution().segments().len());
        if game.is_optimal() || longest > MOST_CHARTED_MOVES {
            return None;
        }
        let yours = game.kind().chart(&game.solved, run)?;
        let ideal = game.solved.on_solution_terms();
        let best_run: Vec<_> = ideal.best_run(ideal.start()).collect();
        let best = game.kind().chart(ideal, &best_run)?;
        (yours.heights != best.heights).then_some(Self { yours, best })
    }

    /// Draws the first moves of the player's as bars and best play as a line, if there is room.
    pub fn draw(&self, column: &mut Column, moves: usize) {
        let height = column.area.height.saturating_sub(ROWS_AROUND_PLOT);
        if height < LOWEST_PLOT {
            return;
        }
        let yours = &self.yours.heights;
        let best = &self.best.heights;
        let plot = Plot {
            slots: yours.len().max(best.len()),
            top: yours.iter().chain(best).copied().max().unwrap_or(0),
        };
        column.gap();
        column.line(self.yours.title, Tone::Dim);

        let top = format!("{} ", plot.top);
        let (axis, area) = cut_columns(column.take(height.min(HIGHEST_PLOT)), width(&top));
        column.page.write(axis, &top, Tone::Dim);
        let bottom = row(axis, axis.height - 1);
        column.page.write_right(bottom, "0 ", Tone::Dim);
        plot.draw(column.page, area, &yours[..=moves], best);
    }
}
