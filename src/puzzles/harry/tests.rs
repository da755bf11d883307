use super::{Harry, glance};
use crate::{
    engine::{Answer, Kind, Level, Score, Strength, Twist, TwistTarget},
    grid::{Board, Pos},
    puzzles::conformance::{final_score, games, levels_of, route_of},
};

/// Walks a route with a real strength, as the rules tell it.
fn survives(board: &Board, route: &[Pos], start: Strength) -> bool {
    let mut strength = start;
    for &pos in route {
        strength += board[pos].value();
        if strength <= 0 {
            return false;
        }
    }
    true
}

#[test]
fn a_game_ends_at_the_stone_or_where_a_pledge_runs_out() {
    for solved in levels_of(Kind(&Harry), 200) {
        let board = solved.board();
        for game in games(&solved) {
            let route = route_of(&game.history);
            let least = (1..).find(|&start| survives(board, &route, start)).unwrap();
            let start = solved.terms().pledge().unwrap_or(least);
            let expected = if !survives(board, &route, start) {
                Some(Score::Failed)
            } else if route.last() == Some(&board.last()) {
                Some(Score::Made(start))
            } else {
                None
            };
            assert_eq!(final_score(&solved, game.now()), expected, "{route:?}");
        }
    }
}

#[test]
fn known_boards_get_their_answers() {
    let answer = |rows: &[&[i32]]| Kind(&Harry).answer(&Board::literal(rows));
    assert_eq!(answer(&[&[0, 1, -3], &[1, -2, 0]]), Answer::Least(2));
    assert_eq!(answer(&[&[0, 1], &[2, 0]]), Answer::Least(1));
    assert_eq!(
        answer(&[&[0, -2, -3, 1], &[-1, 4, 0, -2], &[1, -2, -3, 0]]),
        Answer::Least(2)
    );
}

#[test]
fn a_glance_sees_only_so_far() {
    // The potion on the right leads to a dragon that takes four steps to see.
    let board = Board::literal(&[&[0, 1, 0, 0, -9], &[0, -9, -9, -9, -9], &[-1, 0, 0, 0, 0]]);
    for steps in 1..=3 {
        assert!(!glance::survives(&board, steps, 2), "{steps}");
    }
    assert!(glance::survives(&board, 4, 2));
    assert!(!glance::survives(&board, 4, 1));
}

#[test]
fn a_wrong_slaying_shows_where_harry_falls() {
    let board = Board::literal(&[&[0, -1, -4], &[-5, -5, -1], &[0, 0, 0]]);
    let twist = Twist::new(Level::new(Kind(&Harry), board), 1, TwistTarget::AtMost(1)).unwrap();
    assert_eq!(twist.solutions(), [[Pos::new(1, 0)]]);
    let verdict = twist.judge(&[Pos::new(1, 1)]);
    assert_eq!(
        verdict.sentence,
        "Harry still needs 2. On a best route, a start of 1 falls at (1,2)."
    );
    assert_eq!(verdict.refutation.segments().len(), 1);
}
