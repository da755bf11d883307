//! What stands beside a game in progress.

use super::PlayScreen;
use crate::{
    engine::{HintLevel, Scene, Seats, Side},
    render::Tone,
    tui::{
        page::Pen,
        widgets::{Column, bar},
    },
};

const GAUGE_WIDTH: u16 = 20;

impl PlayScreen {
    pub(super) fn panel(&self, column: &mut Column, scene: &Scene) {
        let (game, solved, kind) = (&self.scored.game, self.scored.solved(), self.scored.kind());
        if kind.profile().rival.is_some() {
            self.turn(column);
        }
        let status = kind.status(solved, game.now());
        status
            .readings
            .iter()
            .fold(&mut *column, |column, reading| {
                column.pair(reading.name, &reading.value)
            });
        if let Some(gauge) = status.gauge {
            let share = gauge.level as f64 / gauge.full.max(1) as f64;
            let (area, bar) = (column.take(1), bar(share, GAUGE_WIDTH));
            column.page.write(area, &bar, Tone::Faint);
            column.page.write(
                area,
                bar.trim_end_matches('░'),
                if gauge.level <= 2 {
                    Tone::Bad
                } else {
                    Tone::Good
                },
            );
        }
        if kind.profile().rival.is_some() && !self.is_exploring {
            column.pair("Against", &game.seats.describe(solved));
        }
        if let Some(call) = &self.scored.called {
            column.pair("Your call", call);
        }
        if self.overlay.solution {
            column.aside(
                &format!("Answer: {}", solved.answer().spelled_out()),
                Pen::bold(Tone::Text),
            );
        }
        match (
            &self.hint,
            self.scored.stage().and_then(|stage| stage.tip.as_ref()),
        ) {
            _ if self.is_exploring && game.is_over() => column.aside(
                &format!(
                    "{} Undo with u to try another reply.",
                    kind.ending(solved, game.now())
                ),
                Tone::Good,
            ),
            _ if self.is_exploring => column.aside(
                &format!(
                    "Try any of {}'s replies. The strategy has an answer to each.",
                    solved.player(Side::Rival)
                ),
                Tone::Accent,
            ),
            (Some(hint), _) => column.gap().say(&hint.text, Tone::Gold).say(
                if hint.level == HintLevel::Move {
                    ""
                } else {
                    "t tells more."
                },
                Tone::Dim,
            ),
            _ if let Some(warning) = &status.warning => column.aside(warning, Tone::Bad),
            _ if kind.profile().rival.is_some()
                && game.seats != Seats::PerfectRival
                && game.counts() =>
            {
                column.aside("Only a perfect opponent earns three stars.", Tone::Dim)
            }
            (None, Some(tip)) => column.aside(tip, Tone::Accent),
            (None, None) => column,
        };
        self.overlay.explain(column, solved);
        self.scored.view.minimap(column, scene);
        column.legend(kind);
        let choices = match kind.profile().terms.map(|choice| choice.listed()) {
            _ if game.earlier_turns().next().is_some() => "",
            Some([]) if solved.terms().pledge().is_none() => "p pledges a strength.",
            Some([_, ..]) if !self.is_exploring => "g changes the goal, and b the opponent.",
            _ => "",
        };
        column.aside(choices, Tone::Dim);
    }

    fn turn(&self, column: &mut Column) {
        let (game, solved) = (&self.scored.game, self.scored.solved());
        let (side, name) = (game.mover(), solved.player(game.mover()));
        let banner = match game.is_human(side) {
            _ if game.is_over() => "The game is over".into(),
            true if game.seats == Seats::TwoPlayers => format!("{name} to move"),
            true => format!("Your move, {name}"),
            false => format!("{name} is thinking…"),
        };
        let (ink, ground) = if side == Side::Hero {
            (Tone::Alice, Tone::AliceCard)
        } else {
            (Tone::Bob, Tone::BobCard)
        };
        column.line(
            &format!(
                "{banner:^0$}",
                column.area.width.min(Column::PAIR_WIDTH).into()
            ),
            Pen::bold(ink).on(ground),
        );
        column.line(
            &self
                .reply()
                .map(|(side, _, dir)| format!("{} went {dir}.", solved.player(side)))
                .unwrap_or_default(),
            Tone::Bob,
        );
    }
}
