//! Duels built around a long strategy, with traps beside it.

use super::{
    Duel, luck,
    methods::backward_dp,
    rules::{A, ALICE, B, OPEN, ahead, goal, mover},
};
use crate::{
    engine::{Designer, Dice, Goal, Silent, Terms, Tier},
    grid::{Board, Cell, Dir, Grid, Pos, Size},
};

// The weights of a board's shortfall, beside 1 for each letter that it lacks.
const SHORTFALL_IF_NOT_FORCEABLE: f64 = 50.0;
const LUCK_WEIGHT: f64 = 4.0;

// The weights of what makes a board look uninviting.
const PENALTY_PER_MISSING_MOVE: f64 = 0.5;
const PENALTY_PER_ODD_LETTER: f64 = 0.3;
/// Even Alice's quickest success should cross this much of the board.
const LEAST_PERCENT_CROSSED: usize = 65;
const MOST_PERCENT_LETTERS: usize = 28;
/// Each letter should stand on at least one cell in this many.
const CELLS_FOR_EACH_LETTER: usize = 14;

// How boards are sketched and tweaked.
const PERCENT_LETTERS: usize = 26;
/// The strategy's branches may end once they have crossed this much of the board.
const PERCENT_CROSSED_BEFORE_ENDINGS: usize = 70;
const PERCENT_OF_LATE_CELLS_ENDING: usize = 40;
const PERCENT_OF_MOVES_TOWARDS_THE_DIAGONAL: usize = 70;
const PERCENT_OF_TWEAKS_WITH_A_NEIGHBOUR: usize = 40;

/// What a tier asks of a board.
struct Demands {
    /// How many moves ahead Alice sees, counting Bob's.
    sight: u32,
    /// The coin flips that must all fall right for her: her luck is at most 1 in 2 to this power.
    flips: usize,
}

fn demands(tier: Tier) -> Demands {
    match tier {
        Tier::Easy => Demands { sight: 0, flips: 2 },
        Tier::Medium => Demands { sight: 2, flips: 2 },
        Tier::Hard => Demands { sight: 2, flips: 3 },
        Tier::Expert => Demands { sight: 4, flips: 3 },
    }
}

impl Designer for Duel {
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String> {
        let is_a_line = size.rows.min(size.cols) == 1;
        let choices = if is_a_line {
            0
        } else {
            size.last().depth() / 2
        };
        let flips = demands(tier).flips;
        (choices < flips).then(|| {
            format!(
                "Alice must face {flips} choices, and no game here gives her more than {choices}"
            )
        })
    }

    fn sketch(&self, size: Size, terms: Terms, dice: &mut Dice) -> Board {
        let mut board = Grid::from_fn(size, |_| random_cell(dice));
        clear_a_strategy(&mut board, goal(terms), dice);
        board
    }

    fn tweak(&self, board: &mut Board, at: Pos, dice: &mut Dice) {
        board[at] = match board[at] {
            OPEN => dice.pick(&[A, B]),
            _ => random_cell(dice),
        };
        if let Some(neighbour) = board.size().step(at, dice.pick(Dir::ALL))
            && dice.percent(PERCENT_OF_TWEAKS_WITH_A_NEIGHBOUR)
        {
            board[neighbour] = random_cell(dice);
        }
    }

    fn shortfall(&self, board: &Board, terms: Terms, tier: Tier) -> f64 {
        let Demands { sight, flips } = demands(tier);
        let missing_letters = [A, B]
            .iter()
            .filter(|letter| !board.cells().contains(letter))
            .count() as f64;
        let Some(luck) = luck::sweep(board, goal(terms), sight, |_, _| {}) else {
            return missing_letters + SHORTFALL_IF_NOT_FORCEABLE;
        };
        let times_too_lucky = luck * f64::from(1 << flips);
        let luck_factor = times_too_lucky.sqrt().max(1.0);
        missing_letters + (LUCK_WEIGHT * luck_factor - LUCK_WEIGHT)
    }

    fn looks_penalty(&self, board: &Board, terms: Terms) -> f64 {
        let wanted_moves = board.last().depth() * LEAST_PERCENT_CROSSED / 100;
        let missing_moves = wanted_moves.saturating_sub(quickest_success(board, goal(terms)));

        let cells = board.size().cells();
        let count = |letter| board.cells().iter().filter(|&&cell| cell == letter).count();
        let too_many = (count(A) + count(B)).saturating_sub(cells * MOST_PERCENT_LETTERS / 100);
        let too_few = (cells / CELLS_FOR_EACH_LETTER).saturating_sub(count(A).min(count(B)));
        missing_moves as f64 * PENALTY_PER_MISSING_MOVE
            + (too_many + too_few) as f64 * PENALTY_PER_ODD_LETTER
    }

    fn terms_to_deal(&self) -> &'static [Terms] {
        &[
            Terms::Goal(Goal::Win),
            Terms::Goal(Goal::Win),
            Terms::Goal(Goal::Draw),
            Terms::Goal(Goal::Lose),
        ]
    }
}

fn random_cell(dice: &mut Dice) -> Cell {
    if dice.percent(PERCENT_LETTERS) {
        dice.pick(&[A, B])
    } else {
        OPEN
    }
}

/// Opens a way to the goal against every reply of Bob's, one move of the game at a time.
fn clear_a_strategy(board: &mut Board, goal: Goal, dice: &mut Dice) {
    let size = board.size();
    let target = match goal {
        Goal::Win => A,
        Goal::Draw => OPEN,
        Goal::Lose => B,
    };
    let mut front = vec![Pos::START];
    while !front.is_empty() {
        let mut next_front = Vec::new();
        for cell in front {
            let is_late =
                cell.depth() * 100 >= size.last().depth() * PERCENT_CROSSED_BEFORE_ENDINGS;
            let ends_here =
                cell == size.last() || (is_late && dice.percent(PERCENT_OF_LATE_CELLS_ENDING));
            board[cell] = if ends_here { target } else { OPEN };
            match ahead(board, cell).collect::<Vec<_>>()[..] {
                [right, below] if mover(cell) == ALICE => {
                    next_front.push(alices_move([right, below], &next_front, size, dice));
                }
                ref moves => next_front.extend(moves),
            }
        }
        next_front.sort_unstable();
        next_front.dedup();
        front = next_front;
    }
}

/// She joins another branch if she can, and else mostly heads for the diagonal, so that the strategy
/// stays narrow.
fn alices_move(mut moves: [Pos; 2], branches: &[Pos], size: Size, dice: &mut Dice) -> Pos {
    let off_diagonal = |pos: &Pos| (pos.row * size.cols).abs_diff(pos.col * size.rows);
    moves.sort_by_key(|pos| (!branches.contains(pos), off_diagonal(pos)));
    let [preferred, other] = moves;
    if branches.contains(&preferred) || dice.percent(PERCENT_OF_MOVES_TOWARDS_THE_DIAGONAL) {
        preferred
    } else {
        other
    }
}

/// The moves of the shortest game in which Alice reaches her goal without a slip.
fn quickest_success(board: &Board, goal: Goal) -> usize {
    let Ok(forces) = backward_dp::forces(board, &mut Silent);
    let mut moves = Grid::filled(board.size(), 0_u32);
    for cell in board.positions().rev() {
        let good = ahead(board, cell).filter(|&next| forces[next].has(goal));
        moves[cell] = good.map(|next| moves[next] + 1).min().unwrap_or(0);
    }
    moves[Pos::START] as usize
}
