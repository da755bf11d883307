//! The searches under prices that lie on the steps, where a cell's first cost need not be its best.

use std::sync::Arc;

use super::{dijkstra, spfa, zero_one_bfs};
use crate::{
    algorithms::{
        lean_search,
        search::{Prices, Until},
    },
    engine::{
        puzzle::{Answer, Kind, Puzzle, SolvedLevel},
        teach::{Method, Recorder, Step},
    },
    grid::{Board, Dir, Grid, Pos},
    puzzles::{arrows::Arrows, conformance::random_games, hills::Hills},
};

fn levels<P: Puzzle>(puzzle: &'static P) -> Vec<Arc<SolvedLevel>> {
    let games = random_games(Kind(puzzle), 100);
    games.into_iter().map(|game| game.solved).collect()
}

/// Tries every step as often as the board has cells.
fn least_costs<P: Prices>(board: &Board) -> Grid<P::Cost> {
    let mut cost = Grid::filled(board.size(), P::UNREACHED);
    cost[Pos::START] = P::at_start(board);
    for _ in board.positions() {
        for from in board.positions() {
            for to in board.neighbours(from, Dir::ALL) {
                if cost[from] != P::UNREACHED {
                    cost[to] = cost[to].min(P::after_step(board, cost[from], from, to));
                }
            }
        }
    }
    cost
}

fn check_results<P: Prices + Puzzle>(puzzle: &'static P, method: &Method) {
    for solved in levels(puzzle) {
        let board = solved.board();
        let least = least_costs::<P>(board);
        assert!(lean_search::costs::<P>(board, Pos::START, Until::WholeTable) == least);
        let answer = |cell: Pos| Answer::Number(least[cell].into() as i64);
        assert_eq!(
            method.table.unwrap().values(board),
            Grid::from_fn(board.size(), answer)
        );

        let narrated = method.narrate(&solved, &mut Recorder::measuring(usize::MAX));
        for finding in [method.run(board), narrated.ok().unwrap()] {
            assert_eq!(finding.answer, answer(board.last()));
            let mut paid = P::at_start(board);
            for pair in finding.route.windows(2) {
                paid = P::after_step(board, paid, pair[0], pair[1]);
            }
            assert!(paid == least[board.last()], "{} {board:?}", method.name);
        }
    }
}

#[test]
fn every_search_finds_the_least_costs_and_a_route_that_attains_them() {
    check_results(&Arrows, &zero_one_bfs::method::<Arrows>());
    check_results(&Arrows, &dijkstra::method::<Arrows>());
    check_results(&Arrows, &spfa::method::<Arrows>());
    check_results(&Hills, &dijkstra::method::<Hills>());
    check_results(&Hills, &spfa::method::<Hills>());
}

fn steps(method: &Method, solved: &SolvedLevel) -> Vec<Step> {
    let step = |index| {
        method
            .narrate(solved, &mut Recorder::stopping_at(index))
            .err()
    };
    (0..).map_while(step).map(|step| *step).collect()
}

fn check_sentences<P: Prices + Puzzle>(puzzle: &'static P, method: &Method) {
    let mut lowered = 0;
    let mut skipped = 0;
    for solved in levels(puzzle) {
        let least = least_costs::<P>(solved.board());
        let mut taken = Vec::new();
        for pair in steps(method, &solved).windows(2) {
            let sentence = &pair[1].sentence;
            let cell = pair[1].at.unwrap();
            let now = pair[1].value(cell).unwrap().text;
            match pair[0].value(cell) {
                Some(before) if before.text != now => {
                    assert!(sentence.contains(&format!("That beats {};", before.text)));
                    lowered += 1;
                }
                _ => assert!(!sentence.contains("beats"), "{sentence}"),
            }
            if sentence.contains("is final") {
                assert_eq!(now, least[cell].to_string());
                assert!(!taken.contains(&cell));
                taken.push(cell);
            }
            if sentence.contains("taken already") {
                assert!(taken.contains(&cell));
                skipped += 1;
            }
        }
    }
    assert!(lowered > 0 && skipped > 0, "{}", method.name);
}

#[test]
fn a_lowered_cost_and_its_old_entry_are_told_truly() {
    check_sentences(&Arrows, &zero_one_bfs::method::<Arrows>());
    check_sentences(&Arrows, &dijkstra::method::<Arrows>());
    check_sentences(&Hills, &dijkstra::method::<Hills>());
}
