//! Each claim is held against costs that are worked out afresh, without the oracle.

use std::{collections::HashSet, iter::successors};

use pathfinding::prelude::dijkstra;

use super::{
    Arrows,
    coach::Slip,
    habits::{self, StreamChooser, stream_ends},
};
use crate::{
    engine::{
        generate::Tier,
        puzzle::{Answer, Kind, Terms, walk::way_out},
    },
    format::{self, Layout, Text},
    grid::{Board, Dir, Pos},
    puzzles::conformance::{
        explained, generator::check_habits, ideas::claims_of, levels_of, random_games,
    },
    store::campaign,
};

const ARROWS: Kind = Kind(&Arrows);

fn read(text: &str) -> Result<Board, String> {
    let reading = format::read(
        &Text::new(text).unwrap(),
        ARROWS.profile().alphabet,
        Layout::Auto,
    );
    Ok(reading.map_err(|error| error.to_string())?.boards.remove(0))
}

fn arrow_at(board: &Board, pos: Pos) -> Dir {
    [Dir::Right, Dir::Left, Dir::Down, Dir::Up][board[pos].0 as usize]
}

/// The fewest turns from a cell, by the steps that are allowed. `None` if they lead nowhere.
fn turns_within(board: &Board, from: Pos, is_allowed: impl Fn(Pos, Dir) -> bool) -> Option<i64> {
    let steps = |&pos: &Pos| {
        let step = |&dir: &Dir| {
            let to = board
                .size()
                .step(pos, dir)
                .filter(|_| is_allowed(pos, dir))?;
            Some((to, i64::from(dir != arrow_at(board, pos))))
        };
        Dir::ALL.iter().filter_map(step).collect::<Vec<_>>()
    };
    dijkstra(&from, steps, |&pos| pos == board.last()).map(|(_, turns)| turns)
}

fn turns_left(board: &Board, from: Pos) -> i64 {
    turns_within(board, from, |_, _| true).unwrap()
}

#[test]
fn arrows_are_read_as_numbers_or_as_drawn() {
    let board = read("[[1,3,2],[4,1,4]]").unwrap();
    for text in ["1 3 2\n4 1 4", "132\n414", "> v <\n^ > ^", ">v<\n^>^"] {
        assert_eq!(read(text).unwrap(), board, "{text}");
    }
    assert_eq!(ARROWS.answer(&board), Answer::Number(0));
    assert_eq!(
        ARROWS.answer(&read("2 2 2\n2 2 2").unwrap()),
        Answer::Number(3)
    );
    let error = read("1 3 2\n4 0 4").unwrap_err();
    assert!(error.contains("`0` is not a cell"), "{error}");
}

