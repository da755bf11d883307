//! What stands beside a finished game.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout,
    },
    widgets::Sparkline,
};

use super::{common::draw_match, replay::Replay, rival};
use crate::{
    engine::{
        play::{Game, Seats},
        puzzle::{Chart, Side},
        scene::Stroke,
    },
    format::words::clock,
    modes::{Fall, ScoredGame},
    render::Tone,
    store::Grade,
    tui::widgets::{Column, Minimap, Overlay, Pen, draw_stars},
};

/// From this many rows on, there is room for large stars as well as a mistake.
const ROOMY: u16 = 24;
/// In fewer, the lesson needs their room.
const LEAST_ROWS_FOR_STARS: u16 = 14;

/// What the panel is drawn from.
pub struct ResultPanel<'a> {
    pub replay: Replay<'a>,
    pub overlay: Overlay,
    pub comparison: Option<&'a Comparison>,
    pub fall_on_call: Option<&'a Fall>,
    /// Empty if it stands above the board.
    pub lesson: &'a str,
    /// How far the solution has drawn itself, from 0 to 1.
    pub progress: f64,
}

impl ResultPanel<'_> {
    fn scored(&self) -> &ScoredGame {
        &self.replay.finished.scored
    }

    fn game(&self) -> &Game {
        self.replay.game()
    }

    pub fn draw(&self, column: &mut Column, minimap: Minimap) {
        let finished = self.replay.finished;
        let is_summary = self.replay.cursor.is_none();
        self.draw_stars(column);
        self.draw_headline(column);
        self.draw_figures(column);
        self.replay.draw_verdict(column);
        if is_summary && !self.lesson.is_empty() && column.area.height > 1 {
            column.gap();
            column.centred_text(self.lesson, Tone::Gold);
        }
        if is_summary && let Some(temptation) = finished.review.temptation {
            column.aside(temptation.flaw, Tone::Accent);
        }
        minimap.draw(column);
        let crown = self
            .game()
            .is_a_solution()
            .then_some("your route: none is better");
        self.overlay.explain(column, &self.game().solved, crown);
        self.explain_trails(column);
        if let Some(comparison) = self.comparison {
            comparison.draw(column, self.replay.moves_shown());
        }
        if is_summary && self.game().summary().scores().is_none() {
            let solved = &self.game().solved;
            let answer = solved.answer().in_words(solved.player(Side::Hero));
            column.aside(&answer, Tone::Dim);
        }
        if is_summary {
            rival::draw_last_word(column, self.game());
        }
    }

    /// Says whose line is whose, unless the best route has covered them.
    fn explain_trails(&self, column: &mut Column) {
        let profile = self.game().kind().profile();
        // On numbered cards both sides leave the same trail.
        match profile.rival.filter(|_| !profile.has_numbered_cards()) {
            Some(rival) if column.area.height >= 2 => {
                column.key("═══", Tone::Trail, &format!("{}'s moves", profile.hero));
                column.key("┅┅┅", Tone::Rival, &format!("{rival}'s moves"));
            }
            Some(_) => {}
            None if self.overlay.shows_solution && self.game().is_a_solution() => {}
            None => column.route_key(self.game().kind(), Stroke::Trail, "your game"),
        }
    }

    fn draw_stars(&self, column: &mut Column) {
        let scored = self.scored();
        let least_rows = if self.game().is_optimal() {
            LEAST_ROWS_FOR_STARS
        } else {
            ROOMY
        };
        if scored.earns_stars() && column.area.height >= least_rows {
            draw_stars(column, scored.stars(), self.progress);
        }
    }

    fn draw_headline(&self, column: &mut Column) {
        let game = self.game();
        let scored = self.scored();
        if game.seats == Seats::TwoPlayers {
            let winner = game.solved.player(game.winner());
            column.centred_line(&format!("{winner} wins the round"), Pen::bold(Tone::Gold));
            column.centred_line(game.headline(), Tone::Text);
            draw_match(column, scored);
        } else if game.is_optimal() && scored.is_call_right() == Some(false) {
            column.centred_text("Right play, wrong call", Pen::bold(Tone::Text));
        } else if game.is_optimal() && game.is_human(Side::Hero) {
            column.centred_line(&format!("✦ {} ✦", game.headline()), Pen::bold(Tone::Gold));
        } else {
            column.centred_line(game.headline(), Pen::bold(Tone::Text));
        }
    }

    fn draw_figures(&self, column: &mut Column) {
        let scored = self.scored();
        let time = clock(scored.time.as_millis() as u64);
        match self.game().summary().scores() {
            Some(scores) => {
                column.centred_text(&format!("{scores}  {time}"), Pen::bold(Tone::Text))
            }
            None => column.centred_line(&format!("Time {time}"), Tone::Text),
        }
        if scored.earns_stars() && scored.grade().is_first_sight {
            column.centred_line(
                &format!("{} At first sight", Grade::FIRST_SIGHT),
                Tone::Gold,
            );
        }
        if let Some(call) = &scored.call {
            match scored.is_call_right() {
                Some(true) => column.say(&format!("Your call, {call}, was right."), Tone::Good),
                _ => column.say(&format!("Your call, {call}, was wrong."), Tone::Bad),
            }
        }
        if let Some(fall) = self.fall_on_call {
            column.say(&fall.sentence, Tone::Text);
        }
        if let Some(note) = &self.replay.finished.note {
            column.centred_text(note, Tone::Accent);
        }
    }
}

