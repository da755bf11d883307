//! What makes a duel hard enough for a tier, and inviting.

use super::{
    Duel,
    habits::{self, Habit, Outlook},
    ideas,
    lane::{self, Finish, Lane},
    luck,
    rules::{A, B, OPEN, goal},
    swerves::{self, LONG_SIGHT, SHORT_SIGHT},
};
use crate::{
    engine::{
        generate::{Brief, Designer, Idea, Plan, Random, Tier},
        puzzle::{Goal, Terms},
    },
    grid::{Board, Dir, Pos, Size},
};

// The weights of a board's shortfall, beside 1 for each letter that it lacks.
const SHORTFALL_IF_NOT_FORCEABLE: f64 = 50.0;
const LUCK_WEIGHT: f64 = 4.0;
const SWERVE_WEIGHT: f64 = 4.0;
const HABIT_WEIGHT: f64 = 1.0;

// The weights of what makes a board look uninviting.
const PENALTY_PER_MISSING_MOVE: f64 = 0.5;
const PENALTY_PER_ODD_LETTER: f64 = 0.3;
/// Bob should be able to drag the game out over this much of the board.
const LEAST_PERCENT_CROSSED: usize = 65;
const MOST_PERCENT_LETTERS: usize = 22;
/// Each letter should stand on at least one cell in this many.
const CELLS_FOR_EACH_LETTER: usize = 14;

/// The swerves of a board that follows no plan.
const MOST_SWERVES: usize = 3;

pub const EXPERT_SWERVES: u32 = 2;

/// What a tier asks of a board.
struct Demands {
    /// How many moves ahead Alice sees, counting Bob's.
    sight: u32,
    /// The coin flips that must all fall right for her: her luck is at most 1 in 2 to this power.
    flips: usize,
    /// The swerves that Bob must be able to force, unless the goal is a draw.
    swerves: u32,
    /// The rules of thumb that must fail, unless the goal is a draw.
    habits: &'static [Habit],
    /// The most chance that any of them may leave her.
    most_chance: f64,
}

const HABITS: &[Habit] = &[
    habits::shun_bad_diagonals,
    habits::weigh_diagonals,
    habits::head_for_the_nearest,
    habits::count_letters,
    habits::keep_right,
    habits::keep_down,
];

fn demands(tier: Tier) -> Demands {
    match tier {
        Tier::Easy => Demands {
            sight: 0,
            flips: 2,
            swerves: 0,
            habits: &[],
            most_chance: 1.0,
        },
        Tier::Medium => Demands {
            sight: SHORT_SIGHT,
            flips: 2,
            swerves: 1,
            habits: &HABITS[..1],
            most_chance: 0.5,
        },
        Tier::Hard => Demands {
            sight: SHORT_SIGHT,
            flips: 3,
            swerves: 2,
            habits: HABITS,
            most_chance: 0.25,
        },
        Tier::Expert => Demands {
            sight: LONG_SIGHT,
            flips: 3,
            swerves: EXPERT_SWERVES,
            habits: HABITS,
            most_chance: 0.125,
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
        Lane::new(size, goal(terms), MOST_SWERVES, Finish::Step, random).sketch(random)
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        lane::tweak(board, at, random);
    }

    fn plan(&self, brief: Brief, random: &mut Random) -> Option<Box<dyn Plan>> {
        let finish = if *brief.idea == ideas::FORK {
            Finish::Fork
        } else if *brief.idea == ideas::GUTTER {
            Finish::Gutter
        } else {
            Finish::Step
        };
        let swerves = demands(brief.tier).swerves as usize + random.below(2);
        let goal = goal(brief.terms);
        Some(Box::new(Lane::new(
            brief.size, goal, swerves, finish, random,
        )))
    }

    fn shortfall(&self, board: &Board, terms: Terms, tier: Tier) -> f64 {
        let demands = demands(tier);
        let goal = goal(terms);
        let missing_letters = [A, B]
            .iter()
            .filter(|letter| !board.cells().contains(letter))
            .count() as f64;
        let Some(luck) = luck::sweep(board, goal, demands.sight, |_, _| {}) else {
            return missing_letters + SHORTFALL_IF_NOT_FORCEABLE;
        };
        let times_too_lucky = luck * f64::from(1 << demands.flips);
        let luck_factor = times_too_lucky.sqrt().max(1.0);
        let shortfall = missing_letters + (LUCK_WEIGHT * luck_factor - LUCK_WEIGHT);
        // Mirroring is all that a draw ever takes, so no more can be asked of one.
        if goal == Goal::Draw || tier == Tier::Easy {
            return shortfall;
        }
        let swerves = swerves::count(board, goal, demands.sight).unwrap_or(0);
        let missing_swerves = demands.swerves.saturating_sub(swerves);
        let shortfall = shortfall + f64::from(missing_swerves) * SWERVE_WEIGHT;
        // The habits take the longest to try, so they count as undefeated until the rest is right.
        if shortfall > 0.0 {
            return shortfall + demands.habits.len() as f64 * HABIT_WEIGHT;
        }
        let outlook = Outlook::new(board, goal);
        let excess = |&habit: &Habit| (outlook.chance(habit) - demands.most_chance).max(0.0);
        demands.habits.iter().map(excess).sum::<f64>() * HABIT_WEIGHT
    }

    fn ideas(&self) -> &'static [Idea] {
        ideas::ALL
    }

    fn ideas_to_deal(&self, terms: Terms, _: Tier) -> &'static [Idea] {
        match goal(terms) {
            Goal::Draw => ideas::FOR_A_DRAW,
            Goal::Win | Goal::Lose => ideas::FOR_A_LETTER,
        }
    }

    fn looks_penalty(&self, board: &Board, terms: Terms) -> f64 {
        let wanted_moves = board.last().depth() * LEAST_PERCENT_CROSSED / 100;
        let moves = swerves::moves_to_success(board, goal(terms)).unwrap_or(0);
        let missing_moves = wanted_moves.saturating_sub(moves as usize);

        let cells = board.size().cells();
        let count = |letter| board.cells().iter().filter(|&&cell| cell == letter).count();
        let too_many = (count(A) + count(B)).saturating_sub(cells * MOST_PERCENT_LETTERS / 100);
        let too_few = (cells / CELLS_FOR_EACH_LETTER).saturating_sub(count(A).min(count(B)));
        let buried = board
            .positions()
            .filter(|&cell| is_buried(board, cell))
            .count();
        missing_moves as f64 * PENALTY_PER_MISSING_MOVE
            + (too_many + too_few + buried) as f64 * PENALTY_PER_ODD_LETTER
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

/// Whether a cell has a letter on which no game can end, since other letters stand in the way.
fn is_buried(board: &Board, cell: Pos) -> bool {
    board[cell] != OPEN
        && board
            .neighbours(cell, Dir::BACKWARD)
            .all(|before| board[before] != OPEN)
}