#[test]
fn each_kind_of_slip_is_what_it_says() {
    let mut seen = HashSet::new();
    for game in random_games(ARROWS, 200) {
        let board = game.solved.board();
        for mistake in game.review().mistakes {
            let from = mistake.before.at;
            let arrow = arrow_at(board, from);
            let downstream = board.size().step(from, arrow);
            let is_arrow_right =
                downstream.is_some_and(|to| turns_left(board, to) == turns_left(board, from));
            let slip = Slip::of(&game.solved, from, mistake.played, mistake.better[0]);
            let holds = match slip {
                Slip::RodePast => mistake.played == arrow && !is_arrow_right,
                Slip::NeedlessTurn => mistake.played != arrow && is_arrow_right,
                Slip::WrongTurn => mistake.played != arrow && !is_arrow_right,
            };
            assert!(holds, "{slip:?} from {from} on {board:?}");
            let paid = i64::from(mistake.played != arrow);
            assert_eq!(
                way_out(&game.solved, from, mistake.played),
                paid + turns_left(board, mistake.after.at)
            );
            assert_eq!(
                way_out(&game.solved, from, mistake.better[0]),
                turns_left(board, from)
            );
            seen.insert(slip);
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_needless_turn_is_held_against_the_arrow() {
    let told = explained(ARROWS, &[&[2, 2], &[0, 0]], Terms::Open, "RD");
    assert_eq!(
        told,
        [
            "Going right wastes a turn: it was better to follow the arrow. From (1,1), the way out \
          takes at least 1 turn going right, and 0 going down."
        ]
    );
}

#[test]
fn a_stream_ends_at_the_edge_or_in_a_loop() {
    for solved in levels_of(ARROWS, 100) {
        let board = solved.board();
        let is_end = stream_ends(board);
        let next = |&at: &Pos| {
            board
                .size()
                .step(at, arrow_at(board, at))
                .filter(|_| at != board.last())
        };
        for cell in board.positions() {
            let mut ride = successors(next(&cell), next).take(board.size().cells());
            assert_eq!(
                is_end[cell],
                next(&cell).is_none() || ride.any(|at| at == cell)
            );
        }
    }
}

#[test]
fn every_best_route_does_what_an_idea_says() {
    for claim in claims_of(ARROWS) {
        let board = &*claim.level.board;
        let is_turn = |from, dir| arrow_at(board, from) != dir;
        let is_needed = |is_such: &dyn Fn(Pos, Dir) -> bool| {
            let without = turns_within(board, Pos::START, |from, dir| !is_such(from, dir));
            without != Some(turns_left(board, Pos::START))
        };
        let turns_at = |cell| is_needed(&|from, dir| from == cell && is_turn(from, dir));
        let holds = match claim.idea {
            "first-arrow" => turns_at(Pos::START),
            "early-turn" => turns_at(claim.cell()) && !stream_ends(board)[claim.cell()],
            "double-turn" => {
                let mut named = board
                    .positions()
                    .filter(|cell| claim.line.contains(&cell.to_string()));
                named.all(turns_at)
            }
            "turn-away" => is_needed(&|from, dir| {
                let is_named = claim.line.ends_with(&format!("{dir} at {from}."));
                is_named && is_turn(from, dir) && !dir.is_forward()
            }),
            _ => {
                let source = claim.cell();
                let ride = successors(Some(source), |&at| {
                    board.size().step(at, arrow_at(board, at))
                });
                let steps = ride
                    .take(board.size().cells())
                    .position(|at| at == board.last());
                steps == Some(claim.numbers()[0] as usize)
                    && is_needed(&|from, dir| board.size().step(from, dir) == Some(source))
            }
        };
        assert!(holds, "{} {board:?}", claim.line);
    }
}

#[test]
fn every_best_route_of_a_level_goes_through_the_cells_that_its_lesson_names() {
    assert!(campaign::course(ARROWS).count() >= 12);
    for stage in campaign::course(ARROWS) {
        let board = &*stage.level.board;
        let is_named = |cell: &Pos| stage.level.lesson.contains(&cell.to_string());
        for cell in board.positions().filter(is_named) {
            let without = turns_within(board, Pos::START, |from, _| from != cell);
            assert!(
                without > Some(turns_left(board, Pos::START)),
                "{} {cell}",
                stage.id
            );
        }
    }
}

#[test]
fn every_habit_makes_par_on_random_boards_and_on_none_from_its_tier_up() {
    fn is_par(board: &Board, turns: u32) -> bool {
        i64::from(turns) == turns_left(board, Pos::START)
    }
    fn is_right(board: &Board, method: &str) -> bool {
        ARROWS.method(method).unwrap().run(board).answer == ARROWS.answer(board)
    }
    check_habits(
        ARROWS,
        &[
            ("ride to the end", Tier::Easy, |board| {
                is_par(board, habits::riding_to_the_end(board))
            }),
            ("right-down-dp", Tier::Medium, |board| {
                is_right(board, "right-down-dp")
            }),
            ("first-cost", Tier::Medium, |board| {
                is_right(board, "first-cost")
            }),
            ("hop 1", Tier::Medium, |board| {
                habits::hop_from_the_start_succeeds(board, 1)
            }),
            ("longest ride", Tier::Medium, |board| {
                StreamChooser::new(board).longest_ride_succeeds()
            }),
            ("never turn away", Tier::Hard, |board| {
                is_par(board, habits::turning_towards_the_exit(board))
            }),
            ("hop 2", Tier::Hard, |board| {
                habits::hop_from_the_start_succeeds(board, 2)
            }),
            ("hop back", Tier::Expert, |board| {
                habits::hop_from_the_exit_succeeds(board, 1)
            }),
            ("nearest ride", Tier::Expert, |board| {
                StreamChooser::new(board).nearest_ride_succeeds()
            }),
        ],
    );
}
