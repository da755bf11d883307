//! What stands beside a game in progress.

use crate::{
    engine::{ComputerMove, Game, Gauge, Hint, HintLevel, Scene, Seats, Side, Terms, TermsInput},
    render::Tone,
    tui::{
        command::{self, Command},
        destination::GameInView,
        page::Pen,
        screens::{
            game::common::{draw_match, terms_command},
            moves,
        },
        widgets::{Column, Overlay, bar},
    },
};

const GAUGE_WIDTH: u16 = 20;
/// At this level or below, the gauge warns.
const LOW_GAUGE: i64 = 2;

/// What the panel is drawn from.
pub struct PlayPanel<'a> {
    pub shown: &'a GameInView,
    pub overlay: Overlay,
    pub hint: Option<&'a Hint>,
    pub is_exploring: bool,
}

impl PlayPanel<'_> {
    fn game(&self) -> &Game {
        &self.shown.scored.game
    }

    pub fn draw(&self, column: &mut Column, scene: &Scene) {
        let game = self.game();
        let solved = &game.solved;
        let status = game.kind().status(solved, game.now());
        let takes_turns = game.kind().profile().rival.is_some();

        if takes_turns {
            self.draw_turn(column);
        }
        if self.shown.scored.plays_for_par() {
            moves::draw_par(column, game);
        }
        for reading in &status.readings {
            column.pair(reading.name, &reading.value);
        }
        if let Some(gauge) = status.gauge {
            draw_gauge(column, gauge);
        }
        if game.seats == Seats::TwoPlayers {
            draw_match(column, &self.shown.scored);
        } else if takes_turns && !self.is_exploring {
            column.pair("Against", &game.seats.describe(solved));
        }
        if let Some(call) = &self.shown.scored.call {
            column.pair("Your call", call);
        }
        if self.overlay.shows_solution {
            column.aside(
                &solved.answer().in_words(solved.player(Side::Hero)),
                Pen::bold(Tone::Text),
            );
        }
        self.draw_advice(column, status.warning);
        self.overlay.explain(column, solved);
        self.shown.view.draw_minimap(column, scene);
        column.legend(game.kind());
        column.aside(&self.choices().unwrap_or_default(), Tone::Dim);
    }

    fn draw_turn(&self, column: &mut Column) {
        let game = self.game();
        let side = game.mover();
        let name = game.solved.player(side);
        let banner = if game.is_over() {
            "The game is over".into()
        } else if !game.is_human(side) {
            format!("{name} is thinking…")
        } else if game.seats == Seats::TwoPlayers {
            format!("{name} to move")
        } else {
            format!("Your move, {name}")
        };
        let pen = match side {
            Side::Hero => Pen::bold(Tone::Alice).on(Tone::AliceCard),
            Side::Rival => Pen::bold(Tone::Bob).on(Tone::BobCard),
        };
        let width = usize::from(column.area.width.min(Column::PAIR_WIDTH));
        column.line(&format!("{banner:^width$}"), pen);

        match game.computer_move() {
            Some(ComputerMove { side, dir, .. }) => {
                column.line(
                    &format!("{} went {dir}.", game.solved.player(side)),
                    Tone::Bob,
                );
            }
            None => column.gap(),
        }
    }

    /// The one thing that is most worth saying now.
    fn draw_advice(&self, column: &mut Column, warning: Option<String>) {
        let game = self.game();
        if self.is_exploring && game.is_over() {
            let text = format!("{} {} tries another reply.", game.ending(), Command::Accept);
            column.aside(&text, Tone::Good);
        } else if self.is_exploring {
            let rival = game.solved.player(Side::Rival);
            column.aside(
                &format!("Try any of {rival}'s replies. The strategy has an answer to each."),
                Tone::Accent,
            );
        } else if let Some(hint) = self.hint {
            column.gap();
            column.say(&hint.text, Tone::Gold);
            if hint.level != HintLevel::Move {
                column.say(&format!("{} tells more.", Command::Tip), Tone::Dim);
            }
        } else if let Some(warning) = warning {
            column.aside(&warning, Tone::Bad);
        } else if game.counts() && game.seats != Seats::PerfectRival {
            column.aside("Only a perfect opponent earns three stars.", Tone::Dim);
        } else if self.shown.scored.is_at_stake() {
            let text = if self.shown.scored.has_free_undo() {
                "Rated: one undo is free. Another, a restart, a skip or any help is a miss."
            } else {
                "Rated: another undo, a restart, a skip or any help is a miss."
            };
            column.aside(text, Tone::Accent);
        } else if game.counts() && !self.shown.scored.earns_stars() {
            column.aside("On these terms, the level earns no stars.", Tone::Dim);
        } else if let Some(tip) = self.shown.scored.mode.tip().filter(|_| game.counts()) {
            column.aside(&command::with_keys(tip), Tone::Accent);
        }
    }

    /// What can still be changed before the first move.
    fn choices(&self) -> Option<String> {
        let game = self.game();
        let profile = game.kind().profile();
        let choice = profile.terms?;
        let is_typed_already =
            matches!(choice.input, TermsInput::Typed { .. }) && game.solved.terms() != Terms::Open;
        let is_fixed = game.has_begun() || self.shown.scored.is_at_stake();
        let is_too_soon = self.shown.scored.mode.is_introduction();
        if is_fixed || is_too_soon || self.is_exploring || is_typed_already {
            return None;
        }
        let mut text = format!("{} {}", terms_command(choice), choice.invitation);
        if profile.rival.is_some() {
            text += &format!(", and {} the opponent", Command::ChangeOpponent);
        }
        Some(text + ".")
    }
}

fn draw_gauge(column: &mut Column, gauge: Gauge) {
    let bar = bar(gauge.level as f64 / gauge.full.max(1) as f64, GAUGE_WIDTH);
    let ink = if gauge.level <= LOW_GAUGE {
        Tone::Bad
    } else {
        Tone::Good
    };
    let area = column.take(1);
    column.page.write(area, &bar, Tone::Faint);
    column.page.write(area, bar.trim_end_matches('░'), ink);
}
