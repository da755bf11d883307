//! Making the moves of a game, and showing them. Ordinary play and a storm share this.

use std::{iter, time::Duration};

use super::walks::Walks;

use crate::{
    engine::{
        play::Game,
        puzzle::{Gauge, Reading, Side, Summary},
        scene::Scene,
    },
    format::words::capitalised,
    grid::{Dir, Pos},
    modes::ScoredGame,
    render::{Art, Sprite, Tone},
    tui::{
        context::Context,
        input::{Command, Gesture, Offer, Target},
        widgets::{Animation, Column, Pen, short},
    },
};

const GLIDE_PER_MOVE: Duration = Duration::from_millis(45);
const LONGEST_GLIDE: Duration = Duration::from_millis(450);
const STILL_GAUGE_WIDTH: u16 = 10;
/// A purse holds so much, or the first multiple of it that is enough.
const PURSE_STEP: u64 = 30;
/// A score is in large print only if that leaves room for a tip and the legend.
const ROWS_BESIDES_READINGS: u16 = 17;

/// A game that takes the player's moves, and makes the computer's. Each method that can make a move tells
/// whether it has.
pub struct LiveGame {
    pub scored: ScoredGame,
    /// How long the computer waits before its move, at the normal speed.
    thinking: Duration,
    /// When the computer makes its move.
    reply_due: Option<Duration>,
    /// Of the last move, or of the last walk.
    motion: Animation,
    /// How many moves that motion shows.
    moves_in_motion: usize,
    walks: Walks,
}

impl LiveGame {
    pub fn new(scored: ScoredGame, thinking: Duration) -> Self {
        Self {
            walks: Walks::new(&scored.game),
            scored,
            thinking,
            reply_due: None,
            motion: Animation::default(),
            moves_in_motion: 1,
        }
    }

    pub fn game(&self) -> &Game {
        &self.scored.game
    }

    /// Whether the player has picked a walk, and may still cancel it.
    pub fn has_proposal(&self) -> bool {
        self.walks.has_proposal()
    }

    /// The arrows and the keys of a walk, as far as the puzzle has a use for them.
    pub fn offers(&self) -> Vec<Offer> {
        let profile = self.game().kind().profile();
        let arrows = Offer::arrows("move");
        let mut offers = Vec::new();
        if profile.dirs == Dir::ALL {
            offers.push(arrows.clone().in_footer());
        } else {
            let moves = profile.dirs.iter().copied().map(Command::Move);
            offers.push(Offer::group(moves, "move").in_footer());
            // The other arrows get to say why they do nothing.
            offers.push(Offer::hidden(arrows.commands));
        }
        if let Some(tolls) = profile.tolls {
            let mut walks = self.walks.offers(tolls);
            if self.scored.rules.is_introduction {
                walks.iter_mut().for_each(|offer| offer.footer = None);
            }
            offers.extend(walks);
            let keys = format!("{}{}", Command::Run(Dir::Right).modifier(), arrows.keys);
            let runs = Dir::ALL.iter().copied().map(Command::Run);
            offers.push(Offer::group(runs, "run while it is free").written_as(keys));
        }
        offers
    }

    /// Carries out one of those offers.
    pub fn run(&mut self, command: Command, cx: &mut Context) -> bool {
        match command {
            Command::Move(dir) => self.go_straight(dir, |_| false, cx),
            Command::Run(dir) => self.run_while_free(dir, cx),
            _ => {
                let route = self.walks.run(command, &self.scored.game);
                route.is_some_and(|route| self.walk(&route, cx))
            }
        }
    }

    /// Walks to a cell that was clicked: by the free way if it is within reach, and else in a line.
    pub fn click(&mut self, gesture: Gesture, target: Target, cx: &mut Context) -> bool {
        let (Gesture::Press, Target::Cell(to)) = (gesture, target) else {
            return false;
        };
        if let Some(route) = self.walks.route_to(to) {
            return self.walk(&route, cx);
        }
        let Some(dir) = Dir::between(self.game().now().at, to) else {
            cx.say(match self.game().kind().profile().tolls {
                Some(_) => "Click a lit cell, one beside it, or one in the same row or column.",
                None => "Click a cell in the same row or column.",
            });
            return false;
        };
        self.go_straight(dir, |cell| cell != to, cx)
    }

    /// The computer moves at once, so that a key typed ahead is the player's next move.
    pub fn skip_animation(&mut self, cx: &mut Context) -> bool {
        self.motion.skip();
        self.reply_due = Some(cx.now);
        self.reply(cx)
    }

