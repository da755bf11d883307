use std::sync::Arc;

use super::LockedExit;
use crate::{
    engine::{
        play::{Game, Hint, HintLevel, History, Review, Stars},
        puzzle::{Kind, Level, SolvedLevel},
    },
    grid::Dir,
};

fn example() -> Arc<SolvedLevel> {
    let level = Level::example(Kind(&LockedExit));
    Arc::new(SolvedLevel::new(level))
}

fn play(moves: &str) -> Game {
    let mut game = Game::new(example());
    game.history = History::replay(&game.solved, moves).unwrap();
    game
}

#[test]
fn the_solution_fetches_the_key_and_comes_back_the_same_way() {
    let solved = example();
    let segments = solved.solution().segments().iter();
    let moves = segments.map(|segment| Dir::spell(&[segment.from, segment.to]));
    assert_eq!(moves.collect::<String>(), "RRLLDDRR");
    assert_eq!(play("RRLLDDRR").stars(), Stars::THREE);
}

#[test]
fn the_exit_stays_shut_without_the_key() {
    let game = play("DDRR");
    assert!(!game.is_over());
    let review = Review::of(&game.solved, game.history.run(), |_| true);
    assert_eq!(review.mistakes[0].better, [Dir::Right]);
}

#[test]
fn a_wall_is_refused_in_the_puzzles_own_words() {
    let refusal = play("R").play(Dir::Down).unwrap_err();
    assert_eq!(refusal.to_string(), "a wall is in the way");
}

#[test]
fn the_default_words_give_the_true_scores() {
    let game = play("DURRLLDDRR");
    assert_eq!(game.headline(), "Finished");
    assert!(game.ending().ends_with("with a score of 10."));
    assert_eq!(
        game.review().mistakes[0].explain(&game.solved),
        "With best play afterwards, going down ends with a score of 10, and going right ends with \
         a score of 8."
    );
    assert_eq!(
        Hint::new(&play(""), HintLevel::Move).unwrap().text,
        "Go right. With best play afterwards that ends with a score of 8, and no move does better."
    );
}
