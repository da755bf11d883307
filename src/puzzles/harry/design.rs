//! Boards of a few small numbers and many empty cells, on which the obvious routes fail.

use super::{
    Harry, habits, ideas,
    landscape::{Landscape, MIXED},
    methods::{backward_dp, greedy, needs, richest_path},
    rules::Walk,
};
use crate::{
    algorithms::Silent,
    engine::{
        generate::{Brief, Designer, Idea, Plan, Random, Tier},
        puzzle::{Strength, Terms},
    },
    grid::{Board, Cell, Dir, Grid, Pos, Size},
};

/// Every tier asks for at least this answer.
const LEAST_ANSWER: Strength = 3;
// The weights of too much luck and of a habit that succeeds, beside 1 for every other fault.
const LUCK_WEIGHT: f64 = 2.0;
const HABIT_WEIGHT: f64 = 0.5;

// The weights of what makes a board look uninviting.
const PENALTY_PER_DULL_CELL: f64 = 0.3;
const PENALTY_PER_EXCESS_STRENGTH: f64 = 0.2;
const LEAST_PERCENT_POTIONS: usize = 14;
const LEAST_PERCENT_EMPTY: usize = 42;
/// A large board misses these shares by many cells. Chasing them there would only slow the search.
const MOST_CELLS_MISSED: usize = 10;
const MOST_PLEASANT_ANSWER: Strength = 9;
/// Once the lowest point is past, the choices matter little. It should come this far along the route.
const LEAST_PERCENT_TO_THE_LOW_POINT: usize = 60;
/// A route along the far edges has no choices left. It may have this many such cells, and one more
/// for every ten moves.
const CELLS_WITHOUT_A_CHOICE: usize = 3;

const WALL: Cell = Cell(-9);

/// The coin flips that must all fall right: luck is at most 1 in 2 to this power.
fn flips(tier: Tier) -> usize {
    match tier {
        Tier::Easy => 2,
        Tier::Medium => 4,
        Tier::Hard => 7,
        Tier::Expert => 10,
    }
}

/// Looking one step ahead is left to `greedy`.
const SHORTEST_GLANCE: usize = 2;

/// Looking up to this many steps ahead must fail.
fn longest_glance(tier: Tier) -> usize {
    match tier {
        Tier::Easy => 1,
        Tier::Medium => 2,
        Tier::Hard => 3,
        Tier::Expert => 4,
    }
}

/// The ways of picking a whole route by eye that must fail.
fn route_habits(tier: Tier) -> &'static [fn(&Board) -> Strength] {
    const HABITS: &[fn(&Board) -> Strength] = &[
        habits::least_damage,
        habits::shun_the_worst,
        habits::fewest_dragons,
        habits::richest_potions,
    ];
    match tier {
        Tier::Easy => &[],
        Tier::Medium => &HABITS[..2],
        Tier::Hard | Tier::Expert => HABITS,
    }
}

impl Designer for Harry {
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String> {
        let is_a_line = size.rows.min(size.cols) == 1;
        let choices = if is_a_line {
            0
        } else {
            size.last().depth() - 1
        };
        let flips = flips(tier);
        (choices < flips).then(|| {
            format!("Harry must face {flips} choices, and no route here has more than {choices}")
        })
    }

    fn sketch(&self, size: Size, _: Terms, random: &mut Random) -> Board {
        Grid::from_fn(size, |pos| MIXED.roll(size, pos, random))
    }

    /// Strong dragons wall the trap in, and a road without dragons leads from its end to the Stone.
    fn starting_with(&self, trap: &Board, size: Size, random: &mut Random) -> Option<Board> {
        let trap_end = trap.last();
        if !size.contains(trap_end) {
            return None;
        }
        let mut board = self.sketch(size, Terms::Open, random);
        for cell in size.positions() {
            if let Some(&in_trap) = trap.get(cell) {
                board[cell] = in_trap;
            } else if cell.row <= trap_end.row + 1 && cell.col <= trap_end.col + 1 {
                board[cell] = WALL;
            }
        }
        let mut at = trap_end;
        while at != size.last() {
            let ahead: Vec<_> = board.neighbours(at, Dir::FORWARD).collect();
            at = random.pick(&ahead);
            board[at] = Cell(board[at].0.max(0));
        }
        Some(board)
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        MIXED.tweak(board, at, random);
    }