    /// Catches up with the time, and with whatever has been done to the game.
    pub fn reply_if_due(&mut self, cx: &mut Context) -> bool {
        let has_replied = self.reply(cx);
        let is_at_rest = self.motion.next_frame(cx.now).is_none();
        self.walks.follow(&self.scored.game, is_at_rest);
        has_replied
    }

    /// Makes the computer's move, if it is due.
    fn reply(&mut self, cx: &mut Context) -> bool {
        if !self.game().awaits_computer() {
            self.reply_due = None;
            return false;
        }
        let thinking = cx.settings.animation.scale(self.thinking);
        if *self.reply_due.get_or_insert(cx.now + thinking) > cx.now {
            return false;
        }
        self.reply_due = None;
        self.scored.game.reply(&mut cx.random);
        self.show_moves(1, cx);
        true
    }

    /// How soon it needs a tick.
    pub fn wake(&self, now: Duration) -> Option<Duration> {
        let reply = self.reply_due.map(|due| due.saturating_sub(now));
        reply.into_iter().chain(self.motion.next_frame(now)).min()
    }

    /// Adds the game to a scene of its board.
    pub fn add_to<'a>(&'a self, scene: Scene<'a>, now: Duration) -> Scene<'a> {
        let game = self.game();
        // The token glides along a walk, and then arrives as it does after any move.
        let gliding = glide_time(self.moves_in_motion);
        let glide_share = gliding.div_duration_f64(gliding + Animation::STEP);
        let progress = self.motion.progress(now);
        let scene = if progress < glide_share {
            let moves_left = (1.0 - progress / glide_share) * (self.moves_in_motion - 1) as f64;
            let moves = game.history.played() - moves_left.ceil() as usize;
            scene.with_game(game, moves).with_pencil(&game.pencil)
        } else {
            with_moves(scene, game).in_motion((progress - glide_share) / (1.0 - glide_share))
        };
        self.walks.add_to(scene)
    }

    fn show_moves(&mut self, moves: usize, cx: &Context) {
        self.moves_in_motion = moves;
        self.motion = match moves {
            0 | 1 => last_move_motion(self.game(), cx),
            _ => Animation::start(glide_time(moves) + Animation::STEP, cx),
        };
    }

    fn walk(&mut self, route: &[Pos], cx: &Context) -> bool {
        let before = self.game().history.played();
        self.scored.game.walk(route);
        let moves = self.game().history.played() - before;
        self.show_moves(moves, cx);
        moves > 0
    }

    /// Moves once, and then on for as long as `goes_on` says of the cell that the token has come to.
    fn go_straight(&mut self, dir: Dir, goes_on: impl Fn(Pos) -> bool, cx: &mut Context) -> bool {
        let game = self.game();
        let first = match game.solved.step(game.now(), dir) {
            Ok(after) => after.at,
            Err(illegal) => {
                cx.say(format!("{}.", capitalised(illegal)));
                return false;
            }
        };
        let size = game.solved.board().size();
        let next = |&cell: &Pos| size.step(cell, dir).filter(|_| goes_on(cell));
        let mut route = vec![game.now().at];
        route.extend(iter::successors(Some(first), next));
        self.walk(&route, cx)
    }

    /// Walks on for as long as that costs nothing.
    fn run_while_free(&mut self, dir: Dir, cx: &mut Context) -> bool {
        let solved = self.game().solved.clone();
        let Some(tolls) = solved.kind().profile().tolls else {
            return false;
        };
        let is_free = |from| (tolls.is_free)(solved.board(), from, dir);
        let now = self.game().now();
        if solved.step(now, dir).is_ok() && !is_free(now.at) {
            let modifier = Command::Run(dir).modifier();
            cx.say(format!(
                "A run stops before a move that costs. Make that one without {modifier}."
            ));
            return false;
        }
        self.go_straight(dir, is_free, cx)
    }
}

/// How long the token takes over all but the last of so many moves, at the normal speed.
fn glide_time(moves: usize) -> Duration {
    let moves = u32::try_from(moves.saturating_sub(1)).unwrap_or(u32::MAX);
    (GLIDE_PER_MOVE * moves).min(LONGEST_GLIDE)
}

/// Starts to show the last move of a game. A fall takes longer than a step.
pub fn last_move_motion(game: &Game, cx: &Context) -> Animation {
    let has_fallen = game.is_over() && game.summary().is_fall();
    let length = if has_fallen {
        Animation::FALL
    } else {
        Animation::STEP
    };
    Animation::start(length, cx)
}

