//! The tiers, by the habits that each defeats.

use super::{
    Hills,
    habits::{fewest_steps_back, gentlest_next_step, keeping_high, keeping_low, least_climbing},
    ideas::{FALSE_TRAIL, IDEAS, ONE_PASS, STEEP_START, SUMMIT},
    rules::Slope,
    terraces,
};
use crate::{
    algorithms::lean_search,
    engine::{
        generate::{Brief, Designer, Idea, Plan, Random, Tier, plan_round_a_route},
        puzzle::Terms,
    },
    grid::{Board, Dir, Grid, Pos, Size},
};

/// A step of 1 is drawn as no cliff at all, so a board with that answer shows its route.
const LEAST_ANSWER: Slope = 2;
const SHORTFALL_PER_HABIT: f64 = 0.5;

fn least_steps_back(tier: Tier) -> u32 {
    match tier {
        Tier::Easy => 0,
        Tier::Medium => 2,
        Tier::Hard => 4,
        Tier::Expert => 8,
    }
}

fn habits_to_defeat(tier: Tier) -> &'static [fn(&Board) -> Slope] {
    match tier {
        Tier::Easy => &[gentlest_next_step],
        Tier::Medium => &[gentlest_next_step, least_climbing],
        Tier::Hard | Tier::Expert => &[
            gentlest_next_step,
            least_climbing,
            keeping_low,
            keeping_high,
        ],
    }
}

impl Designer for Hills {
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String> {
        // Each step back takes another step forward to make good.
        let cells = size.last().depth() + 1 + 2 * least_steps_back(tier) as usize;
        if size.rows.min(size.cols) == 1 {
            Some("a single row or column leaves nothing to choose".into())
        } else if cells > size.cells() {
            Some("there is no room for a route that winds enough".into())
        } else {
            None
        }
    }

    fn ideas(&self) -> &'static [Idea] {
        IDEAS
    }

    fn ideas_to_deal(&self, _: Terms, tier: Tier) -> &'static [Idea] {
        match tier {
            // An easy board has no room for a long way round.
            Tier::Easy => &[STEEP_START, FALSE_TRAIL, SUMMIT, ONE_PASS],
            _ => IDEAS,
        }
    }

    fn plan(&self, brief: Brief, random: &mut Random) -> Option<Box<dyn Plan>> {
        plan_round_a_route(brief, random, |route, random| {
            let steps_back = Dir::along(route).filter(|dir| !dir.is_forward()).count();
            let winds_enough = steps_back >= least_steps_back(brief.tier) as usize;
            winds_enough.then(|| terraces::build(route, brief, random))?
        })
    }

    fn sketch(&self, size: Size, _: Terms, random: &mut Random) -> Board {
        terraces::fill(Grid::filled(size, None), random)
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        terraces::redraw(board, at, random);
    }

    fn shortfall(&self, board: &Board, _: Terms, tier: Tier) -> f64 {
        let best = lean_search::answer::<Self>(board);
        let missing_slope = LEAST_ANSWER.saturating_sub(best);
        let missing_steps = least_steps_back(tier).saturating_sub(fewest_steps_back(board, best));
        let habits = habits_to_defeat(tier).iter();
        // They take the longest to try, and nearly all fail once the route winds enough.
        let undefeated = match missing_slope + missing_steps {
            0 => habits.filter(|habit| habit(board) == best).count(),
            _ => habits.len(),
        };
        f64::from(2 * missing_slope + missing_steps) + undefeated as f64 * SHORTFALL_PER_HABIT
    }
}
