//! One suite for every puzzle in the registry. It names none of them: it holds each one's oracle,
//! methods and generator to that puzzle's own rules. A puzzle's `tests.rs` checks the rules themselves.

mod claims;
mod defeats;
pub mod generator;
pub mod ideas;
mod methods;
mod play;
mod profile;
mod races;
mod twists;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::ALL;
use crate::{
    engine::{
        generate::Random,
        play::{Game, History},
        puzzle::{Kind, Level, Score, Side, SolvedLevel, State, Terms},
    },
    grid::{Board, Cell, Pos, Size},
};

fn kinds() -> impl Iterator<Item = Kind> {
    ALL.into_iter()
}

/// Some boards are crowded and some nearly blank, since each sort finds other faults.
fn random_board(kind: Kind, longest_side: usize, random: &mut Random) -> Board {
    let (low, high) = kind.profile().alphabet.range().into_inner();
    let size = Size::of(
        1 + random.below(longest_side),
        1 + random.below(longest_side),
    );
    let percent_blank = random.pick(&[10, 10, 60, 90, 98]);
    Board::from_fn(size, |_| {
        if random.percent(percent_blank) {
            Cell(0)
        } else {
            Cell(random.within(low.max(-9)..=high.min(7)))
        }
    })
}

/// Small seeded boards of a puzzle, each on all the terms that it takes.
pub fn levels_of(kind: Kind, boards: usize) -> Vec<Arc<SolvedLevel>> {
    let mut all_terms = vec![Terms::Open];
    if let Some(choice) = kind.profile().terms {
        all_terms.extend(choice.check(choice.with_number(5)));
        all_terms.extend(choice.listed());
    }

    let mut random = Random::new(7);
    let mut levels = Vec::new();
    for _ in 0..boards {
        let level = Level::new(kind, random_board(kind, 4, &mut random));
        for &terms in &all_terms {
            levels.push(Arc::new(SolvedLevel::new(level.clone().on(terms))));
        }
    }
    levels
}

fn levels(boards: usize) -> impl Iterator<Item = Arc<SolvedLevel>> {
    kinds().flat_map(move |kind| levels_of(kind, boards))
}

/// Enough moves to enter every cell twice.
fn most_moves(solved: &SolvedLevel) -> usize {
    2 * solved.board().size().cells()
}

/// A game for every state that play can reach in [`most_moves`].
pub fn games(solved: &Arc<SolvedLevel>) -> Vec<Game> {
    let mut found = vec![Game::new(solved.clone())];
    let mut seen = HashSet::from([solved.start()]);
    let mut next = 0;
    while let Some(game) = found.get(next).cloned() {
        next += 1;
        if game.history.played() == most_moves(solved) {
            continue;
        }
        for step in solved.moves(game.now()) {
            if seen.insert(step.after) {
                let mut longer = game.clone();
                longer.history.push(step.after);
                found.push(longer);
            }
        }
    }
    found
}

/// Games of random moves on seeded boards of up to 5x5, on terms that vary. A long walk is cut short.
pub fn random_games(kind: Kind, boards: usize) -> Vec<Game> {
    let mut random = Random::new(11);
    let mut games = Vec::new();
    for _ in 0..boards {
        let chosen = random_terms(kind, &mut random);
        let level = Level::new(kind, random_board(kind, 5, &mut random));
        games.push(random_game(level.clone(), &mut random));
        if let Some(terms) = chosen {
            games.push(random_game(level.on(terms), &mut random));
        }
    }
    games
}

/// `None` if the puzzle takes no terms.
fn random_terms(kind: Kind, random: &mut Random) -> Option<Terms> {
    let choice = kind.profile().terms?;
    Some(match choice.listed() {
        [] => choice.with_number(random.within(1..=12).into()),
        listed => random.pick(listed),
    })
}

pub fn random_game(level: Level, random: &mut Random) -> Game {
    let mut game = Game::new(SolvedLevel::new(level).into());
    while !game.is_over() && game.history.played() < most_moves(&game.solved) {
        let moves: Vec<_> = game.solved.moves(game.now()).collect();
        game.history.push(random.pick(&moves).after);
    }
    game
}

/// What the coach says of each of the hero's mistakes in a game.
pub fn explained(kind: Kind, rows: &[&[i32]], terms: Terms, moves: &str) -> Vec<String> {
    let level = Level::new(kind, Board::literal(rows)).on(terms);
    let mut game = Game::new(SolvedLevel::new(level).into());
    game.history = History::replay(&game.solved, moves).unwrap();
    let mistakes = game.review().mistakes;
    mistakes
        .iter()
        .map(|mistake| mistake.explain(&game.solved))
        .collect()
}

pub fn route_of(history: &History) -> Vec<Pos> {
    history.run().iter().map(|state| state.at).collect()
}

/// The score of a game that has ended, straight from the rules.
pub fn final_score(solved: &SolvedLevel, state: State) -> Option<Score> {
    solved
        .kind()
        .final_score(solved.board(), solved.terms(), state)
}

/// Tries every way to play on. It asks only the rules, never the oracle.
struct BruteForce<'a> {
    solved: &'a SolvedLevel,
    /// By state and moves left.
    known: HashMap<(State, usize), Score>,
}

impl<'a> BruteForce<'a> {
    fn new(solved: &'a SolvedLevel) -> Self {
        Self {
            solved,
            known: HashMap::new(),
        }
    }

    fn best(&mut self, state: State) -> Score {
        self.best_within(state, most_moves(self.solved))
    }

    fn best_within(&mut self, state: State, moves_left: usize) -> Score {
        let solved = self.solved;
        if let Some(score) = final_score(solved, state) {
            return score;
        }
        if moves_left == 0 {
            return Score::Failed;
        }
        if let Some(&score) = self.known.get(&(state, moves_left)) {
            return score;
        }
        let scores = solved
            .moves(state)
            .map(|step| self.best_within(step.after, moves_left - 1));
        let chosen = match solved.mover(state) {
            Side::Hero => scores.min(),
            Side::Rival => scores.max(),
        };
        let score = chosen.expect("a game that is not over has a legal move");
        self.known.insert((state, moves_left), score);
        score
    }
}