    fn ideas(&self) -> &'static [Idea] {
        ideas::ALL
    }

    fn ideas_to_deal(&self, _: Terms, _: Tier) -> &'static [Idea] {
        ideas::WITH_A_LANDMARK
    }

    fn plan(&self, brief: Brief, random: &mut Random) -> Option<Box<dyn Plan>> {
        Some(Box::new(Landscape::new(brief.idea, brief.size, random)?))
    }

    fn shortfall(&self, board: &Board, _: Terms, tier: Tier) -> f64 {
        let need = needs(board);
        let best = need[Pos::START];
        let mut faults = (LEAST_ANSWER - best).max(0);
        if Walk::along(board, &greedy::route(board)).need() == best {
            faults += 1;
        }
        if tier > Tier::Easy {
            let Ok(richest) = richest_path::table(board, &mut Silent);
            if richest[board.last()].need() == best {
                faults += 1;
            }
        }
        for steps in SHORTEST_GLANCE..=longest_glance(tier) {
            if habits::glance_survives(board, steps, best) {
                faults += 1;
            }
        }

        let most_luck = 1.0 / f64::from(1 << flips(tier));
        let times_too_lucky = habits::luck(board, &need, most_luck) / most_luck;
        // The fourth root keeps luck, which spans many powers of 2, in scale with the faults.
        let luck_factor = times_too_lucky.sqrt().sqrt().max(1.0);
        let shortfall = faults as f64 + (LUCK_WEIGHT * luck_factor - LUCK_WEIGHT);

        // These take the longest to try, so they count as undefeated until the rest is nearly right.
        let is_undefeated = |need: &&fn(&Board) -> Strength| shortfall > 1.0 || need(board) == best;
        shortfall + route_habits(tier).iter().filter(is_undefeated).count() as f64 * HABIT_WEIGHT
    }

    fn looks_penalty(&self, board: &Board, _: Terms) -> f64 {
        let need = needs(board);
        let last = board.last();
        let potions = board.cells().iter().filter(|cell| cell.value() > 0).count();
        let missing_potions =
            (board.size().cells() * LEAST_PERCENT_POTIONS / 100).saturating_sub(potions);
        let empty = board
            .cells()
            .iter()
            .filter(|cell| cell.value() == 0)
            .count();
        let missing_empty =
            (board.size().cells() * LEAST_PERCENT_EMPTY / 100).saturating_sub(empty);

        let route = backward_dp::best_route(&need);
        let on_far_edges = route
            .iter()
            .filter(|at| at.row == last.row || at.col == last.col)
            .count();
        let forced_cells = on_far_edges.saturating_sub(CELLS_WITHOUT_A_CHOICE + last.depth() / 10);

        let sums = route.iter().scan(0, |sum, &at| {
            *sum += board[at].value();
            Some((-*sum, at.depth()))
        });
        let (_, low_point) = sums.max().unwrap_or_default();
        let early_moves =
            (last.depth() * LEAST_PERCENT_TO_THE_LOW_POINT / 100).saturating_sub(low_point);

        let excess_strength = (need[Pos::START] - MOST_PLEASANT_ANSWER).max(0);
        (missing_potions
            + missing_empty.min(MOST_CELLS_MISSED)
            + forced_cells
            + early_moves.min(MOST_CELLS_MISSED)) as f64
            * PENALTY_PER_DULL_CELL
            + excess_strength as f64 * PENALTY_PER_EXCESS_STRENGTH
    }
}
