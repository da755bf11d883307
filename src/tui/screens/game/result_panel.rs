//! What stands beside a finished game.

use super::common::draw_match;
use crate::{
    engine::{Game, Mistake, Scene, Seats, Side},
    format::words::{clock, count},
    grid::Dir,
    modes::Fall,
    render::Tone,
    tui::{
        area::{cut_columns, row},
        destination::FinishedGame,
        page::Pen,
        widgets::{Bars, Column, Overlay},
    },
};

/// The chart is worked out for every frame.
const MOST_CHARTED_MOVES: usize = 20_000;
const HIGHEST_CHART: u16 = 3;
const CHART_LABEL_WIDTH: u16 = 6;
/// These take turns beside the headline while the solution draws itself.
const SPARKS: [char; 3] = ['·', '•', '✦'];
const SPARK_CHANGES: f64 = 12.0;

/// What the panel is drawn from.
pub struct ResultPanel<'a> {
    pub finished: &'a FinishedGame,
    pub overlay: Overlay,
    /// The move that the replay is at. `None` is the summary.
    pub cursor: Option<usize>,
    /// The mistake to explain.
    pub mistake: Option<&'a Mistake>,
    pub fall_on_call: Option<&'a Fall>,
    /// Empty if it stands above the board.
    pub lesson: &'a str,
    /// How far the solution has drawn itself, from 0 to 1.
    pub progress: f64,
}

impl ResultPanel<'_> {
    fn game(&self) -> &Game {
        &self.finished.game.scored.game
    }

    pub fn draw(&self, column: &mut Column, scene: &Scene) {
        self.draw_headline(column);
        self.draw_figures(column);
        self.draw_verdict(column);
        if self.cursor.is_none() {
            if let Some(temptation) = self.finished.review.temptation {
                column.aside(temptation.flaw, Tone::Accent);
            }
            if !self.lesson.is_empty() {
                column.gap();
                column.say(self.lesson, Tone::Gold);
            }
        }
        self.finished.game.view.draw_minimap(column, scene);
        self.draw_chart(column);
        self.overlay.explain(column, &self.game().solved);
        if self.overlay.shows_solution {
            column.line("┄ your game", Tone::Trail);
        }
    }

    fn draw_headline(&self, column: &mut Column) {
        let game = self.game();
        let scored = &self.finished.game.scored;
        if game.seats == Seats::TwoPlayers {
            let winner = game.solved.player(game.winner());
            column.line(&format!("{winner} wins the round"), Pen::bold(Tone::Gold));
            column.line(game.headline(), Tone::Text);
            return draw_match(column, scored);
        }
        if game.is_optimal() && scored.is_call_right() == Some(false) {
            return column.say("Right play, wrong call", Pen::bold(Tone::Text));
        }
        if !game.is_optimal() || !game.is_human(Side::Hero) {
            return column.line(game.headline(), Pen::bold(Tone::Text));
        }
        let mut spark = '✦';
        let mut stars = if scored.earns_stars() {
            game.stars().count()
        } else {
            0
        };
        // The stars come out one by one, between sparks.
        if self.progress < 1.0 {
            spark = SPARKS[(self.progress * SPARK_CHANGES) as usize % SPARKS.len()];
            stars = (self.progress * (stars + 1) as f64) as usize;
        }
        let text = format!("{spark} {} {spark} {}", game.headline(), "★".repeat(stars));
        column.line(&text, Pen::bold(Tone::Gold));
    }

    fn draw_figures(&self, column: &mut Column) {
        let scored = &self.finished.game.scored;
        let solved = scored.solved();
        let time = clock(scored.time.as_millis() as u64);
        match self.game().summary().scores() {
            Some(scores) => column.say(&format!("{scores}  {time}"), Pen::bold(Tone::Text)),
            None => {
                column.say(
                    &format!("{time}. {} can force:", solved.player(Side::Hero)),
                    Tone::Dim,
                );
                column.say(&solved.answer().spelled_out(), Pen::bold(Tone::Text));
            }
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
        if let Some(note) = &self.finished.note {
            column.line(note, Tone::Accent);
        }
    }

    /// What there is to say of the move replayed, or of the whole game.
    fn draw_verdict(&self, column: &mut Column) {
        if let Some(mistake) = self.mistake {
            let mut heading = format!("✗ {}", mistake.heading());
            let mistakes = self.finished.review.mistakes.len();
            if self.cursor.is_none() && mistakes > 1 {
                heading += &format!(" (1 of {mistakes})");
            }
            column.gap();
            column.say(&heading, Pen::bold(Tone::Bad));
            column.say(&mistake.explain(&self.game().solved), Tone::Text);
        } else if let Some(number) = self.cursor {
            column.gap();
            column.say(&format!("Move {number}"), Pen::bold(Tone::Text));
            column.say(&self.remark(number).unwrap_or_default(), Tone::Text);
        } else {
            column.aside(&self.summary(), Tone::Text);
        }
    }

    /// What to say of a game without a mistake.
    fn summary(&self) -> String {
        let game = self.game();
        if !game.is_human(Side::Hero) && game.is_optimal() {
            format!(
                "{} could not have denied it.",
                game.solved.player(Side::Rival)
            )
        } else if let Some(excuse) = game.excuse() {
            excuse
        } else if game.aided && game.counts() {
            "No mistakes. Three stars take a game without help.".into()
        } else {
            format!("No mistakes in {}.", count(game.history.played(), "move"))
        }
    }

    /// What to say of a move that is no mistake of the player's.
    fn remark(&self, number: usize) -> Option<String> {
        let solved = &self.game().solved;
        let run = self.game().history.run();
        let before = run[number - 1];
        let after = run[number];
        let forecast = solved.forecast(after);
        let outlook = if forecast == solved.forecast(before) {
            solved.kind().outlook(solved, forecast)
        } else {
            "a slip".into()
        };
        let player = solved.player(solved.mover(before));
        Some(format!(
            "{player} went {}: {outlook}.",
            Dir::between(before.at, after.at)?
        ))
    }

    /// The game above the best one, on one scale.
    fn draw_chart(&self, column: &mut Column) {
        let game = self.game();
        let run = game.history.run();
        let longest = run.len().max(game.solved.solution().segments().len());
        if column.area.height < 3 || longest > MOST_CHARTED_MOVES {
            return;
        }
        let Some(yours) = game.kind().chart(&game.solved, run) else {
            return;
        };
        let ideal = game.solved.on_solution_terms();
        let best_run: Vec<_> = ideal.best_run(ideal.start()).collect();
        let Some(best) = game.kind().chart(ideal, &best_run) else {
            return;
        };

        if column.area.height > 3 {
            column.gap();
        }
        column.line(yours.title, Tone::Dim);
        let bars = Bars {
            slots: yours.heights.len().max(best.heights.len()),
            top: yours
                .heights
                .iter()
                .chain(&best.heights)
                .copied()
                .max()
                .unwrap_or(0),
        };
        let height = (column.area.height.saturating_sub(3) / 2).clamp(1, HIGHEST_CHART);
        let replayed = &yours.heights[..=self.cursor.unwrap_or(game.history.played())];
        for (whose, values, ink) in [
            ("yours", replayed, Tone::Trail),
            ("best", &best.heights, Tone::Best),
        ] {
            let (label, area) = cut_columns(column.take(height), CHART_LABEL_WIDTH);
            if let Some(peak) = values.iter().max()
                && height > 1
            {
                column
                    .page
                    .write_right(label, &format!("{peak} "), Tone::Dim);
            }
            column.page.write(row(label, height - 1), whose, ink);
            bars.draw(column.page, area, values, ink);
        }
    }
}
