//! Boards of a few small coins and many empty cells, on which Alice's habits fail.

use super::{
    Coins,
    habits::{Habit, PerfectGames},
    ideas,
    methods::{backward_dp::best_route, leads},
    rules::Lead,
};
use crate::{
    engine::{
        generate::{Designer, Idea, Random, Tier},
        puzzle::Terms,
    },
    grid::{Board, Cell, Grid, Pos, Size},
};

/// How often a perfect game must go against each habit, on a board of each tier from easy to expert.
pub const BREAKS: &[(Habit, [usize; 4])] = &[
    (Habit::LookAhead(1), [1, 1, 2, 2]),
    (Habit::SmallerCoin, [1, 1, 1, 2]),
    (Habit::LookAhead(2), [0, 1, 1, 2]),
    (Habit::StarveBob, [0, 1, 1, 1]),
    (Habit::LargestCoin, [0, 1, 1, 1]),
    (Habit::Mirror, [0, 1, 1, 1]),
    (Habit::RichestDiagonal, [0, 1, 1, 1]),
    (Habit::LookAhead(3), [0, 0, 1, 1]),
    (Habit::LookAhead(4), [0, 0, 1, 1]),
    (Habit::RichestRoute, [0, 0, 1, 1]),
    (Habit::BestLane, [0, 0, 1, 1]),
    (Habit::LookAhead(5), [0, 0, 0, 1]),
    (Habit::LookAhead(6), [0, 0, 0, 1]),
];
/// The choices at which Alice can go wrong, at each tier.
const CHOICES: [usize; 4] = [2, 3, 4, 5];

// What makes a board look uninviting.
const PENALTY_PER_DULL_CELL: f64 = 0.3;
const PENALTY_PER_POINT_OF_PAR: f64 = 0.6;
const LEAST_PERCENT_EMPTY: usize = 35;
const MOST_PERCENT_DEBTS: usize = 12;
/// Par should feel like a win, and a close one.
const LEAST_PLEASANT_PAR: Lead = 1;
const MOST_PLEASANT_PAR: Lead = 7;

// How cells are rolled. The rest are coins.
const PERCENT_EMPTY: usize = 40;
const PERCENT_DEBTS: usize = 8;
/// Few distinct numbers keep the sums easy, so that the work lies in reading Bob.
const COINS: &[i32] = &[1, 1, 2, 2, 3, 3, 5, 5, 9];
const DEBTS: &[i32] = &[-2, -3, -5];

impl Designer for Coins {
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String> {
        let is_a_line = size.rows.min(size.cols) == 1;
        let most = if is_a_line {
            0
        } else {
            size.last().depth() / 2
        };
        let wanted = CHOICES[tier as usize];
        (most < wanted).then(|| {
            format!("Alice must face {wanted} choices, and no game here gives her more than {most}")
        })
    }

    fn sketch(&self, size: Size, _: Terms, random: &mut Random) -> Board {
        Grid::from_fn(size, |pos| random_cell(size, pos, random))
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        board[at] = random_cell(board.size(), at, random);
    }

    fn shortfall(&self, board: &Board, _: Terms, tier: Tier) -> f64 {
        let mut games = PerfectGames::on(board);
        let mut faults = CHOICES[tier as usize].saturating_sub(games.choices_that_matter());
        for &(habit, breaks) in BREAKS {
            let wanted = breaks[tier as usize];
            if wanted > 0 {
                faults += wanted.saturating_sub(games.breaks_of(habit));
            }
        }
        faults as f64
    }

    fn looks_penalty(&self, board: &Board, _: Terms) -> f64 {
        let cells = board.cells();
        let empty = cells.iter().filter(|cell| cell.value() == 0).count();
        let debts = cells.iter().filter(|cell| cell.value() < 0).count();
        let missing_empty = (cells.len() * LEAST_PERCENT_EMPTY / 100).saturating_sub(empty);
        let excess_debts = debts.saturating_sub(cells.len() * MOST_PERCENT_DEBTS / 100);

        let lead = leads(board);
        let route = best_route(board, &lead);
        let empty_on_route = route.iter().filter(|&&at| board[at] == Cell(0)).count();
        let idle_moves = empty_on_route.saturating_sub(route.len().div_ceil(2));

        let par = lead[Pos::START];
        let points_off = par.abs_diff(par.clamp(LEAST_PLEASANT_PAR, MOST_PLEASANT_PAR));
        (missing_empty + excess_debts + idle_moves) as f64 * PENALTY_PER_DULL_CELL
            + points_off as f64 * PENALTY_PER_POINT_OF_PAR
    }

    fn ideas(&self) -> &'static [Idea] {
        ideas::ALL
    }

    fn ideas_to_deal(&self, _: Terms, tier: Tier) -> &'static [Idea] {
        match tier {
            Tier::Expert => ideas::WITH_MANY_CHOICES,
            _ => ideas::ALL,
        }
    }
}

/// The corners are empty: nobody collects the first, and nobody can avoid the last.
fn random_cell(size: Size, pos: Pos, random: &mut Random) -> Cell {
    let percentile = random.below(100);
    if pos == Pos::START || pos == size.last() || percentile < PERCENT_EMPTY {
        Cell(0)
    } else if percentile < PERCENT_EMPTY + PERCENT_DEBTS {
        Cell(random.pick(DEBTS))
    } else {
        Cell(random.pick(COINS))
    }
}
