//! What stands beside a finished game.

use super::result::ResultScreen;
use crate::{
    engine::{Scene, Score, Side},
    format::words::{clock, count},
    grid::Dir,
    render::Tone,
    tui::{
        context::Context,
        page::{Pen, cut_columns, row},
        widgets::{Column, bars},
    },
};

/// The chart is worked out for every frame.
const MOST_CHARTED_MOVES: usize = 20_000;

impl ResultScreen {
    /// `lesson` is given if it has no place above the board.
    pub(super) fn report(&self, column: &mut Column, scene: &Scene, lesson: &str, cx: &Context) {
        let solved = self.scored.solved();
        self.headline(column, cx);
        match (self.mistake(), self.cursor) {
            (Some(mistake), cursor) => {
                let others = self.review.mistakes.len() - 1;
                let more = if cursor.is_none() && others > 0 {
                    format!(" (1 of {})", others + 1)
                } else {
                    String::new()
                };
                column
                    .gap()
                    .say(
                        &format!("✗ {}{more}", mistake.heading()),
                        Pen::bold(Tone::Bad),
                    )
                    .say(&mistake.explain(solved), Tone::Text)
            }
            (None, Some(number)) => column
                .gap()
                .say(&format!("Move {number}"), Pen::bold(Tone::Text))
                .say(&self.remark(number), Tone::Text),
            (None, None) => column.aside(&self.summary(), Tone::Text),
        };
        if self.cursor.is_none() {
            if let Some(flaw) = self.review.temptation.map(|temptation| temptation.flaw) {
                column.aside(flaw, Tone::Accent);
            }
            if !lesson.is_empty() {
                column.gap().say(lesson, Tone::Gold);
            }
        }
        self.scored.view.minimap(column, scene);
        self.chart(column);
        self.overlay.explain(column, solved);
        if self.overlay.solution && column.area.height > 0 {
            column.line("┄ your game", Tone::Trail);
        }
    }

    fn headline(&self, column: &mut Column, cx: &Context) {
        let (game, progress) = (&self.scored.game, self.overlay.progress(cx));
        let headline = match game.is_optimal() && game.is_human(Side::Hero) {
            // The stars come out one by one, between sparks.
            true if progress < 1.0 => {
                let spark = ['·', '•', '✦'][(progress * 12.0) as usize % 3];
                (
                    format!(
                        "{spark} {} {spark} {}",
                        game.headline(),
                        "★".repeat((progress * (game.stars().count() + 1) as f64) as usize)
                    ),
                    Tone::Gold,
                )
            }
            true => (
                format!(
                    "✦ {} ✦ {}",
                    game.headline(),
                    "★".repeat(game.stars().count())
                ),
                Tone::Gold,
            ),
            false => (game.headline().into(), Tone::Text),
        };
        column.line(&headline.0, Pen::bold(headline.1));
        let time = clock(self.scored.time.as_millis() as u64);
        match game.summary().scores() {
            Some(scores) => column.say(&format!("{scores}  {time}"), Pen::bold(Tone::Text)),
            None => {
                let answer = game.solved.answer().spelled_out();
                column
                    .say(
                        &format!("{time}. {} can force:", game.solved.player(Side::Hero)),
                        Tone::Dim,
                    )
                    .say(&answer, Pen::bold(Tone::Text))
            }
        };
        if let Some((call, is_right)) = self.scored.called.as_ref().zip(self.scored.is_call_right())
        {
            column.say(
                &format!(
                    "Your call, {call}, was {}.",
                    if is_right { "right" } else { "wrong" }
                ),
                if is_right { Tone::Good } else { Tone::Bad },
            );
        }
        if let Some([before, after]) = self.ratings {
            column.line(
                &format!("Rating {after} ({:+})", after - before),
                Tone::Accent,
            );
        }
    }

    /// What to say of a game without a mistake.
    fn summary(&self) -> String {
        let (game, solved) = (&self.scored.game, self.scored.solved());
        match game.excuse() {
            _ if !game.is_human(Side::Hero) && game.is_optimal() => {
                format!("{} could not have denied it.", solved.player(Side::Rival))
            }
            Some(excuse) => excuse,
            None if game.aided && game.counts() => {
                "No mistakes. Three stars take a game without help.".into()
            }
            None => format!("No mistakes in {}.", count(game.history.played(), "move")),
        }
    }

    /// What to say of a move that is no mistake of the player's.
    fn remark(&self, number: usize) -> String {
        let (solved, run) = (self.scored.solved(), self.scored.game.history.run());
        let (before, after) = (run[number - 1], run[number]);
        let went = Dir::between(before.at, after.at)
            .map(|dir| format!("{} went {dir}", solved.player(solved.mover(before))))
            .unwrap_or_default();
        let outlook = match (solved.forecast(after), solved.terms().goal()) {
            _ if solved.forecast(before) != solved.forecast(after) => "a slip".into(),
            (Score::Failed, Some(goal)) => format!("{} cannot be forced from there", goal.noun()),
            (Score::Made(_), Some(goal)) => format!("{} can still be forced", goal.noun()),
            (Score::Failed, None) => "nothing would have got through by then".into(),
            (Score::Made(points), None) => {
                format!("nothing was better, and best play from there scores {points}")
            }
        };
        format!("{went}: {outlook}.")
    }

    fn chart(&self, column: &mut Column) {
        let (solved, run) = (self.scored.solved(), self.scored.game.history.run());
        if column.area.height < 3
            || run.len().max(solved.solution().segments().len()) > MOST_CHARTED_MOVES
        {
            return;
        }
        let (kind, ideal) = (solved.level.kind, solved.on_solution_terms());
        let Some(crate::engine::Chart {
            title: name,
            heights: yours,
        }) = kind.chart(solved, run)
        else {
            return;
        };
        let Some(crate::engine::Chart { heights: best, .. }) =
            kind.chart(ideal, &ideal.best_run(ideal.start()).collect::<Vec<_>>())
        else {
            return;
        };
        if column.area.height > 3 {
            column.gap();
        }
        column.line(name, Tone::Dim);
        let (slots, top) = (
            yours.len().max(best.len()),
            yours.iter().chain(&best).copied().max().unwrap_or(0),
        );
        let height = (column.area.height.saturating_sub(3) / 2).clamp(1, 3);
        for (whose, values, ink) in [
            ("yours", &yours[..=self.shown()], Tone::Trail),
            ("best", &best[..], Tone::Best),
        ] {
            let (label, area) = cut_columns(column.take(height), 6);
            let peak = values
                .iter()
                .max()
                .filter(|_| height > 1)
                .map(|peak| format!("{peak} "))
                .unwrap_or_default();
            column.page.write_right(label, &peak, Tone::Dim);
            column.page.write(row(label, height - 1), whose, ink);
            bars(column.page, area, values, slots, top, ink);
        }
    }
}
