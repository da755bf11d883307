use super::{Hills, coach::WayOn, rules::slope};
use crate::{
    engine::puzzle::{Answer, Kind, Terms},
    grid::Board,
    puzzles::conformance::{explained, levels_of, random_games},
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
            "Going right from (1,1) climbs 4. A way out that starts down has no step steeper than the \
          2 from (2,1) to (2,2)."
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
