//! Duels built around a long strategy, with traps beside it.

use super::{A, B, Duel, OPEN, ahead, backward_dp, luck, mover};
use crate::{
    engine::{Designer, Dice, Side, Silent, Terms, Tier},
    grid::{Board, Cell, Dir, Grid, Pos, Size},
};

/// For each tier: the plies that Alice sees, and the coin flips that must all fall right for her.
const FLOORS: [(u32, usize); 4] = [(0, 2), (2, 2), (2, 3), (4, 3)];

impl Designer for Duel {
    fn terms_to_deal(&self) -> &'static [Terms] {
        use crate::engine::Goal;
        &[
            Terms::Goal(Goal::Win),
            Terms::Goal(Goal::Win),
            Terms::Goal(Goal::Draw),
            Terms::Goal(Goal::Lose),
        ]
    }
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String> {
        let choices = if size.rows.min(size.cols) == 1 {
            0
        } else {
            size.last().depth() / 2
        };
        let flips = FLOORS[tier as usize].1;
        (choices < flips).then(|| {
            format!(
                "Alice must face {flips} choices, and no game here gives her more than {choices}"
            )
        })
    }

    fn sketch(&self, size: Size, terms: Terms, dice: &mut Dice) -> Board {
        let mut board = Grid::from_fn(size, |_| roll(dice));
        let prize = [A, OPEN, B][terms.goal().unwrap_or_default() as usize];
        // Clear a strategy, a diagonal at a time, and end its branches on the prize late in the game.
        let mut front = vec![Pos::START];
        while !front.is_empty() {
            let mut next = Vec::new();
            for cell in front {
                let is_late = cell.depth() * 10 >= size.last().depth() * 7;
                board[cell] = if cell == size.last() || (is_late && dice.percent(40)) {
                    prize
                } else {
                    OPEN
                };
                let mut moves: Vec<_> = ahead(&board, cell).collect();
                if mover(cell) == Side::Hero && moves.len() == 2 {
                    let off_course = |pos: &Pos| {
                        (
                            !next.contains(pos),
                            (pos.row * size.cols).abs_diff(pos.col * size.rows),
                        )
                    };
                    moves.sort_by_key(off_course);
                    moves.remove(usize::from(next.contains(&moves[0]) || dice.percent(70)));
                }
                next.extend(moves);
            }
            next.sort_unstable();
            next.dedup();
            front = next;
        }
        board
    }

    fn tweak(&self, board: &mut Board, at: Pos, dice: &mut Dice) {
        board[at] = if board[at] == OPEN {
            dice.pick(&[A, B])
        } else {
            roll(dice)
        };
        if let Some(near) = board
            .size()
            .step(at, dice.pick(Dir::ALL))
            .filter(|_| dice.percent(40))
        {
            board[near] = roll(dice);
        }
    }

    fn shortfall(&self, board: &Board, terms: Terms, tier: Tier) -> f64 {
        let (sight, flips) = FLOORS[tier as usize];
        let missing = [A, B]
            .iter()
            .filter(|mark| !board.cells().contains(mark))
            .count() as f64;
        let luck = luck::sweep(board, terms.goal().unwrap_or_default(), sight, |_, _| {});
        missing
            + luck.map_or(50.0, |luck| {
                4.0 * (luck * f64::from(1 << flips)).sqrt().max(1.0) - 4.0
            })
    }

    fn looks_penalty(&self, board: &Board, terms: Terms) -> f64 {
        let (size, goal) = (board.size(), terms.goal().unwrap_or_default());
        let Ok(forces) = backward_dp::fill(board, goal, &mut Silent);
        // The shortest game that Alice can win shows whether the whole board matters.
        let mut plies = Grid::filled(size, 0_u32);
        for cell in size.positions().rev() {
            plies[cell] = ahead(board, cell)
                .filter(|&next| forces[next].has(goal))
                .map(|next| plies[next] + 1)
                .min()
                .unwrap_or(0);
        }
        let share = |mark| board.cells().iter().filter(|&&cell| cell == mark).count();
        let (a, b, cells) = (share(A), share(B), size.cells());
        let clutter =
            (a + b).saturating_sub(cells * 28 / 100) + (cells / 14).saturating_sub(a.min(b));
        (size.last().depth() * 65 / 100).saturating_sub(plies[Pos::START] as usize) as f64 * 0.5
            + clutter as f64 * 0.3
    }
}

fn roll(dice: &mut Dice) -> Cell {
    if dice.percent(26) {
        dice.pick(&[A, B])
    } else {
        OPEN
    }
}
