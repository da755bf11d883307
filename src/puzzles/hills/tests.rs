use pathfinding::prelude::bfs;

use super::{
    Hills,
    coach::WayOn,
    habits,
    rules::{Slope, slope},
};
use crate::{
    algorithms::{lean_search, right_down_dp},
    engine::{
        generate::Tier,
        puzzle::{Answer, Kind, Terms},
    },
    grid::{Board, Dir, Pos},
    puzzles::conformance::{
        explained, generator::check_habits, ideas::claims_of, levels_of, random_games,
    },
    store::campaign,
};

const HILLS: Kind = Kind(&Hills);

#[test]
fn known_boards_get_their_answers() {
    let answer = |rows: &[&[i32]]| HILLS.answer(&Board::literal(rows));
    assert_eq!(answer(&[&[7]]), Answer::Number(0));
    assert_eq!(
        answer(&[&[1, 1, 4], &[3, 9, 4], &[1, 3, 4]]),
        Answer::Number(2)
    );
    assert_eq!(
        answer(&[&[0, 1_000_000_000, 0]]),
        Answer::Number(1_000_000_000)
    );
}

#[test]
fn a_mistake_is_a_step_steeper_than_the_way_that_the_coach_names() {
    let mut passes = 0;
    for game in random_games(HILLS, 200) {
        let board = game.solved.board();
        for mistake in game.review().mistakes {
            let too_steep = slope(board, mistake.before.at, mistake.after.at);
            assert_eq!(
                game.solved.forecast(mistake.after).cost(),
                Some(too_steep.into())
            );

            let better = game.solved.step(mistake.before, mistake.better[0]).unwrap();
            let mut route = vec![mistake.before.at];
            route.extend(game.solved.best_run(better).map(|state| state.at));
            let limit = match WayOn::of(&game.solved, mistake.before, mistake.better[0]) {
                WayOn::Level => 0,
                WayOn::Pass(from, to) => {
                    assert!(route.windows(2).any(|pair| pair == [from, to]));
                    passes += 1;
                    slope(board, from, to)
                }
                WayOn::AtMost(_) => panic!("these routes are short enough to follow"),
            };
            assert!(limit < too_steep);
            assert!(
                route
                    .windows(2)
                    .all(|pair| slope(board, pair[0], pair[1]) <= limit)
            );
        }
    }
    assert!(passes > 20, "{passes}");
}

#[test]
fn blame_names_the_pass() {
    let told = explained(HILLS, &[&[1, 5], &[2, 4]], Terms::Open, "RD");
    assert_eq!(
        told,
        [
            "Going right from (1,1) climbs 4. Going down instead, there is a way out whose steepest \
             step is 2, from (2,1) to (2,2)."
        ]
    );
}

#[test]
fn the_solution_is_the_shortest_of_the_gentlest_routes() {
    for solved in levels_of(HILLS, 300) {
        let shortest = HILLS
            .method("binary-search")
            .unwrap()
            .run(solved.board())
            .route;
        assert_eq!(solved.solution().segments().len(), shortest.len() - 1);
    }
}

/// The fewest steps to a cell, by the steps that are allowed.
fn steps_to(board: &Board, goal: Pos, is_allowed: impl Fn(Pos, Pos) -> bool) -> Option<i64> {
    let is_allowed = &is_allowed;
    let steps = |&from: &Pos| {
        board
            .neighbours(from, Dir::ALL)
            .filter(move |&to| is_allowed(from, to))
    };
    bfs(&Pos::START, steps, |&at| at == goal).map(|route| route.len() as i64 - 1)
}

#[test]
fn every_best_route_does_what_an_idea_says() {
    for claim in claims_of(HILLS) {
        let board = &*claim.level.board;
        let exit = board.last();
        let slope = |from, to| i64::from(slope(board, from, to));
        let within = |limit| steps_to(board, exit, |from, to| slope(from, to) <= limit);
        let best = (0..).find(|&limit| within(limit).is_some()).unwrap();
        let is_needed = |is_such: &dyn Fn(Pos, Pos) -> bool| {
            steps_to(board, exit, |from, to| {
                slope(from, to) <= best && !is_such(from, to)
            })
            .is_none()
        };
        let number = claim.numbers()[0];
        let holds = match claim.idea {
            "steep-start" => {
                number == best
                    && is_needed(&|from, to| from == Pos::START && slope(from, to) == best)
            }
            "false-trail" => {
                let is_gently_reached =
                    steps_to(board, claim.cell(), |from, to| slope(from, to) < best).is_some();
                is_gently_reached && number == slope(claim.cell(), exit) && number > best
            }
            "summit" => {
                let is_top = board.cells().iter().all(|cell| cell.value() <= number);
                is_top && is_needed(&|_, to| board[to].value() == number)
            }
            "one-pass" => {
                number == best
                    && is_needed(&|from, to| {
                        slope(from, to) == best
                            && claim.line.contains(&format!("from {from} to {to}"))
                    })
            }
            _ => within(best) == Some(number),
        };
        assert!(holds, "{} {board:?}", claim.line);
    }
}

#[test]
fn every_best_route_of_a_level_goes_through_the_cells_that_its_lesson_names() {
    assert!(campaign::course(HILLS).count() >= 12);
    for stage in campaign::course(HILLS) {
        let board = &*stage.level.board;
        let best = lean_search::answer::<Hills>(board);
        let is_named = |cell: &Pos| stage.level.lesson.contains(&cell.to_string());
        for cell in board.positions().filter(is_named) {
            let goes_round = |from, to| slope(board, from, to) <= best && to != cell;
            assert_eq!(
                steps_to(board, board.last(), goes_round),
                None,
                "{} {cell}",
                stage.id
            );
        }
    }
}

#[test]
fn every_habit_makes_par_on_random_boards_and_on_none_from_its_tier_up() {
    fn is_par(board: &Board, habit: fn(&Board) -> Slope) -> bool {
        Answer::Number(habit(board).into()) == HILLS.answer(board)
    }
    check_habits(
        HILLS,
        &[
            ("gentlest next step", Tier::Easy, |board| {
                is_par(board, habits::gentlest_next_step)
            }),
            ("right-down-dp", Tier::Medium, |board| {
                is_par(board, right_down_dp::answer::<Hills>)
            }),
            ("least-climb", Tier::Medium, |board| {
                is_par(board, habits::least_climbing)
            }),
            ("keep low", Tier::Hard, |board| {
                is_par(board, habits::keeping_low)
            }),
            ("keep high", Tier::Hard, |board| {
                is_par(board, habits::keeping_high)
            }),
        ],
    );
}
