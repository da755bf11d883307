//! A game that missed par. It shows nothing of the solution, so the next try is still a puzzle.

use std::time::Duration;

use super::{
    after::{self, Button, NextCode},
    common, moves, rival,
};
use crate::{
    engine::{
        puzzle::{Level, Summary},
        scene::Scene,
    },
    render::Tone,
    tui::{
        context::{Context, Destination, FinishedGame},
        input::{Command, Offer},
        screens::board::Activity,
        widgets::{Animation, Column, Minimap, Pen, draw_stars},
    },
};

/// From this miss on, the solution is urged and not just offered.
const MISSES_UNTIL_URGED: u32 = 3;
/// With fewer rows, the words need the room of the stars.
const LEAST_ROWS_FOR_STARS: u16 = 16;
const SMALL_NUMBERS: [&str; 10] = [
    "", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine",
];

/// The player's trail, and the choice between another try and the solution.
pub struct Miss {
    finished: FinishedGame,
    /// How many more finishes count, where there is a limit.
    tries_left: Option<u32>,
    button: Button,
    next_code: NextCode,
    /// Of the last move, and then of the star.
    motion: Animation,
}

impl Miss {
    pub fn new(finished: FinishedGame, cx: &Context) -> Self {
        let scored = &finished.scored;
        Self {
            tries_left: scored.standing(&cx.progress).tries_left,
            button: Button::default(),
            next_code: NextCode::default(),
            motion: moves::last_move_motion(&scored.game, cx),
            finished,
        }
    }

    fn can_try_again(&self) -> bool {
        self.tries_left != Some(0)
    }

    fn try_again(&self, cx: &mut Context) {
        let mut scored = self.finished.scored.clone();
        if scored.game.excuse().is_some() {
            // The player's own terms were at fault, and would be again.
            let terms = scored.dealt_terms();
            return common::restart_on(terms, scored, cx);
        }
        scored.game.start_over();
        common::play_on(scored, cx);
    }

    /// Such as "One over par".
    fn headline(&self) -> String {
        let game = &self.finished.scored.game;
        let Summary::Points {
            score: Some(score),
            best: Some(best),
        } = game.summary()
        else {
            return game.headline().into();
        };
        let distance = score.abs_diff(best);
        let side = if score < best { "short of" } else { "over" };
        match SMALL_NUMBERS.get(distance as usize) {
            Some(word) => format!("{word} {side} par"),
            None => format!("{distance} {side} par"),
        }
    }

    fn draw_outcome(&self, column: &mut Column, cx: &Context) {
        let scored = &self.finished.scored;
        let next = if self.can_try_again() {
            "Try again"
        } else {
            "Show the solution"
        };
        self.button.draw(column, next);
        let is_wordy = scored.game.excuse().is_some() || scored.misses >= MISSES_UNTIL_URGED;
        if column.area.height >= LEAST_ROWS_FOR_STARS && !is_wordy {
            draw_stars(column, scored.stars(), self.motion.progress(cx.now));
        }
        column.centred_line(&self.headline(), Pen::bold(Tone::Text));
        if let Some(scores) = scored.game.summary().scores() {
            column.centred_text(&scores, Pen::bold(Tone::Text));
        }
        column.aside(&scored.game.excuse().unwrap_or_default(), Tone::Text);
        if let Some(note) = &self.finished.note {
            let text = format!("{note} {} shows the solution.", Command::Solution);
            return column.aside(&text, Tone::Text);
        }
        if !self.can_try_again() {
            let text = format!(
                "That was the last try. {} shows the solution.",
                Command::Accept
            );
            return column.aside(&text, Tone::Gold);
        }

        let mut again = format!("{} tries again", Command::Accept);
        again += if scored.game.is_fair() {
            ", still for three stars."
        } else {
            "."
        };
        match self.tries_left {
            Some(1) => again += " One try is left.",
            Some(tries) => again += &format!(" {tries} tries are left."),
            None => {}
        }
        let mut solution = format!(
            "{} shows the solution and where you went wrong",
            Command::Solution
        );
        solution += if scored.game.aided {
            "."
        } else {
            ". That leaves two stars to play for."
        };
        if scored.misses >= MISSES_UNTIL_URGED {
            column.aside(
                &format!("That makes {} misses. Stuck?", scored.misses),
                Pen::bold(Tone::Gold),
            );
            column.say(&solution, Tone::Gold);
            column.aside(&again, Tone::Dim);
        } else {
            column.aside(&again, Tone::Accent);
            column.aside(&solution, Tone::Text);
        }
    }
}

impl Activity for Miss {
    fn level(&self) -> &Level {
        self.finished.scored.level()
    }

    fn title(&self) -> String {
        self.finished.scored.label()
    }

    fn corner(&self, _: &Context) -> String {
        self.finished.scored.game.stars().to_string()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = self.button.offers();
        if self.can_try_again() {
            offers.push(Offer::new(Command::Accept, "try again").in_footer());
            offers.push(Offer::hidden([Command::Restart]));
            offers
                .push(Offer::new(Command::Solution, "show the solution").in_footer_as("solution"));
        } else {
            offers.push(Offer::new(Command::Accept, "show the solution").in_footer_as("solution"));
            offers.push(Offer::hidden([Command::Solution]));
        }
        let extras = vec![
            Offer::new(Command::NextLevel, "next level").in_footer_as("next"),
            Button::more_offer(),
            after::code_offer(),
        ];

        offers.extend(common::extras(&self.finished.scored, extras));
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if self.button.run(command) {
            return;
        }
        match command {
            Command::CopyCode => self.next_code.copy(&self.finished.scored, cx),
            Command::Accept | Command::Restart if self.can_try_again() => self.try_again(cx),
            Command::Accept | Command::Solution => {
                cx.replace(Destination::Result(Box::new(self.finished.clone())));
            }
            Command::NextLevel => common::go_on(&self.finished.scored, cx),
            _ => {}
        }
    }

    fn draw_heading(&self, top: &mut Column) {
        top.centred_line(&self.finished.scored.game.ending(), Tone::Text);
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        moves::scene(&self.finished.scored.game).in_motion(self.motion.progress(cx.now))
    }

    fn draw_panel(&self, panel: &mut Column, _: Minimap, cx: &Context) {
        self.draw_outcome(panel, cx);
        rival::draw_last_word(panel, &self.finished.scored.game);
    }

    fn skip_animation(&mut self, _: &mut Context) {
        self.motion.skip();
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        self.motion.next_frame(cx.now)
    }
}
