//! The engine on a game for two that is played for points, of which more is better.

use std::sync::Arc;

use super::{BruteForce, games};
use crate::{
    engine::{
        generate::{Designer, Random, Tier},
        play::{Game, Hint, HintLevel, History, Seats, Stars},
        puzzle::{
            Coach, IllegalMove, Kind, Level, Oracle, Profile, Puzzle, Rules, Score, Side,
            SolvedLevel, State, Terms,
        },
        scene::Appearance,
    },
    grid::{Board, Cell, Dir, Pos, Size},
};

/// Ann and Ben move right or down in turn. Every cell that the token enters pays Ann its number.
struct Harvest;

static PROFILE: Profile = Profile {
    name: "harvest",
    dirs: Dir::FORWARD,
    is_more_better: true,
    hero: "Ann",
    rival: Some("Ben"),
    ..Profile::DEFAULTS
};

impl Puzzle for Harvest {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, _: Terms) -> Box<dyn Oracle> {
        Box::new(Minimax(board))
    }

    fn appearance(&self, _: Cell, _: Pos, _: &Board) -> Appearance {
        Appearance::new(PROFILE.token, None)
    }
}

impl Coach for Harvest {}

impl Designer for Harvest {
    fn sketch(&self, size: Size, _: Terms, random: &mut Random) -> Board {
        Board::from_fn(size, |_| Cell(random.within(-5..=5)))
    }

    fn shortfall(&self, _: &Board, _: Terms, _: Tier) -> f64 {
        0.0
    }
}

impl Rules for Harvest {
    fn start(&self, _: &Board) -> State {
        State {
            at: Pos::START,
            memory: [0; 2],
        }
    }

    fn step(&self, board: &Board, state: State, dir: Dir) -> Result<State, IllegalMove> {
        let at = board.size().step(state.at, dir);
        let at = at.ok_or(IllegalMove::OffBoard(dir))?;
        let memory = [state.memory[0] + board[at].value(), 0];
        Ok(State { at, memory })
    }

    fn final_score(&self, board: &Board, _: Terms, state: State) -> Option<Score> {
        self.score_so_far(state)
            .filter(|_| state.at == board.last())
    }

    fn mover(&self, state: State) -> Side {
        [Side::Hero, Side::Rival][state.at.depth() % 2]
    }

    fn score_so_far(&self, state: State) -> Option<Score> {
        Some(Score::earned(state.memory[0]))
    }
}

struct Minimax(Arc<Board>);

impl Minimax {
    fn still_to_earn(&self, at: Pos) -> i64 {
        let ahead = self.0.neighbours(at, Dir::FORWARD);
        let earnings = ahead.map(|next| self.0[next].value() + self.still_to_earn(next));
        let chosen = match at.depth() % 2 {
            0 => earnings.max(),
            _ => earnings.min(),
        };
        chosen.unwrap_or(0)
    }
}

impl Oracle for Minimax {
    fn forecast(&self, state: State) -> Score {
        Score::earned(state.memory[0] + self.still_to_earn(state.at))
    }
}

/// Best play goes down and then right, for 5 points.
const BOARD: &[&[i32]] = &[&[0, 1, 0], &[3, 2, 0], &[9, 0, 0]];

fn game(moves: &str, seats: Seats) -> Game {
    let level = Level::new(Kind(&Harvest), Board::literal(BOARD));
    let mut game = Game::new(SolvedLevel::new(level).into());
    game.history = History::replay(&game.solved, moves).unwrap();
    game.seats = seats;
    game
}

#[test]
fn both_sides_play_for_their_own_best_score() {
    let mut random = Random::new(5);
    for _ in 0..20 {
        let board = Harvest.sketch(Size::of(3, 4), Terms::Open, &mut random);
        let solved = Arc::new(SolvedLevel::new(Level::new(Kind(&Harvest), board)));
        let mut brute_force = BruteForce::new(&solved);
        for game in games(&solved) {
            let end = solved.best_run(game.now()).last().unwrap();
            assert_eq!(solved.forecast(end), brute_force.best(game.now()));
        }
    }
}

#[test]
fn a_lower_score_is_the_worse_one() {
    let game = game("RRDD", Seats::PerfectRival);
    assert_eq!(game.summary().scores().unwrap(), "Yours 1  Best 5");
    assert_eq!(game.stars(), Stars::ONE);
    assert_eq!(game.winner(), Side::Rival);
    let mistake = &game.review().mistakes[0];
    assert_eq!(
        mistake.heading(&game.solved),
        "Move 1 took 4 off your score"
    );
}

#[test]
fn a_slip_of_the_rivals_lets_the_hero_beat_par() {
    let game = game("DDRR", Seats::TwoPlayers);
    assert!(game.is_optimal());
    assert_eq!(game.winner(), Side::Hero);
    let mistake = &game.review().mistakes[0];
    assert_eq!(
        mistake.heading(&game.solved),
        "Move 2 let Ann do better by 7"
    );
}

#[test]
fn the_outlook_is_that_of_the_side_to_move() {
    let outlook = |moves, seats| {
        Hint::new(&game(moves, seats), HintLevel::Outlook)
            .unwrap()
            .text
    };
    let out_of_reach = "The best result can no longer be forced. Undo once to get it back.";
    assert_eq!(outlook("RR", Seats::PerfectRival), out_of_reach);
    assert_eq!(outlook("DDR", Seats::PerfectHero), out_of_reach);
    assert_eq!(
        outlook("R", Seats::PerfectHero),
        "The best result is still in reach."
    );
}

#[test]
fn a_short_sighted_rival_shuns_the_points_that_he_can_see() {
    for seed in 0..10 {
        let mut game = game("D", Seats::ShortSightedRival);
        game.reply(&mut Random::new(seed));
        assert_eq!(game.history.letters(), "DR");
    }
}
