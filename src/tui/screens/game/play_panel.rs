//! What stands beside a game in progress.

use super::{
    common::{draw_match, terms_command},
    moves, rival,
};
use crate::{
    engine::{
        play::{ComputerMove, Game, Hint, HintLevel, Seats},
        puzzle::{Reading, Side, Status, Terms, TermsInput},
    },
    modes::ScoredGame,
    render::Tone,
    tui::{
        input::{Command, command},
        widgets::{Column, Minimap, Overlay, Pen, draw_legend},
    },
};

/// With fewer rows, a tip needs the room of the rival's face.
const LEAST_ROWS_FOR_A_FACE: u16 = 16;

/// What the panel is drawn from.
pub struct PlayPanel<'a> {
    pub scored: &'a ScoredGame,
    pub overlay: Overlay,
    pub hint: Option<&'a Hint>,
    pub is_exploring: bool,
}

impl PlayPanel<'_> {
    fn game(&self) -> &Game {
        &self.scored.game
    }

    pub fn draw(&self, column: &mut Column, minimap: Minimap) {
        let game = self.game();
        let solved = &game.solved;
        let status = game.kind().status(solved, game.now());
        let takes_turns = game.kind().profile().rival.is_some();

        if takes_turns {
            self.draw_turn(column);
        }
        self.draw_score(column, &status);
        if game.seats == Seats::TwoPlayers {
            draw_match(column, self.scored);
        }
        if self.overlay.shows_solution {
            column.aside(
                &solved.answer().in_words(solved.player(Side::Hero)),
                Pen::bold(Tone::Text),
            );
        }
        self.draw_advice(column, status.warning);
        self.overlay.explain(column, solved, None);
        minimap.draw(column);
        draw_legend(column, game.kind(), solved.terms().goal());
    }

    /// The figures of the game so far.
    fn draw_score(&self, column: &mut Column, status: &Status) {
        let scored = self.scored;
        let game = self.game();
        let mut readings = Vec::new();
        if scored.plays_for_par() {
            readings.extend(moves::par(game));
        }
        readings.extend(status.readings.iter().cloned());
        if let Some(call) = &scored.call {
            readings.push(Reading::new("Your call", call));
        }
        if game.kind().profile().rival.is_none() {
            return moves::draw_score(column, game, readings);
        }
        if game.seats != Seats::TwoPlayers && !self.is_exploring {
            readings.push(Reading::new("Against", game.seats.describe(&game.solved)));
        }
        if let Some(purses) = status.purses {
            moves::draw_purses(&mut column.framed("Purses", 2), game, purses);
        }
        for reading in readings {
            column.pair(reading.name, &reading.value);
        }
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
            Side::Hero => Pen::bold(Tone::HeroSide).on(Tone::HeroSideCard),
            Side::Rival => Pen::bold(Tone::Rival).on(Tone::RivalCard),
        };
        let width = usize::from(column.area.width);
        column.line(&format!("{banner:^width$}"), pen);

        if rival::is_present(game) && column.area.height >= LEAST_ROWS_FOR_A_FACE {
            return rival::draw(column, game);
        }
        match game.computer_move() {
            Some(ComputerMove { side, dir, .. }) => {
                column.line(
                    &format!("{} went {dir}.", game.solved.player(side)),
                    Tone::Rival,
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
        } else if self.scored.is_at_stake() {
            let text = if self.scored.has_free_undo() {
                "Rated: one undo is free. Another, a restart, a skip or any help is a miss."
            } else {
                "Rated: another undo, a restart, a skip or any help is a miss."
            };
            column.aside(text, Tone::Accent);
        } else if game.counts() && !self.scored.earns_stars() {
            column.aside("On these terms, the level earns no stars.", Tone::Dim);
        } else if let Some(tip) = self.scored.rules.tip.filter(|_| game.counts()) {
            column.aside(&command::with_keys(tip), Tone::Accent);
        }
    }

    /// What can still be changed before the first move.
    pub fn choices(&self) -> Option<String> {
        let game = self.game();
        let profile = game.kind().profile();
        let choice = profile.terms?;
        let is_typed_already =
            matches!(choice.input, TermsInput::Typed { .. }) && game.solved.terms() != Terms::Open;
        let is_fixed = game.has_begun() || self.scored.is_at_stake();
        let is_too_soon = self.scored.rules.is_introduction;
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
