//! A puzzle for the tests alone, to show that a new one needs no change outside its folder.
//!
//! Walk to the bottom-right cell in the fewest steps. Walls cannot be entered, and the exit opens only
//! for someone who has been on a key, so the best route often comes back the way it went. The lamp
//! lasts two steps for each cell of the board; after that, the game is lost.

mod rules;
mod search;
mod tests;

use std::sync::Arc;

use crate::{
    engine::{
        generate::{Designer, Random, Tier},
        puzzle::{
            Coach, Oracle, Profile, Puzzle, Reading, Score, SolvedLevel, State, Status, Terms,
            Tiling,
        },
        scene::{Appearance, Piece},
    },
    format::Alphabet,
    grid::{Board, Cell, Dir, Pos, Size},
};
use rules::{FLOOR, KEY, WALL};

pub struct LockedExit;

/// The key lies at the end of a blind alley.
const EXAMPLE: &[&[i32]] = &[&[0, 0, 2], &[0, 1, 1], &[0, 0, 0]];

const NAME: &str = "locked-exit";

const FLOOR_PIECE: Piece = Piece::new(NAME, "floor");
const WALL_PIECE: Piece = Piece::new(NAME, "wall");
const KEY_PIECE: Piece = Piece::new(NAME, "key");
const GUEST: Piece = Piece::new(NAME, "guest");

static PROFILE: Profile = Profile {
    name: NAME,
    tag: 15,
    title: "Locked exit",
    pitch: "Fetch a key, then leave.",
    rules: "Walk round the walls to a key, and then to the exit, in the fewest steps.",
    question: "the fewest steps to the exit with a key, or -1",
    values: "nothing",
    alphabet: Alphabet::unspaced(b".WK"),
    dirs: Dir::ALL,
    free_cell: None,
    terms: None,
    hero: "You",
    rival: None,
    tiling: Tiling::Floor,
    token: GUEST,
    legend: &[(WALL_PIECE, "a wall"), (KEY_PIECE, "a key")],
    preview: EXAMPLE,
    example: EXAMPLE,
    methods: &[search::METHOD],
    sizes: [Size::of(4, 4); 4],
    tiers: ["There is a way out."; 4],
};

impl Puzzle for LockedExit {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, _: Terms) -> Box<dyn Oracle> {
        Box::new(search::Searcher { board })
    }

    fn appearance(&self, cell: Cell, _: Pos, _: Size) -> Appearance {
        match cell {
            WALL => Appearance::new(WALL_PIECE, None),
            KEY => Appearance::new(FLOOR_PIECE, Some(KEY_PIECE)),
            _ => Appearance::new(FLOOR_PIECE, None),
        }
    }
}

impl Coach for LockedExit {
    fn aim(&self, _: &SolvedLevel) -> String {
        PROFILE.rules.into()
    }

    fn status(&self, _: &SolvedLevel, state: State) -> Status {
        Status {
            readings: vec![Reading::new("Steps", rules::steps(state))],
            ..Status::default()
        }
    }

    fn headline(&self, solved: &SolvedLevel, score: Score) -> &'static str {
        match score {
            Score::Failed => "Locked in",
            _ if score == solved.par() => "Optimal!",
            _ => "Out, but late",
        }
    }

    fn ending(&self, _: &SolvedLevel, state: State) -> String {
        format!("The game ends at {}.", state.at)
    }

    fn blame(&self, _: &SolvedLevel, _: State, played: Dir, better: Dir) -> String {
        format!("Going {played} is a longer way than going {better}.")
    }

    fn reason(&self, _: &SolvedLevel, _: State, best: Dir) -> String {
        format!("Go {best}: no way is shorter.")
    }
}

impl Designer for LockedExit {
    fn obstacle(&self, size: Size, _: Tier) -> Option<String> {
        (size.cells() < 10).then(|| "there is no room for a detour".into())
    }

    fn sketch(&self, size: Size, _: Terms, random: &mut Random) -> Board {
        Board::from_fn(size, |_| random_cell(random))
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        board[at] = random_cell(random);
    }

    fn shortfall(&self, board: &Board, _: Terms, _: Tier) -> f64 {
        if search::best_route(board).is_some() {
            0.0
        } else {
            1.0
        }
    }

    fn looks_penalty(&self, _: &Board, _: Terms) -> f64 {
        0.0
    }
}

fn random_cell(random: &mut Random) -> Cell {
    random.pick(&[FLOOR, FLOOR, FLOOR, FLOOR, WALL, KEY])
}
