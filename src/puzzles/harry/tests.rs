use super::Harry;
use crate::{
    engine::{Answer, Kind, Score, Strength},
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
