//! Boards of one-digit numbers, on which the obvious routes fail.

use super::{Harry, backward_dp, greedy, richest_path};
use crate::{
    engine::{Answer, Designer, Dice, Method, Silent, Strength, Terms, Tier},
    grid::{Board, Cell, Dir, Grid, Pos, Size},
};

/// For each tier, the coin flips that must all fall right: luck is at most 1 in 2 to this power.
const FLIPS: [usize; 4] = [2, 4, 7, 10];

impl Designer for Harry {
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String> {
        let choices = if size.rows.min(size.cols) == 1 {
            0
        } else {
            size.last().depth() - 1
        };
        let flips = FLIPS[tier as usize];
        (choices < flips).then(|| {
            format!("Harry must face {flips} choices, and no route here has more than {choices}")
        })
    }

    fn sketch(&self, size: Size, _: Terms, dice: &mut Dice) -> Board {
        Grid::from_fn(size, |pos| roll(size, pos, dice))
    }

    fn tweak(&self, board: &mut Board, at: Pos, dice: &mut Dice) {
        let size = board.size();
        for pos in [
            Some(at),
            size.step(at, dice.pick(Dir::ALL))
                .filter(|_| dice.percent(50)),
        ]
        .into_iter()
        .flatten()
        {
            board[pos] = roll(size, pos, dice);
        }
    }

    fn shortfall(&self, board: &Board, _: Terms, tier: Tier) -> f64 {
        let Ok(needs) = backward_dp::fill(board, &mut Silent);
        let (best, most_luck) = (
            needs[Pos::START],
            1.0 / f64::from(1 << FLIPS[tier as usize]),
        );
        let succeeds = |method: Method| i64::from(method.run(board).answer == Answer::Least(best));
        let traps = succeeds(greedy::METHOD)
            + if tier == Tier::Easy {
                0
            } else {
                succeeds(richest_path::METHOD)
            };
        ((3 - best).max(0) + traps) as f64
            + 2.0
                * (luck(board, &needs, most_luck) / most_luck)
                    .sqrt()
                    .sqrt()
                    .max(1.0)
            - 2.0
    }

    fn looks_penalty(&self, board: &Board, _: Terms) -> f64 {
        let Ok(needs) = backward_dp::fill(board, &mut Silent);
        let potions = board.cells().iter().filter(|cell| cell.0 > 0).count();
        // A route along an edge has no choices left, so the best one should get well inside first.
        let size = board.size();
        let route = std::iter::successors(Some(Pos::START), |&at| {
            size.neighbours(at, Dir::FORWARD)
                .min_by_key(|&next| needs[next])
        });
        let forced = route
            .filter(|at| at.row + 1 == size.rows || at.col + 1 == size.cols)
            .count();
        let faults = (size.cells() * 3 / 10).saturating_sub(potions)
            + forced.saturating_sub(3 + size.last().depth() / 10);
        faults as f64 * 0.3 + (needs[Pos::START] - 12).max(0) as f64 * 0.2
    }
}

fn roll(size: Size, pos: Pos, dice: &mut Dice) -> Cell {
    let magnitude = 1 + dice.below(9).min(dice.below(12)) as i32;
    Cell(match dice.below(100) {
        _ if pos == Pos::START || pos == size.last() => 0,
        0..56 => -magnitude,
        56..62 => 0,
        _ => magnitude,
    })
}

/// The chance that coin flips survive on the least strength. It only falls as Harry goes on, so
/// stopping early, at `enough` or on a vast board, gives an upper bound and never flatters a board.
fn luck(board: &Board, needs: &Grid<Strength>, enough: f64) -> f64 {
    const MOST_STATES: usize = 2_000_000;
    let size = board.size();
    let (mut alive, mut chance, mut states) = (vec![(Pos::START, needs[Pos::START], 1.0)], 1.0, 0);
    while chance > enough
        && states < MOST_STATES
        && alive.first().is_some_and(|&(at, ..)| at != size.last())
    {
        let mut next = Vec::with_capacity(2 * alive.len());
        for &(at, strength, share) in &alive {
            let (ahead, strength) = (
                size.neighbours(at, Dir::FORWARD),
                strength + board[at].value(),
            );
            let share = share / ahead.clone().count() as f64;
            next.extend(
                ahead
                    .filter(|&to| strength >= needs[to])
                    .map(|to| (to, strength, share)),
            );
        }
        next.sort_by_key(|&(at, strength, _)| (at, strength));
        alive = next
            .chunk_by(|a, b| (a.0, a.1) == (b.0, b.1))
            .map(|same| (same[0].0, same[0].1, same.iter().map(|way| way.2).sum()))
            .collect();
        chance = alive.iter().map(|way| way.2).sum();
        states += alive.len();
    }
    chance
}
