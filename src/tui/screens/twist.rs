//! A twist: choosing cells to change, and what the solver makes of them.

use std::{collections::HashMap, time::Duration};

use super::board::Activity;
use crate::{
    engine::{
        generate::Twist,
        puzzle::Level,
        scene::{Drawn, Mark, Scene},
    },
    format::words::{capitalised, count},
    grid::{Cell, Pos},
    modes::TwistGame,
    render::Tone,
    store::Save,
    tui::{
        context::{Context, Place, Topic},
        input::{Command, Gesture, Offer, Target, command},
        widgets::{Column, Minimap, Pen, draw_legend, draw_stars},
    },
};

/// The board, with a cursor on it.
pub struct Twisting {
    game: TwistGame,
    cursor: Pos,
    /// What the chosen cells have become.
    edits: HashMap<Pos, Cell>,
    barred: Vec<Pos>,
    help: String,
    /// The new rating, if solving it has changed that.
    rating: Option<String>,
}

impl Twisting {
    pub fn new(game: TwistGame) -> Self {
        Self {
            barred: game.twist.barred_cells(),
            help: help(&game.twist),
            cursor: Pos::START,
            edits: game.edits(),
            rating: None,
            game,
        }
    }

    fn toggle(&mut self, cx: &mut Context) {
        if let Err(cause) = self.game.toggle(self.cursor) {
            cx.say(format!("{}.", capitalised(cause)));
        }
    }

    /// Saves a try or a look at the solution, and says what that has done to the rating.
    fn count(&mut self, saves: Vec<Save>, cx: &mut Context) {
        match cx.save_and_rate(self.game.kind(), saves) {
            rating if self.game.is_solved() => self.rating = rating,
            Some(rating) => cx.say(format!("That is a miss. {rating}. You can still solve it.")),
            None => {}
        }
    }

    fn go_on(&self, cx: &mut Context) {
        let next = self.game.next(cx.player());
        cx.follow(next, Place::Instead);
    }

    fn changed_board(&self) -> Scene<'_> {
        let mut scene = Scene::opening(&self.game.twist.level);
        scene.edits = Some(&self.edits);
        match &self.game.verdict {
            Some(verdict) if verdict.is_met => scene = scene.with_best(verdict.solved.solution()),
            Some(verdict) => scene.best = Some(Drawn::whole(&verdict.refutation)),
            None => scene
                .marks
                .extend(self.barred.iter().map(|&pos| (pos, Mark::Lost))),
        }
        for &pos in self.game.chosen() {
            scene.marks.insert(pos, Mark::Changed);
        }

        scene
    }

    fn draw_progress(&self, column: &mut Column) {
        let twist = &self.game.twist;
        if let Some(verdict) = self.game.verdict.as_ref().filter(|verdict| verdict.is_met) {
            let grade = self.game.grade();
            // The gaps and the headline take three rows, and the stars up to five.
            let words = column.height_of(&verdict.sentence) + column.height_of(&twist.level.lesson);
            if column.area.height >= words + 8 + u16::from(self.rating.is_some()) {
                draw_stars(column, grade.stars, 1.0);
            }
            column.centred_line(&format!("✦ Solved! ✦ {grade}"), Pen::bold(Tone::Gold));
            if let Some(rating) = &self.rating {
                column.centred_line(rating, Tone::Accent);
            }
            column.aside(&verdict.sentence, Tone::Text);
            column.aside(&twist.level.lesson, Tone::Gold);
            return;
        }

        column.pair(
            "Cells chosen",
            &format!("{} of {}", self.game.chosen().len(), twist.edits()),
        );
        if let Some(verdict) = &self.game.verdict {
            column.gap();
            column.line("✗ Not yet", Pen::bold(Tone::Bad));
            column.say(&verdict.sentence, Tone::Text);
            column.aside("Choose another cell to try again.", Tone::Dim);
        } else if self.game.is_ready_to_check() {
            let text = format!("{} lets the solver check it.", Command::Accept);
            column.aside(&text, Tone::Accent);
            if self.game.is_at_stake {
                column.aside("Rated: only a right first try counts.", Tone::Dim);
            } else if !self.game.is_aided {
                column.aside("Three stars take a right first try.", Tone::Dim);
            }
        } else {
            let wanted = count(twist.edits() - self.game.chosen().len(), "cell");
            let text = format!("Choose {wanted} with {} or a click.", Command::ChangeCell);
            column.aside(&text, Tone::Text);
            column.aside(&self.tip(), Tone::Accent);
        }
        draw_legend(column, twist.level.kind, None);
        let is_in_view = |&pos: &Pos| pos != Pos::START && pos != twist.level.board.size().last();
        if self.game.verdict.is_none() && self.barred.iter().any(is_in_view) {
            column.line(" ×  cannot be chosen", Tone::Dim);
        }
    }

    fn tip(&self) -> String {
        match self.game.rules.tip {
            Some(tip) => command::with_keys(tip),
            None => format!("It has {} solutions at most.", Twist::MOST_SOLUTIONS),
        }
    }
}

