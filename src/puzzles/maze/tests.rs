use super::{Maze, lean_search, methods::zero_one_bfs};
use crate::{
    engine::{Answer, Kind, Score, Silent},
    grid::Board,
    puzzles::conformance::{final_score, games, levels_of, route_of},
};

#[test]
fn a_finished_game_scores_the_black_cells_of_its_route() {
    for solved in levels_of(Kind(&Maze), 100) {
        let board = solved.board();
        for game in games(&solved) {
            let route = route_of(&game.history);
            let black = route.iter().map(|&pos| board[pos].value()).sum();
            let is_out = route.last() == Some(&board.last());
            assert_eq!(
                final_score(&solved, game.now()),
                is_out.then_some(Score::Made(black))
            );
        }
    }
}

#[test]
fn the_lean_search_finds_the_textbook_costs() {
    for solved in levels_of(Kind(&Maze), 200) {
        let board = solved.board();
        let Ok(textbook) = zero_one_bfs::costs(board, board.last(), &mut Silent);
        assert_eq!(lean_search::costs(board, board.last()), textbook);
    }
}

#[test]
fn known_boards_get_their_answers() {
    let answer = |rows: &[&[i32]]| Kind(&Maze).answer(&Board::literal(rows));
    let one_wall: &[&[i32]] = &[&[0, 1, 0], &[0, 1, 1], &[0, 1, 0], &[1, 0, 0], &[1, 0, 0]];
    assert_eq!(answer(one_wall), Answer::Least(1));
    let white_thread: &[&[i32]] = &[&[0, 0, 1, 0], &[1, 0, 1, 0], &[1, 0, 0, 0], &[1, 1, 1, 0]];
    assert_eq!(answer(white_thread), Answer::Least(0));
    assert_eq!(answer(&[&[1]]), Answer::Least(1));
}
