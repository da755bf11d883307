use std::sync::Arc;

use super::structure;
use crate::{
    algorithms::binary_search::Interval,
    engine::{
        puzzle::{Level, SolvedLevel},
        teach::{
            Call, CallState, Demo, Gate, NumberLine, Repeats, Structure, TestedGuess, WaitingCell,
        },
    },
    grid::Pos,
    puzzles,
    render::{Extent, ascii},
};

fn drawn(shown: &Structure, width: usize, height: usize) -> Vec<String> {
    let canvas = structure(shown, Extent { width, height });
    let mut lines = Vec::new();
    for row in canvas.rows() {
        let line: String = row.iter().map(|dot| dot.symbol).collect();
        lines.push(line.trim_end().to_owned());
    }
    lines
}

fn cells(costs: &[u64]) -> Vec<WaitingCell> {
    let tile = |(col, &cost)| WaitingCell::new(Pos::new(0, col), cost);
    costs.iter().enumerate().map(tile).collect()
}

#[test]
fn a_long_deque_keeps_both_ends() {
    let mut cells = cells(&[0, 0, 0, 1, 1, 1]);
    cells[5].is_current = true;
    insta::assert_snapshot!(drawn(&Structure::Deque(cells), 48, 4).join("\n"));
}

#[test]
fn a_heap_shows_the_levels_that_fit() {
    let heap = Structure::Heap(cells(&[0, 1, 2, 3, 1, 2, 4, 5, 6]));
    insta::assert_snapshot!(drawn(&heap, 44, 3).join("\n"));
}

#[test]
fn a_number_line_shows_what_is_ruled_out() {
    let tested = TestedGuess {
        range: Interval { low: 1, high: 12 },
        guess: 6,
        is_enough: false,
    };
    let line = Structure::NumberLine(NumberLine {
        range: Interval { low: 7, high: 12 },
        guess: Some(9),
        tested: vec![tested],
    });
    insta::assert_snapshot!(drawn(&line, 48, 4).join("\n"));
}

#[test]
fn a_game_tree_stars_a_repeat_and_shows_a_skipped_move() {
    let leaf = |cell, state| Call {
        cell,
        gate: Some(Gate::And),
        state,
        is_current: false,
        is_repeat: false,
        children: Vec::new(),
    };
    let repeat = Call {
        is_repeat: true,
        ..leaf(Pos::new(1, 2), CallState::Returned(true.into()))
    };
    let root = Call {
        gate: Some(Gate::Or),
        is_current: true,
        children: vec![repeat, leaf(Pos::new(2, 1), CallState::Skipped)],
        ..leaf(Pos::new(1, 1), CallState::Returned(true.into()))
    };
    insta::assert_snapshot!(
        drawn(&Structure::CallTree(root, Repeats::WorkedOutAgain), 70, 2).join("\n")
    );
}

#[test]
fn every_step_is_drawn_at_any_size_in_characters_that_ascii_has() {
    for kind in puzzles::ALL {
        let solved = Arc::new(SolvedLevel::new(Level::example(kind)));
        for method in kind.profile().methods {
            let demo = Demo::new(solved.clone(), method);
            for shown in (0..demo.last).filter_map(|index| demo.frame(index).step.structure) {
                for (width, height) in [(0, 0), (1, 9), (9, 1)] {
                    assert!(drawn(&shown, width, height).len() <= height);
                }
                for (width, height) in [(38, 3), (78, 4), (140, 13)] {
                    let text = drawn(&shown, width, height).concat();
                    assert!(!text.is_empty(), "{shown:?}");
                    assert!(text.chars().all(|symbol| ascii(symbol) != '?'), "{text}");
                }
            }
        }
    }
}
