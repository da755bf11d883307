//! Each claim is held against every route of the board, without the oracle.

use super::claims::{Demand, Landmark, pledged_strength};
use crate::{
    engine::{
        play::{Game, Hint, HintLevel},
        puzzle::{Kind, Level, SolvedLevel, Strength, Terms},
    },
    grid::{Board, Dir, Pos},
    puzzles::{
        conformance::{explained, random_games, route_of},
        harry::{Harry, pledge},
    },
};

const HARRY: Kind = Kind(&Harry);

fn routes_from(board: &Board, at: Pos) -> Vec<Vec<Pos>> {
    let mut routes = Vec::new();
    for next in board.neighbours(at, Dir::FORWARD) {
        for rest in routes_from(board, next) {
            routes.push([&[at], &rest[..]].concat());
        }
    }
    if routes.is_empty() {
        routes.push(vec![at]);
    }
    routes
}

/// His strength after each cell.
fn strengths(board: &Board, route: &[Pos], start: Strength) -> Vec<Strength> {
    let mut strength = start;
    let mut strengths = Vec::new();
    for &pos in route {
        strength += board[pos].value();
        strengths.push(strength);
    }
    strengths
}

fn survives(board: &Board, route: &[Pos], start: Strength) -> bool {
    start > 0 && strengths(board, route, start).iter().all(|&left| left > 0)
}

/// Checks the claims about one move, after the cells that count towards its strength.
fn check(board: &Board, counted: &[Pos], to: Pos, demand: &Demand) {
    let ways = routes_from(board, to);
    let whole = |way: &[Pos]| [counted, way].concat();
    assert_eq!(demand.next_cell, board[to].value());
    let less = demand.strength - 1;
    assert!(!ways.iter().any(|way| survives(board, &whole(way), less)));
    assert!(ways.contains(&demand.way));
    let route = whole(&demand.way);
    assert!(survives(board, &route, demand.strength));

    if let Some(Landmark { at, value }) = demand.dragon {
        assert!(value < 0 && board[at].value() == value && demand.way.contains(&at));
        let fall = strengths(board, &route, less)
            .iter()
            .position(|&left| left <= 0);
        assert_eq!(route[fall.unwrap()], at);
        assert_eq!(strengths(board, &route, 0)[fall.unwrap()], -less);
        assert_eq!(demand.is_dragon_next(), at == to);
    }
    if let Some(Landmark { at, value }) = demand.potion {
        assert!(value > 0 && board[at].value() == value && demand.way.contains(&at));
        let mut without = board.clone();
        without[at].0 = 0;
        assert!(!survives(&without, &route, demand.strength));
    }
}

#[test]
fn what_a_move_demands_is_true_of_the_board() {
    let mut dragons = 0;
    let mut potions = 0;
    for game in random_games(HARRY, 400) {
        let board = game.solved.board();
        let route = route_of(&game.history);
        let pledge = game.solved.terms().number();
        for (played, &before) in game.history.run().iter().enumerate() {
            let so_far = &route[..=played];
            let in_hand = pledge.map(|pledge| strengths(board, so_far, pledge)[played]);
            assert_eq!(pledged_strength(&game.solved, before), in_hand);
            for step in game.solved.moves(before) {
                let demand = Demand::of(&game.solved, before, step.dir);
                let counted = if pledge.is_some() { &[] } else { so_far };
                check(board, counted, step.after.at, &demand);
                dragons += usize::from(demand.dragon.is_some());
                potions += usize::from(demand.potion.is_some());
            }
        }
    }
    assert!(dragons > 500 && potions > 200, "{dragons} and {potions}");
}

#[test]
fn a_blamed_move_demands_too_much_and_the_better_one_does_not() {
    let mut blamed = 0;
    for game in random_games(HARRY, 400) {
        for mistake in game.review().mistakes {
            let played = Demand::of(&game.solved, mistake.before, mistake.played);
            let better = Demand::of(&game.solved, mistake.before, mistake.better[0]);
            match pledged_strength(&game.solved, mistake.before) {
                Some(had) => assert!(better.strength <= had && had < played.strength),
                None => assert_eq!(Some(played.strength - better.strength), mistake.cost),
            }
            assert!(played.dragon.is_some());
            if let Some(potion) = better.potion_missed_by(&played) {
                assert!(!played.way.contains(&potion.at));
            }
            blamed += 1;
        }
    }
    assert!(blamed > 150, "{blamed}");
}

#[test]
fn blame_speaks_of_figures_that_the_player_saw() {
    let scouted = explained(HARRY, &[&[0, -6, -1], &[6, -2, 0]], Terms::Open, "RDR");
    assert_eq!(
        scouted,
        [
            "Going right needs a start of 8, as Harry loses 7 by (1,3) even on the best way. \
             Going down needs only 1, thanks to the +6 potion at (2,1).",
            "Going down needs a start of 9, as Harry loses 8 by (2,2) even on the best way. \
             Going right needs only 8."
        ]
    );
    let pledged = explained(HARRY, &[&[0, 1, -3], &[1, -2, 0]], pledge(2), "RR");
    assert_eq!(
        pledged,
        ["Harry had 3 strength, too little for the -3 dragon. Going down takes only 3."]
    );
    let doomed = explained(
        HARRY,
        &[&[0, 0, -5], &[-1, -4, 0], &[0, 0, 0]],
        pledge(2),
        "RR",
    );
    assert_eq!(
        doomed,
        [
            "Harry had 2 strength. Going right takes 5, to get past the -4 dragon at (2,2). \
          Going down takes only 2."
        ]
    );
}

#[test]
fn a_tip_gives_the_figures_of_both_ways() {
    let tip = |terms: Terms| {
        let level = Level::new(HARRY, Board::literal(&[&[0, -2, 7], &[0, 0, -6]]));
        let game = Game::new(SolvedLevel::new(level.on(terms)).into());
        Hint::new(&game, HintLevel::Move).unwrap().text
    };
    assert_eq!(
        tip(Terms::Open),
        "Go right: a start of 3 is enough that way, thanks to the +7 potion at (1,3). \
         Going down needs 7, to get past the -6 dragon at (2,3)."
    );
    assert_eq!(
        tip(pledge(7)),
        "Go right: Harry has 7 strength, and 3 is enough that way. Going down works too."
    );
    assert_eq!(
        tip(pledge(2)),
        "Go right: it is the least bad. Harry has 2 strength, and even that way takes 3."
    );
}

#[test]
fn a_potion_that_is_not_needed_is_not_praised() {
    let told = explained(HARRY, &[&[0, 1, 6], &[5, -9, 0]], Terms::Open, "DRR");
    assert!(told.len() == 1 && !told[0].contains("potion"), "{told:?}");
}

#[test]
fn a_tempting_method_is_named_only_after_a_route_that_shows_it() {
    let mut falls = 0;
    for game in random_games(HARRY, 1500) {
        let has_fallen_early = game.now().at != game.solved.board().last();
        if has_fallen_early && game.review().temptation.is_some() {
            assert!(choices(&game) >= 3, "{:?}", game.solved.level);
            falls += 1;
        }
    }
    assert!(falls > 0);
}

fn choices(game: &Game) -> usize {
    let last = game.solved.board().last();
    let route = route_of(&game.history);
    let has_two_ways = |pos: &&Pos| pos.row < last.row && pos.col < last.col;
    route[..route.len() - 1].iter().filter(has_two_ways).count()
}
