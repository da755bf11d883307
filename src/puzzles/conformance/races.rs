//! The work that each method is charged, and the clock that a race runs by.

use std::sync::Arc;

use super::{levels, levels_of};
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
    assert_eq!(work("maze", "spfa", blank), 12);
    assert_eq!(work("maze", "greedy", blank), 12);
    // Three such cells, and then the exit.
    assert_eq!(work("maze", "bfs", blank), 10);
    // Two cells with two neighbours each, and then the exit.
    assert_eq!(work("maze", "zero-one-bfs", &[&[0, 1], &[0, 0]]), 7);
    // Three such cells and the exit. Twice a cell joins a heap that holds another.
    assert_eq!(work("maze", "dijkstra", blank), 12);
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

#[test]
fn no_work_follows_a_step_that_calls_the_last_cell_final() {
    let mut stops = 0;
    for solved in levels(30) {
        for method in solved.kind().profile().methods {
            let demo = Demo::new(solved.clone(), method);
            for index in 0..demo.last {
                let step = demo.frame(index).step;
                if step.at == Some(solved.board().last()) && step.sentence.contains("is final") {
                    assert_eq!(demo.work_by_frame[index], demo.work(), "{}", method.name);
                    stops += 1;
                }
            }
        }
    }
    assert!(stops > 0);
}

#[test]
fn on_the_example_maze_the_deque_beats_the_heap_and_the_plain_queue() {
    let example = puzzles::named("maze").unwrap().profile().example;
    let deque = work("maze", "zero-one-bfs", example);
    assert!(deque < work("maze", "dijkstra", example));
    assert!(deque < work("maze", "spfa", example));
}

#[test]
fn a_memo_never_does_more_work_than_the_plain_recursion() {
    for (puzzle, plain) in [("harry", "brute-force"), ("duel", "game-tree")] {
        let kind = puzzles::named(puzzle).unwrap();
        for solved in levels_of(kind, 40) {
            let work = |name| Demo::new(solved.clone(), kind.method(name).unwrap()).work();
            assert!(work("memo") <= work(plain), "{:?}", solved.level);
            if puzzle == "harry" {
                // Each cell is worked out once, and each move looked at once.
                assert_eq!(work("memo"), work("backward-dp"));
            }
        }
        let example = kind.profile().example;
        assert!(work(puzzle, "memo", example) < work(puzzle, plain, example));
    }
}

#[test]
fn on_the_example_of_a_sequel_a_search_lowers_a_cost_and_skips_its_old_entry() {
    for (puzzle, method) in [
        ("arrows", "zero-one-bfs"),
        ("arrows", "dijkstra"),
        ("hills", "dijkstra"),
    ] {
        let kind = puzzles::named(puzzle).unwrap();
        let solved = Arc::new(SolvedLevel::new(Level::example(kind)));
        let demo = Demo::new(solved, kind.method(method).unwrap());
        let says =
            |words| (0..demo.last).any(|index| demo.frame(index).step.sentence.contains(words));
        assert!(
            says("That beats") && says("Skip the old entry"),
            "{puzzle} {method}"
        );
    }
}
