use super::{Maze, methods::least_costs};
use crate::{
    engine::{
        puzzle::{Answer, Kind, Score},
        teach::Demo,
    },
    grid::{Board, Pos},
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
fn known_boards_get_their_answers() {
    let answer = |rows: &[&[i32]]| Kind(&Maze).answer(&Board::literal(rows));
    let one_wall: &[&[i32]] = &[&[0, 1, 0], &[0, 1, 1], &[0, 1, 0], &[1, 0, 0], &[1, 0, 0]];
    assert_eq!(answer(one_wall), Answer::Number(1));
    let white_thread: &[&[i32]] = &[&[0, 0, 1, 0], &[1, 0, 1, 0], &[1, 0, 0, 0], &[1, 1, 1, 0]];
    assert_eq!(answer(white_thread), Answer::Number(0));
    assert_eq!(answer(&[&[1]]), Answer::Number(1));
}

#[test]
fn right_down_dp_is_blamed_where_its_table_is_first_too_high() {
    let board = Board::literal(&[&[0, 1, 0, 0, 0], &[0, 0, 0, 1, 0]]);
    let method = Kind(&Maze).method("right-down-dp").unwrap();
    let wrong = method.wrong_cell(&board).unwrap();
    assert_eq!(wrong.cell, Pos::new(0, 2));
    assert_eq!(
        wrong.why,
        "It writes 1, but the way from (2,3) costs 0, and it never looks below."
    );
}

#[test]
fn a_search_calls_a_cost_final_only_if_it_is_and_never_doubts_a_cost_of_0() {
    for solved in levels_of(Kind(&Maze), 60) {
        let least = least_costs(solved.board());
        for name in ["zero-one-bfs", "dijkstra", "spfa"] {
            let demo = Demo::new(solved.clone(), Kind(&Maze).method(name).unwrap());
            for index in 0..demo.last {
                let step = demo.frame(index).step;
                let cell = step.at.unwrap();
                let cost = step.value(cell).unwrap().text;
                if step.sentence.contains("is final") {
                    assert_eq!(cost, least[cell].to_string());
                }
                assert!(cost != "0" || !step.sentence.contains("may not be final"));
            }
        }
    }
}

#[test]
fn bfs_is_blamed_where_a_cheaper_way_comes_too_late() {
    let board = Board::literal(&[&[0, 1], &[0, 0]]);
    let wrong = Kind(&Maze)
        .method("bfs")
        .unwrap()
        .wrong_cell(&board)
        .unwrap();
    assert_eq!(wrong.cell, Pos::new(1, 1));
    assert_eq!(
        wrong.why,
        "It keeps the 1 that came first, from (1,2). The way from (2,1) costs 0, but comes too late."
    );
}

#[test]
fn a_search_that_stops_early_still_ends_on_a_route_with_the_fewest_steps() {
    for solved in levels_of(Kind(&Maze), 300) {
        let fewest = solved.solution().segments().len();
        for name in ["zero-one-bfs", "dijkstra"] {
            let method = Kind(&Maze).method(name).unwrap();
            assert_eq!(method.run(solved.board()).route.len() - 1, fewest);
            let demo = Demo::new(solved.clone(), method);
            assert_eq!(demo.frame(demo.last).step.chosen.segments().len(), fewest);
        }
    }
}