/// The rule and the aim, above the board.
pub fn draw_aim(top: &mut Column, game: &Game) {
    let solved = &game.solved;
    let hero = solved.player(Side::Hero);
    let rival = solved.player(Side::Rival);
    let aim = match solved.terms().goal() {
        _ if game.is_human(Side::Hero) => game.kind().aim(solved),
        Some(goal) => format!("You are {rival}. Try to deny {hero} {}.", goal.noun()),
        None => format!("You are {rival}. Hold {hero} to as poor a score as you can."),
    };
    top.centred_line(&aim, Tone::Text);
}

/// A game with nothing of its solution.
pub fn scene(game: &Game) -> Scene<'_> {
    with_moves(Scene::new(&game.solved.level), game)
}

/// Adds the token, its trail and the pencil marks.
fn with_moves<'a>(scene: Scene<'a>, game: &'a Game) -> Scene<'a> {
    let scene = scene.with_game(game, game.history.played());
    scene.with_pencil(&game.pencil)
}

/// The score to play for, in a puzzle that is scored in points.
pub fn par(game: &Game) -> Option<Reading> {
    match game.summary() {
        Summary::Points { best, .. } => Some(Reading::new("Par", best?)),
        Summary::Goal { .. } => None,
    }
}

/// Some figures of a game in a frame, with the number that the token covers and its strength.
pub fn draw_score(column: &mut Column, game: &Game, mut readings: Vec<Reading>) {
    let kind = game.kind();
    let status = kind.status(&game.solved, game.now());
    let gauge = status.gauge;
    if gauge.is_some() {
        let covered = game.solved.board()[game.now().at].value();
        let sign = if covered > 0 { "+" } else { "" };
        readings.push(Reading::new("This cell", format!("{sign}{covered}")));
    }
    let purse_rows = status.purses.map_or(0, |purses| short(purses.len()));
    let rows = short(readings.len()) + u16::from(gauge.is_some()) + purse_rows;
    if rows == 0 {
        return;
    }
    // The first reading is the score so far.
    let is_roomy = column.area.height >= rows + ROWS_BESIDES_READINGS;
    let print = match status.readings.first() {
        Some(score) if is_roomy && column.page.art() == Art::All => {
            Sprite::large_print(&score.value, Tone::Accent)
        }
        _ => None,
    };
    let print = print.filter(|print| short(print.width()) + 4 <= column.area.width);
    let print_rows = print.as_ref().map_or(0, |print| short(print.height()));
    let mut inside = column.framed("Score", print_rows + rows);
    if let Some(print) = print {
        let area = inside.take(print_rows);
        inside.page.sprite(area, &print);
    }
    for reading in readings {
        inside.pair(reading.name, &reading.value);
    }
    if let Some(gauge) = gauge {
        draw_gauge(&mut inside, gauge);
    }
    if let Some(purses) = status.purses {
        draw_purses(&mut inside, game, purses);
    }
}

/// A bar for what each side has collected, both on one scale.
pub fn draw_purses(column: &mut Column, game: &Game, purses: [i64; 2]) {
    let fullest = purses[0].max(purses[1]).max(1).unsigned_abs();
    let full = fullest.next_multiple_of(PURSE_STEP) as f64;
    let sides = [(Side::Hero, Tone::HeroSide), (Side::Rival, Tone::Rival)];
    let names = sides.map(|(side, _)| game.solved.player(side));
    let name_width = names[0].len().max(names[1].len());
    let amounts = purses.map(|purse| purse.to_string());
    let amount_width = amounts[0].len().max(amounts[1].len()).max(2);
    for (index, (_, ink)) in sides.into_iter().enumerate() {
        let row = column.take_narrow(1, Column::PAIR_WIDTH);
        let amount = format!(" {:>amount_width$}", amounts[index]);
        let bar = column.page.write_right(row, &amount, Pen::bold(ink));
        let name = format!("{:name_width$}", names[index]);
        let share = purses[index].max(0) as f64 / full;
        column.page.gauge(bar, &name, share, ink);
    }
}

fn draw_gauge(column: &mut Column, gauge: Gauge) {
    // A short bar keeps a step short.
    let width = if column.page.is_still {
        STILL_GAUGE_WIDTH
    } else {
        column.area.width
    };
    let mut area = column.take_narrow(1, width);
    // A gauge leaves a space after its label. It has none here, so the frame's margin is that space.
    area.x = area.x.saturating_sub(1);
    area.width += 1;
    let share = gauge.level as f64 / gauge.full.max(1) as f64;
    column.page.gauge(area, "", share, Tone::Good);
}
