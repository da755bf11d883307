use super::{
    Harry,
    habits::{self, glance_survives},
};
use crate::{
    engine::{
        generate::{Designer, ProgressMeter, Random, Tier, Twist, TwistTarget},
        puzzle::{Answer, Kind, Level, Puzzle, Score, SolvedLevel, Strength},
    },
    grid::{Board, Dir, Pos, Size},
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

pub fn all_routes(board: &Board) -> Vec<Vec<Pos>> {
    let mut routes = vec![vec![Pos::START]];
    for moves in 0..board.last().depth() {
        let longer = |route: &Vec<Pos>| {
            let ahead = board.neighbours(route[moves], Dir::FORWARD);
            ahead
                .map(|next| [route, &[next][..]].concat())
                .collect::<Vec<_>>()
        };
        routes = routes.iter().flat_map(longer).collect();
    }
    routes
}

#[test]
fn a_game_ends_at_the_stone_or_where_a_pledge_runs_out() {
    for solved in levels_of(Kind(&Harry), 200) {
        let board = solved.board();
        for game in games(&solved) {
            let route = route_of(&game.history);
            let least = (1..).find(|&start| survives(board, &route, start)).unwrap();
            let start = solved.terms().number().unwrap_or(least);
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
    assert_eq!(answer(&[&[0, 1, -3], &[1, -2, 0]]), Answer::Number(2));
    assert_eq!(answer(&[&[0, 1], &[2, 0]]), Answer::Number(1));
    assert_eq!(
        answer(&[&[0, -2, -3, 1], &[-1, 4, 0, -2], &[1, -2, -3, 0]]),
        Answer::Number(2)
    );
}

#[test]
fn a_glance_sees_only_so_far() {
    // The potion on the right leads to a dragon that takes four steps to see.
    let board = Board::literal(&[&[0, 1, 0, 0, -9], &[0, -9, -9, -9, -9], &[-1, 0, 0, 0, 0]]);
    for steps in 1..=3 {
        assert!(!glance_survives(&board, steps, 2), "{steps}");
    }
    assert!(glance_survives(&board, 4, 2));
    assert!(!glance_survives(&board, 4, 1));
}

#[test]
fn a_habit_gets_the_best_of_the_routes_that_tie_by_its_measure() {
    type Habit = fn(&Board) -> Strength;
    type Measure = fn(Vec<i32>) -> Vec<i32>;
    let dragons_worst_first: Measure = |cells| {
        let mut dragons: Vec<_> = cells
            .iter()
            .filter(|&&cell| cell < 0)
            .map(|cell| -cell)
            .collect();
        dragons.sort_by(|one, other| other.cmp(one));
        dragons
    };
    let measures: [(Habit, Measure); 4] = [
        (habits::least_damage, |cells| {
            vec![cells.iter().map(|&cell| -cell.min(0)).sum()]
        }),
        (habits::fewest_dragons, |cells| {
            vec![cells.iter().map(|&cell| i32::from(cell < 0)).sum()]
        }),
        (habits::richest_potions, |cells| {
            vec![cells.iter().map(|&cell| -cell.max(0)).sum()]
        }),
        (habits::shun_the_worst, dragons_worst_first),
    ];
    for solved in levels_of(Kind(&Harry), 100) {
        let board = solved.board();
        for (habit, measure) in measures {
            let ranked = all_routes(board).into_iter().map(|route| {
                let need = (1..).find(|&start| survives(board, &route, start));
                (
                    measure(route.iter().map(|&pos| board[pos].0).collect()),
                    need,
                )
            });
            assert_eq!(Some(habit(board)), ranked.min().unwrap().1, "{board:?}");
        }
    }
}

#[test]
fn a_wrong_spilling_shows_the_route_that_is_still_too_easy() {
    let board = Board::literal(&[&[0, 4, 2], &[3, -9, -4], &[-3, 0, 0]]);
    let twist = |edits| {
        Twist::new(
            Level::new(Kind(&Harry), board.clone()),
            edits,
            TwistTarget::AtLeast(3),
        )
        .unwrap()
    };
    assert_eq!(twist(2).solutions(), [[Pos::new(0, 1), Pos::new(1, 0)]]);
    assert_eq!(
        twist(1).edit(Pos::new(1, 1)),
        Err("there is no potion on that cell")
    );
    let verdict = twist(1).judge(&[Pos::new(0, 1)]);
    assert_eq!(
        verdict.sentence,
        "This route still needs only 1, and the target is 3."
    );
    assert_eq!(verdict.refutation.segments().len(), 4);
}

#[test]
fn the_cell_that_does_most_by_itself_is_in_no_solution_of_a_hard_twist() {
    let twist = Twist::generate(Kind(&Harry), Tier::Hard, 1, &ProgressMeter::default()).unwrap();
    let alone = |pos| SolvedLevel::new(Level::new(Kind(&Harry), twist.edited(&[pos]))).par();
    let most = twist.level.board.positions().map(alone).max().unwrap();
    for pos in twist.solutions().concat() {
        assert!(alone(pos) < most);
    }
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

#[test]
fn forward_dp_is_blamed_where_it_forgets_the_best_way() {
    let board = Board::literal(&[&[0, -1, 6], &[0, 0, 0], &[-8, -8, -4]]);
    let method = Kind(&Harry).method("forward-dp").unwrap();
    let wrong = method.wrong_cell(&board).unwrap();
    assert_eq!(wrong.cell, Pos::new(1, 2));
    assert_eq!(
        wrong.why,
        "It forgets the way from (1,3) (need 2, sum 5), which can finish with a start of 2. \
         The way that it keeps (need 1, sum 0) takes at least 5."
    );
}

#[test]
fn a_large_board_that_starts_with_a_trap_defeats_its_method() {
    let mut random = Random::new(4);
    for method in Harry.profile().methods {
        let Some(trap) = method.counterexample() else {
            continue;
        };
        for size in [Size::of(3, 50), Size::of(50, 3), Size::of(60, 60)] {
            let board = Harry.starting_with(&trap, size, &mut random).unwrap();
            assert_ne!(method.run(&board).answer, Kind(&Harry).answer(&board));
        }
    }
}
