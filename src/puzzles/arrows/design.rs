//! The tiers, by the habits that each defeats.

use super::{
    Arrows,
    habits::{
        StreamChooser, first_cost, hop_from_the_exit_succeeds, hop_from_the_start_succeeds,
        riding_to_the_end, turning_towards_the_exit,
    },
    ideas::{DOUBLE_TURN, EARLY_TURN, FIRST_ARROW, IDEAS, LONG_LAST_RIDE, TURN_AWAY},
    rides::Rides,
    rules::Turns,
    streams,
};
use crate::{
    algorithms::{lean_search, right_down_dp},
    engine::{
        generate::{Brief, Designer, Idea, Plan, Random, Tier, plan_round_a_route},
        puzzle::Terms,
    },
    grid::{Board, Grid, Pos, Size},
};

/// Whether a habit can make a best route, which takes this many turns.
type Habit = fn(&Board, Turns) -> bool;

/// The habits that a tier is the first to defeat. It defeats those of the lower tiers too.
fn new_habits(tier: Tier) -> &'static [Habit] {
    match tier {
        Tier::Easy => &[|board, best| riding_to_the_end(board) == best],
        Tier::Medium => &[
            |board, best| right_down_dp::answer::<Arrows>(board) == best,
            |board, best| first_cost(board) == best,
            |board, _| hop_from_the_start_succeeds(board, 1),
            |board, _| StreamChooser::new(board).longest_ride_succeeds(),
        ],
        Tier::Hard => &[
            |board, best| turning_towards_the_exit(board) == best,
            |board, _| hop_from_the_start_succeeds(board, 2),
        ],
        Tier::Expert => &[
            |board, _| hop_from_the_exit_succeeds(board, 1),
            |board, _| StreamChooser::new(board).nearest_ride_succeeds(),
        ],
    }
}

fn least_answer(tier: Tier) -> Turns {
    tier as Turns + 1
}

impl Designer for Arrows {
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String> {
        let steps = size.last().depth();
        let turns = least_answer(tier) as usize;
        if size.rows.min(size.cols) == 1 {
            Some("a single row or column leaves nothing to choose".into())
        } else if steps <= turns {
            Some(format!(
                "a straight route must cost more than {turns}, and it has only {steps} steps"
            ))
        } else {
            None
        }
    }

    fn ideas(&self) -> &'static [Idea] {
        IDEAS
    }

    fn ideas_to_deal(&self, _: Terms, tier: Tier) -> &'static [Idea] {
        match tier {
            // These need only one turn.
            Tier::Easy => &[FIRST_ARROW, LONG_LAST_RIDE, EARLY_TURN],
            Tier::Medium => IDEAS,
            // These boards all have a turn away, so none would be known by its early turn.
            Tier::Hard => &[DOUBLE_TURN, FIRST_ARROW, LONG_LAST_RIDE, TURN_AWAY],
            // Working back from the exit must fail here, and it seldom does if the first cell is a turn.
            Tier::Expert => &[DOUBLE_TURN, LONG_LAST_RIDE, TURN_AWAY],
        }
    }

    fn plan(&self, brief: Brief, random: &mut Random) -> Option<Box<dyn Plan>> {
        let rides = Rides {
            brief,
            turns: least_answer(brief.tier),
            has_a_turn_away: brief.tier >= Tier::Hard,
        };
        plan_round_a_route(brief, random, |route, random| rides.build(route, random))
    }

    fn sketch(&self, size: Size, _: Terms, random: &mut Random) -> Board {
        streams::fill(Grid::filled(size, None), &[Pos::START], random)
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        streams::redraw(board, at, random);
    }

    fn shortfall(&self, board: &Board, _: Terms, tier: Tier) -> f64 {
        let best = lean_search::answer::<Self>(board);
        let missing_turns = least_answer(tier).saturating_sub(best) as usize;
        let tiers = Tier::ALL.into_iter().filter(|&lower| lower <= tier);
        // Trying a habit takes time, so those after the first that succeeds count without a try.
        let undefeated = tiers
            .flat_map(new_habits)
            .skip_while(|succeeds| !succeeds(board, best));
        (2 * missing_turns + undefeated.count()) as f64
    }
}
