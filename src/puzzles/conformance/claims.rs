//! What hints and reviews claim in every puzzle, held against brute force on random games.

use super::{BruteForce, kinds, random_games, route_of};
use crate::{
    engine::{
        play::{Game, Harm, Hint, HintLevel, Outlook, Review, Seats},
        puzzle::{Coach, Kind, Level, Score, Side, SolvedLevel},
        teach::Soundness,
    },
    grid::{Board, Dir},
    puzzles::hills::Hills,
};

/// The game as it stood before each of its moves, with people in both seats.
fn positions(game: &Game) -> Vec<Game> {
    let mut positions = Vec::new();
    for played in 0..game.history.played() {
        let mut position = game.clone();
        position.seats = Seats::TwoPlayers.fitted_to(game.kind());
        position.history.seek(played);
        positions.push(position);
    }
    positions
}

#[test]
fn the_outlook_of_a_hint_is_true() {
    let mut undone = 0;
    for game in kinds().flat_map(|kind| random_games(kind, 60)) {
        let mut brute_force = BruteForce::new(&game.solved);
        let best = brute_force.best(game.solved.start());
        for mut position in positions(&game) {
            let now = brute_force.best(position.now());
            let side = position.mover();
            let is_as_good = |score: Score| match side {
                Side::Hero => score <= best,
                Side::Rival => score >= best,
            };
            match Outlook::of(&position) {
                Outlook::RivalCanDeny => assert_eq!(now, Score::Failed),
                Outlook::RivalCannotDeny => assert_ne!(now, Score::Failed),
                Outlook::Hopeless => assert!(best == Score::Failed && now == Score::Failed),
                Outlook::InReach => assert!(is_as_good(now) && now != Score::Failed),
                Outlook::OutOfReach { undos } => {
                    for _ in 0..undos {
                        assert!(!is_as_good(brute_force.best(position.now())));
                        assert!(position.undo());
                    }
                    assert!(is_as_good(brute_force.best(position.now())));
                    undone += undos;
                }
            }
        }
    }
    assert!(undone > 100, "{undone}");
}

#[test]
fn best_play_goes_through_the_cell_that_a_hint_marks() {
    for game in kinds().flat_map(|kind| random_games(kind, 60)) {
        let mut brute_force = BruteForce::new(&game.solved);
        for position in positions(&game) {
            let marked = Hint::new(&position, HintLevel::Region).unwrap().cell;
            let mut run = game.solved.best_run(position.now()).skip(1);
            let there = run.find(|state| Some(state.at) == marked).unwrap();
            assert_eq!(brute_force.best(there), brute_force.best(position.now()));
        }
    }
}

#[test]
fn the_harm_of_a_mistake_is_true() {
    for game in kinds().flat_map(|kind| random_games(kind, 100)) {
        let solved = &game.solved;
        let mut brute_force = BruteForce::new(solved);
        for mistake in Review::of(solved, game.history.run(), |_| true).mistakes {
            let old = brute_force.best(mistake.before);
            let new = brute_force.best(mistake.after);
            let is_heros = solved.mover(mistake.before) == Side::Hero;
            let has_failed = is_heros && old != Score::Failed && new == Score::Failed;
            let holds = match mistake.harm(solved) {
                Harm::Points(cost) => {
                    let heros_loss = if is_heros { cost } else { -cost };
                    cost > 0 && new == Score::Made(old.cost().unwrap() + heros_loss)
                }
                Harm::Fell => has_failed && game.now() == mistake.after,
                // Unlike a goal, this can never be made good.
                Harm::NoWayThrough => has_failed && game.score() == Score::Failed,
                Harm::GaveUp(goal) => has_failed && solved.terms().goal() == Some(goal),
                Harm::Allowed(_) => !is_heros && old == Score::Failed && new != Score::Failed,
            };
            assert!(holds, "{mistake:?} on {:?}", solved.level);
        }
    }
}

#[test]
fn a_method_is_named_only_if_it_is_wrong_here_and_plays_so() {
    let mut named = 0;
    for game in kinds().flat_map(|kind| random_games(kind, 1200)) {
        let Some(temptation) = game.review().temptation else {
            continue;
        };
        let board = game.solved.board();
        assert_ne!(temptation.method.run(board).answer, game.solved.answer());
        let Soundness::Tempting { would_play, .. } = temptation.method.soundness else {
            panic!("{} plays no route", temptation.method.name);
        };
        assert!(would_play(board, &route_of(&game.history)));
        named += 1;
    }
    assert!(named > 10, "{named}");
}

#[test]
fn a_puzzle_without_words_of_its_own_is_told_the_true_scores() {
    struct Wordless;
    impl Coach for Wordless {}

    let board = Board::literal(&[&[1, 5], &[2, 4]]);
    let solved = SolvedLevel::new(Level::new(Kind(&Hills), board));
    assert_eq!(
        Wordless.blame(&solved, solved.start(), Dir::Right, Dir::Down),
        "With best play afterwards, going right ends with a score of 4, and going down ends with a \
         score of 2."
    );
    assert_eq!(
        Wordless.reason(&solved, solved.start(), Dir::Down),
        "Go down. With best play afterwards that ends with a score of 2, and no move does better."
    );
}