/// Following best play to its end takes time.
const MOST_CHARTED_MOVES: usize = 20_000;
/// The rows of each game's bars. In fewer, the two games would look alike.
const LOWEST_BARS: u16 = 2;
const HIGHEST_BARS: u16 = 4;
/// The title, and a gap above and below.
const ROWS_AROUND_BARS: u16 = 3;
const WIDEST_BAR: usize = 4;
const NAME_WIDTH: u16 = 6;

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

    /// Draws the first moves of the player's game above best play, on one scale, if there is room.
    pub fn draw(&self, column: &mut Column, moves: usize) {
        let height = column.area.height.saturating_sub(ROWS_AROUND_BARS) / 2;
        if height < LOWEST_BARS {
            return;
        }
        let yours = &self.yours.heights;
        let best = &self.best.heights;
        let slots = yours.len().max(best.len());
        let top = yours.iter().chain(best).copied().max().unwrap_or(0);
        // Bars only go up, so where a value is below 0 they all start from the lowest.
        let floor = yours.iter().chain(best).copied().fold(0, i64::min);
        column.gap();
        column.line(self.yours.title, Tone::Dim);
        for (name, values, ink) in [
            ("Yours", &yours[..=moves], Tone::Trail),
            ("Best", &best[..], Tone::Best),
        ] {
            let rows = column.take(height.min(HIGHEST_BARS));
            let [left, bars] = Layout::horizontal([Length(NAME_WIDTH), Fill(1)]).areas(rows);
            if let Some(last_row) = left.rows().next_back() {
                column.page.write(last_row, name, Tone::Dim);
            }
            let sparkline = Sparkline::default()
                .data(stretched(values, floor, slots, bars.width))
                .max(top.abs_diff(floor).max(1))
                .style(column.page.style(ink));
            column.page.render(sparkline, bars);
        }
    }
}

/// The height above `floor` for each column of a chart that has room for so many `slots`. A short game gets wide bars, and a
/// long one skips some moves.
fn stretched(values: &[i64], floor: i64, slots: usize, width: u16) -> Vec<u64> {
    let width = usize::from(width);
    let columns = match width / slots.max(1) {
        0 => width,
        per_value => per_value.min(WIDEST_BAR) * slots,
    };
    let shown = (0..columns).filter_map(|x| values.get(x * slots / columns));
    shown.map(|&value| value.abs_diff(floor)).collect()
}
