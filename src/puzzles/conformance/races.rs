//! The work that each method is charged, and the clock that a race runs by.

use std::sync::Arc;

use super::levels;
use crate::{
    engine::{
        puzzle::{Level, SolvedLevel},
        teach::{Demo, Race, Work},
    },
    grid::Board,
    puzzles,
};

fn work(puzzle: &str, method: &str, rows: &[&[i32]]) -> Work {
    let kind = puzzles::named(puzzle).unwrap();
    let solved = SolvedLevel::new(Level::new(kind, Board::literal(rows)));
    Demo::new(Arc::new(solved), kind.method(method).unwrap()).work()
}

#[test]
fn work_is_cells_and_neighbours_and_comparisons() {
    let blank: &[&[i32]] = &[&[0, 0], &[0, 0]];
    // Four cells, with two neighbours each.
    assert_eq!(work("maze", "zero-one-bfs", blank), 12);
    assert_eq!(work("maze", "spfa", blank), 12);
    assert_eq!(work("maze", "greedy", blank), 12);
    // Twice a cell joins a heap that holds another.
    assert_eq!(work("maze", "dijkstra", blank), 14);
    // Four cells, and four moves between them.
    assert_eq!(work("maze", "right-down-dp", blank), 8);
    for table in ["backward-dp", "richest-path", "forward-dp"] {
        assert_eq!(work("harry", table, blank), 8);
    }
    for table in ["backward-dp", "minimax"] {
        assert_eq!(work("duel", table, blank), 8);
    }
    // Three cells of one route, and the three moves that it could choose from.
    assert_eq!(work("harry", "greedy", blank), 6);
    // Five cells entered, four moves, and two routes compared with the best.
    assert_eq!(work("harry", "brute-force", blank), 11);
    // Three cells for the bound, and then one table and its verdict.
    assert_eq!(work("harry", "binary-search", &[&[0, -1], &[0, 0]]), 12);
    // Five calls and four results for a win and for a loss; the first move decides a draw.
    assert_eq!(work("duel", "game-tree", blank), 9 + 5 + 9);
}

#[test]
fn a_lane_finishes_exactly_when_the_clock_reaches_its_work() {
    for solved in levels(15) {
        let methods = solved.kind().profile().methods;
        let first = Demo::new(solved.clone(), &methods[0]);
        for method in methods {
            let second = Demo::new(solved.clone(), method);
            let race = Race {
                demos: [&first, &second],
            };
            let mut time = 0;
            while time < race.end() {
                let next = race.time_after(time);
                assert!(next > time);
                assert_eq!(race.time_before(next), time);
                time = next;
                for demo in race.demos {
                    let frame = Race::frame_at(demo, time);
                    assert_eq!(frame == demo.last, time >= demo.work());
                    assert!(frame == 0 || demo.work_by_frame[frame] <= time);
                }
            }
        }
    }
}
