use std::sync::Arc;

use super::{
    Duel,
    rules::{A, ALICE, B, BOB, OPEN},
};
use crate::{
    engine::{Answer, Dice, Game, Goal, History, Kind, Level, Score, Seats, SolvedLevel, Terms},
    grid::Board,
    puzzles::conformance::{final_score, games, levels_of},
};

#[test]
fn the_players_alternate_until_a_letter_or_the_last_cell() {
    for solved in levels_of(Kind(&Duel), 200) {
        let board = solved.board();
        let wanted = match solved.terms().goal().unwrap() {
            Goal::Win => A,
            Goal::Draw => OPEN,
            Goal::Lose => B,
        };
        for game in games(&solved) {
            let at = game.now().at;
            let has_ended = board[at] != OPEN || at == board.last();
            let score = if board[at] == wanted {
                Score::Made(0)
            } else {
                Score::Failed
            };
            assert_eq!(final_score(&solved, game.now()), has_ended.then_some(score));
            assert_eq!(game.mover(), [ALICE, BOB][game.history.played() % 2]);
        }
    }
}

#[test]
fn the_answer_says_yes_to_the_goals_that_best_play_reaches() {
    for solved in levels_of(Kind(&Duel), 300) {
        let Answer::Forces(forces) = solved.answer() else {
            panic!("a duel's answer is not a number");
        };
        let goal = solved.terms().goal().unwrap();
        assert_eq!(
            forces[goal as usize],
            !solved.is_hopeless(),
            "{:?}",
            solved.level
        );
    }
}

#[test]
fn known_boards_get_their_answers() {
    let answer = |rows: &[&[i32]]| Kind(&Duel).answer(&Board::literal(rows)).to_string();
    assert_eq!(answer(&[&[0, 0, 2], &[0, 0, 2], &[2, 2, 0]]), "no no yes");
    assert_eq!(answer(&[&[0, 0, 0]]), "no yes no");
}

#[test]
fn a_short_sighted_bob_takes_what_is_next_to_him_and_a_random_one_may_not() {
    let level = Level::new(Kind(&Duel), Board::literal(&[&[0, 0, 2], &[0, 1, 0]]));
    let solved = Arc::new(SolvedLevel::new(level.on(Terms::Goal(Goal::Win))));
    let denials = |seats| {
        let denies = |&seed: &u64| {
            let mut game = Game::new(solved.clone());
            game.seats = seats;
            game.history = History::replay(&solved, "R").unwrap();
            game.reply(&mut Dice::new(seed));
            game.score() == Score::Failed
        };
        (0..40).filter(denies).count()
    };
    assert_eq!(denials(Seats::ShortSightedRival), 40);
    assert!((1..40).contains(&denials(Seats::RandomRival)));
}
