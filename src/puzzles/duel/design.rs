//! What makes a duel hard enough for a tier, and inviting.

use super::{
    Duel, luck,
    rules::{A, B, OPEN, goal},
    sketch::{self, random_cell},
    swerves::{self, LONG_SIGHT, SHORT_SIGHT},
};
use crate::{
    engine::{
        generate::{Designer, Random, Tier},
        puzzle::{Goal, Terms},
    },
    grid::{Board, Dir, Pos, Size},
};

// The weights of a board's shortfall, beside 1 for each letter that it lacks.
const SHORTFALL_IF_NOT_FORCEABLE: f64 = 50.0;
const LUCK_WEIGHT: f64 = 4.0;
const SWERVE_WEIGHT: f64 = 4.0;

// The weights of what makes a board look uninviting.
const PENALTY_PER_MISSING_MOVE: f64 = 0.5;
const PENALTY_PER_ODD_LETTER: f64 = 0.3;
/// Bob should be able to drag the game out over this much of the board.
const LEAST_PERCENT_CROSSED: usize = 65;
const MOST_PERCENT_LETTERS: usize = 28;
/// Each letter should stand on at least one cell in this many.
const CELLS_FOR_EACH_LETTER: usize = 14;

const PERCENT_OF_TWEAKS_WITH_A_NEIGHBOUR: usize = 40;

pub const EXPERT_SWERVES: u32 = 2;

/// What a tier asks of a board.
struct Demands {
    /// How many moves ahead Alice sees, counting Bob's.
    sight: u32,
    /// The coin flips that must all fall right for her: her luck is at most 1 in 2 to this power.
    flips: usize,
    /// The swerves that Bob must be able to force, unless the goal is a draw.
    swerves: u32,
}

fn demands(tier: Tier) -> Demands {
    match tier {
        Tier::Easy => Demands {
            sight: 0,
            flips: 2,
            swerves: 0,
        },
        Tier::Medium => Demands {
            sight: SHORT_SIGHT,
            flips: 2,
            swerves: 1,
        },
        Tier::Hard => Demands {
            sight: SHORT_SIGHT,
            flips: 3,
            swerves: 2,
        },
        Tier::Expert => Demands {
            sight: LONG_SIGHT,
            flips: 3,
            swerves: EXPERT_SWERVES,
        },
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

    fn sketch(&self, size: Size, terms: Terms, random: &mut Random) -> Board {
        sketch::draft(size, goal(terms), random)
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        board[at] = match board[at] {
            OPEN => random.pick(&[A, B]),
            _ => random_cell(random),
        };
        if let Some(neighbour) = board.size().step(at, random.pick(Dir::ALL))
            && random.percent(PERCENT_OF_TWEAKS_WITH_A_NEIGHBOUR)
        {
            board[neighbour] = random_cell(random);
        }
    }

    fn shortfall(&self, board: &Board, terms: Terms, tier: Tier) -> f64 {
        let Demands {
            sight,
            flips,
            swerves,
        } = demands(tier);
        let missing_letters = [A, B]
            .iter()
            .filter(|letter| !board.cells().contains(letter))
            .count() as f64;
        let Some(luck) = luck::sweep(board, goal(terms), sight, |_, _| {}) else {
            return missing_letters + SHORTFALL_IF_NOT_FORCEABLE;
        };
        let times_too_lucky = luck * f64::from(1 << flips);
        let luck_factor = times_too_lucky.sqrt().max(1.0);
        missing_letters
            + (LUCK_WEIGHT * luck_factor - LUCK_WEIGHT)
            + missing_swerves(board, goal(terms), sight, swerves) * SWERVE_WEIGHT
    }

    fn looks_penalty(&self, board: &Board, terms: Terms) -> f64 {
        let wanted_moves = board.last().depth() * LEAST_PERCENT_CROSSED / 100;
        let moves = swerves::moves_to_success(board, goal(terms)).unwrap_or(0);
        let missing_moves = wanted_moves.saturating_sub(moves as usize);

        let cells = board.size().cells();
        let count = |letter| board.cells().iter().filter(|&&cell| cell == letter).count();
        let too_many = (count(A) + count(B)).saturating_sub(cells * MOST_PERCENT_LETTERS / 100);
        let too_few = (cells / CELLS_FOR_EACH_LETTER).saturating_sub(count(A).min(count(B)));
        missing_moves as f64 * PENALTY_PER_MISSING_MOVE
            + (too_many + too_few) as f64 * PENALTY_PER_ODD_LETTER
    }

    /// Mirroring Bob is all that a draw ever takes, so draws are rare.
    fn terms_to_deal(&self) -> &'static [Terms] {
        const WIN: Terms = Goal::Win.terms();
        const DRAW: Terms = Goal::Draw.terms();
        const LOSE: Terms = Goal::Lose.terms();
        &[
            WIN, WIN, WIN, WIN, WIN, WIN, WIN, WIN, WIN, WIN, LOSE, LOSE, LOSE, LOSE, LOSE, DRAW,
        ]
    }
}

/// How many of the `wanted` swerves a board lacks. A draw never needs one, so none is asked of it.
fn missing_swerves(board: &Board, goal: Goal, sight: u32, wanted: u32) -> f64 {
    if goal == Goal::Draw || wanted == 0 {
        return 0.0;
    }
    let found = swerves::count(board, goal, sight).unwrap_or(0);
    wanted.saturating_sub(found).into()
}