fn help(twist: &Twist) -> String {
    format!(
        "In a twist you change the board, and the solver plays it. {} Choose with {}, then check \
         with {}.\n\nThe solver plays by the usual rules:\n\n{}",
        twist.task(),
        Command::ChangeCell,
        Command::Accept,
        twist.level.kind.profile().rules
    )
}

impl Activity for Twisting {
    fn level(&self) -> &Level {
        &self.game.twist.level
    }

    fn cursor(&mut self) -> Option<&mut Pos> {
        (!self.game.is_solved()).then_some(&mut self.cursor)
    }

    fn clock(&mut self) -> Option<&mut Duration> {
        (!self.game.is_solved()).then_some(&mut self.game.time)
    }

    fn title(&self) -> String {
        self.game.label()
    }

    fn corner(&self, cx: &Context) -> String {
        let standing = self.game.mode.standing(self.game.kind(), &cx.progress);
        standing.label
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        if self.game.is_solved() {
            offers.push(Offer::new(Command::Accept, "next").in_footer());
            offers.push(Offer::hidden([Command::NextLevel]));
        } else {
            offers.push(Offer::arrows("move").in_footer());
            offers.push(Offer::new(Command::ChangeCell, "change this cell").in_footer_as("change"));
            offers.push(if self.game.is_ready_to_check() {
                Offer::new(Command::Accept, "check").in_footer()
            } else {
                Offer::hidden([Command::Accept])
            });
            offers.push(Offer::new(Command::Solution, "show a solution").in_footer_as("solution"));
            offers.push(Offer::new(Command::NextLevel, "next").in_footer());
            offers.push(Offer::new(Command::Undo, "undo"));
            offers.push(Offer::new(Command::Restart, "restart"));
        }

        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Accept if self.game.is_solved() => return self.go_on(cx),
            Command::NextLevel if self.game.is_at_stake => return cx.confirm_skip(),
            Command::NextLevel => return self.go_on(cx),
            Command::Accept if self.game.is_ready_to_check() => {
                let saves = self.game.check(&cx.progress, cx.today);
                self.count(saves, cx);
            }
            Command::Accept | Command::ChangeCell => self.toggle(cx),
            Command::Undo => self
                .game
                .keep_first(self.game.chosen().len().saturating_sub(1)),
            Command::Restart => self.game.keep_first(0),
            Command::Solution => {
                let saves = self.game.show_solution(cx.today);
                cx.say("This is a solution. With help, a twist earns two stars.");
                // These cells are not saved, so that the twist is a puzzle again once the help is forgotten.
                self.edits = self.game.edits();
                return self.count(saves, cx);
            }
            _ => return,
        }
        self.edits = self.game.edits();
        cx.save(self.game.keep());
    }

    /// The only question is whether to skip a rated twist.
    fn answer(&mut self, _: Topic, _: &str, cx: &mut Context) {
        cx.skip_rated_board(self.game.kind(), self.game.give_up(cx.today));
        self.go_on(cx);
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        let was_aided = self.game.is_aided;
        self.game.read_record(&cx.progress, cx.today);
        if self.game.is_aided && !was_aided {
            cx.tell_of_earlier_help(&self.game.board);
        }
        None
    }

    fn about(&self) -> &str {
        &self.help
    }

    fn draw_heading(&self, top: &mut Column) {
        top.centred_line(&self.game.twist.task(), Tone::Text);
    }

    fn scene(&self, _: &Context) -> Scene<'_> {
        self.changed_board()
    }

    fn draw_panel(&self, panel: &mut Column, _: Minimap, _: &Context) {
        self.draw_progress(panel);
    }

    fn click(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if let (Gesture::Press, Target::Cell(pos)) = (gesture, target)
            && !self.game.is_solved()
        {
            self.cursor = pos;
            self.run(Command::ChangeCell, cx);
        }
    }
}
