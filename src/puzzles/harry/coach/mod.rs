//! What is said to someone guiding Harry.

mod claims;
#[cfg(test)]
mod tests;

use super::{Harry, rules::Walk};
use crate::{
    engine::puzzle::{Chart, Coach, Gauge, Reading, Score, SolvedLevel, State, Status, Strength},
    grid::Dir,
};
use claims::{Demand, pledged_strength};

/// The gauge grows in steps of this much, so that it seldom changes its scale.
const GAUGE_STEP: u64 = 20;

impl Coach for Harry {
    fn aim(&self, solved: &SolvedLevel) -> String {
        match solved.terms().number() {
            Some(pledge) => {
                format!("Go right or down to the Stone. Harry starts with {pledge} and falls at 0.")
            }
            None => {
                "Go right or down to the Stone, needing the least strength at the start.".into()
            }
        }
    }

    fn status(&self, solved: &SolvedLevel, state: State) -> Status {
        let start = start_so_far(solved, state);
        let start_name = match solved.terms().number() {
            Some(_) => "Pledged",
            None => "Start needed",
        };
        let now = strength(start, state).max(0);
        let full = (now.max(start) as u64).next_multiple_of(GAUGE_STEP) as i64;
        Status {
            readings: vec![
                Reading::new(start_name, start),
                Reading::new("Strength now", now),
            ],
            gauge: Some(Gauge { level: now, full }),
            ..Status::default()
        }
    }

    fn headline(&self, solved: &SolvedLevel, score: Score) -> &'static str {
        match score {
            Score::Failed => "Fallen",
            _ if score == solved.par() => "Optimal!",
            _ => "It can be done better",
        }
    }

    fn ending(&self, solved: &SolvedLevel, state: State) -> String {
        let left = strength(start_so_far(solved, state), state);
        if left > 0 {
            return format!("Harry reaches the Stone with {left} left.");
        }
        let dragon = solved.board()[state.at].value();
        let had = left - dragon;
        format!(
            "Harry falls at {}: he meets the {dragon} dragon with only {had} strength.",
            state.at
        )
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let played = Demand::of(solved, before, played);
        let better = Demand::of(solved, before, better);
        let too_much = format!("{}{}", played.strength, obstacle(&played));
        let enough = format!("{}{}", better.strength, help(&better, &played));
        let next_cell = played.next_cell;
        let played = played.dir;
        let better = better.dir;
        match pledged_strength(solved, before) {
            // What lies beyond a fall is beside the point.
            Some(had) if had + next_cell <= 0 => format!(
                "Harry had {had} strength, too little for the {next_cell} dragon. \
                 Going {better} takes only {enough}."
            ),
            Some(had) => format!(
                "Harry had {had} strength. Going {played} takes {too_much}. \
                 Going {better} takes only {enough}."
            ),
            None => format!(
                "Going {played} needs a start of {too_much}. Going {better} needs only {enough}."
            ),
        }
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let chosen = Demand::of(solved, before, best);
        let strength = chosen.strength;
        let in_hand = pledged_strength(solved, before);
        if let Some(has) = in_hand
            && has < strength
        {
            return format!(
                "Go {best}: it is the least bad. Harry has {has} strength, \
                 and even that way takes {strength}."
            );
        }
        let figures = match in_hand {
            None => format!("a start of {strength} is enough that way"),
            Some(has) => format!("Harry has {has} strength, and {strength} is enough that way"),
        };
        let Some(other) = solved.moves(before).find(|step| step.dir != best) else {
            return format!("Go {best}: {figures}. There is no other move.");
        };
        let other = Demand::of(solved, before, other.dir);
        if other.strength <= in_hand.unwrap_or(strength) {
            return format!("Go {best}: {figures}. Going {} works too.", other.dir);
        }
        let verb = if in_hand.is_some() { "takes" } else { "needs" };
        format!(
            "Go {best}: {figures}{}. Going {} {verb} {}{}.",
            help(&chosen, &other),
            other.dir,
            other.strength,
            obstacle(&other)
        )
    }

    fn hopeless(&self, solved: &SolvedLevel) -> String {
        let pledge = start_so_far(solved, solved.start());
        format!("No route survives on a pledge of {pledge}.")
    }

    fn excuse(&self, solved: &SolvedLevel, score: Score) -> Option<String> {
        let pledge = solved.terms().number()?;
        let spare = pledge - solved.par().cost()?;
        if score == Score::Failed || spare <= 0 {
            return None;
        }
        Some(format!(
            "The pledge was {spare} more than the best route needs."
        ))
    }

    fn chart(&self, solved: &SolvedLevel, run: &[State]) -> Option<Chart> {
        let start = start_so_far(solved, *run.last()?);
        let heights = run.iter().map(|&state| strength(start, state).max(0));
        Some(Chart {
            title: "Strength along the way",
            heights: heights.collect(),
        })
    }
}

/// The strength that Harry set out with: his pledge, or what the way so far needs.
fn start_so_far(solved: &SolvedLevel, state: State) -> Strength {
    solved.terms().number().unwrap_or(Walk::from(state).need())
}

/// What he has in a state, if he set out with `start`.
fn strength(start: Strength, state: State) -> Strength {
    start + Walk::from(state).sum
}

/// The clause that says why a way takes so much, or nothing if that lies out of sight.
fn obstacle(demand: &Demand) -> String {
    let Some(dragon) = demand.dragon else {
        return String::new();
    };
    // A small dragon at the end of a long decline is not the reason for it.
    let loss = demand.strength - 1;
    if -dragon.value < loss {
        return format!(
            ", as Harry loses {loss} by {} even on the best way",
            dragon.at
        );
    }
    let place = if demand.is_dragon_next() {
        "there".into()
    } else {
        format!("at {}", dragon.at)
    };
    format!(", to get past the {} dragon {place}", dragon.value)
}

/// The clause that says why one way takes less than the other, or nothing if no potion is why.
fn help(better: &Demand, worse: &Demand) -> String {
    match better.potion_missed_by(worse) {
        Some(potion) => format!(", thanks to the +{} potion at {}", potion.value, potion.at),
        None => String::new(),
    }
}
