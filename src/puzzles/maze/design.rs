//! Mazes made of winding white regions with walls between them.

use super::{BLACK, Maze, WHITE, greedy, right_down_dp, zero_one_bfs};
use crate::{
    engine::{Answer, Designer, Dice, Method, Silent, Terms, Tier},
    grid::{Board, Dir, Grid, Pos, Size},
};

/// For each tier: the least answer, and by how much `right-down-dp` and `greedy` must miss it.
const FLOORS: [[i64; 3]; 4] = [[1, 0, 0], [2, 1, 0], [4, 2, 1], [6, 4, 2]];

impl Designer for Maze {
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String> {
        let [least, detour, _] = FLOORS[tier as usize];
        let longest = (size.last().depth() + 1) as i64;
        if detour > 0 && (size.rows.min(size.cols) == 1 || size.rows.max(size.cols) < 4) {
            Some("there is no room for a route that gains by going up or left".into())
        } else {
            (longest < least + detour).then(|| {
                format!(
                    "a straight route must cost {}, and it has only {longest} cells",
                    least + detour
                )
            })
        }
    }

    fn sketch(&self, size: Size, _: Terms, dice: &mut Dice) -> Board {
        // 0 is wall; each region has its own number, and grows only where it touches no other.
        let mut regions = Grid::filled(size, 0_u32);
        let seeds = [Pos::START, size.last()]
            .into_iter()
            .chain((0..size.cells()).map(|_| dice.pos(size)))
            .collect::<Vec<_>>();
        for (region, seed) in (1..).zip(seeds) {
            if regions[seed] == 0 && is_free(&regions, seed, region) {
                grow(&mut regions, seed, region, dice);
            }
        }
        Grid::from_fn(size, |pos| if regions[pos] == 0 { BLACK } else { WHITE })
    }

    fn tweak(&self, board: &mut Board, at: Pos, dice: &mut Dice) {
        let (size, dir) = (board.size(), dice.pick(Dir::ALL));
        let paint = if board[at] == BLACK { WHITE } else { BLACK };
        for pos in
            std::iter::successors(Some(at), |&pos| size.step(pos, dir)).take(1 + dice.below(3))
        {
            board[pos] = paint;
        }
    }

    fn shortfall(&self, board: &Board, _: Terms, tier: Tier) -> f64 {
        let Ok(costs) = zero_one_bfs::search(board, Pos::START, &mut Silent);
        let best = i64::from(costs.table[board.size().last()]);
        let [least, detour, trap] = FLOORS[tier as usize];
        let miss = |method: Method, floor: i64| match (floor > 0).then(|| method.run(board).answer)
        {
            Some(Answer::Least(cost)) => (best + floor - cost).max(0),
            _ => 0,
        };
        ((least - best).max(0) + miss(right_down_dp::METHOD, detour) + miss(greedy::METHOD, trap))
            as f64
    }

    fn looks_penalty(&self, board: &Board, _: Terms) -> f64 {
        let size = board.size();
        let is_speck = |pos: Pos| {
            size.neighbours(pos, Dir::ALL)
                .all(|near| board[near] != board[pos])
        };
        let is_chequer = |pos: Pos| match [(0, 1), (1, 0), (1, 1)]
            .map(|(down, right)| board.get(Pos::new(pos.row + down, pos.col + right)))
        {
            [Some(right), Some(below), Some(across)] => {
                right == below && right != across && *across == board[pos]
            }
            _ => false,
        };
        let noise = size
            .positions()
            .filter(|&pos| is_chequer(pos) || is_speck(pos))
            .count();
        let dark_corners = [Pos::START, size.last()]
            .iter()
            .filter(|&&corner| board[corner] == BLACK)
            .count();
        let white = board.cells().iter().filter(|&&cell| cell == WHITE).count();
        (noise + 2 * dark_corners) as f64 * 0.6
            + (size.cells() * 42 / 100).saturating_sub(white) as f64 * 0.2
    }
}

/// Whether no other region touches the cell, even at a corner.
fn is_free(regions: &Grid<u32>, pos: Pos, region: u32) -> bool {
    let around = |at: usize| at.saturating_sub(1)..=at + 1;
    let mut near = around(pos.row)
        .flat_map(|row| around(pos.col).filter_map(move |col| regions.get(Pos::new(row, col))));
    near.all(|&other| other == 0 || other == region)
}

/// A corridor that runs straight for a few cells at a time, and branches when it is stuck.
fn grow(regions: &mut Grid<u32>, seed: Pos, region: u32, dice: &mut Dice) {
    let (size, mut cells, mut head) = (regions.size(), vec![seed], seed);
    regions[seed] = region;
    let wanted = 5 + dice.below(12);
    for _ in 0..3 * wanted {
        let (dir, before) = (dice.pick(Dir::ALL), cells.len());
        for _ in 0..2 + dice.below(3) {
            let Some(next) = size
                .step(head, dir)
                .filter(|&next| regions[next] == 0 && is_free(regions, next, region))
            else {
                break;
            };
            regions[next] = region;
            cells.push(next);
            head = next;
        }
        if cells.len() >= wanted {
            return;
        } else if cells.len() == before && dice.percent(30) {
            head = dice.pick(&cells);
        }
    }
    if cells.len() == 1 && region > 2 {
        regions[seed] = 0;
    }
}
