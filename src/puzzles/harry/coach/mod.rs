//! What is said to someone guiding Harry.

use super::{Harry, rules::Walk};
use crate::{
    engine::{
        Chart, Coach, Gauge, LookAhead, Reading, Score, SolvedLevel, State, Status, Strength,
    },
    format::words::count,
    grid::Dir,
};

/// The gauge grows in steps of this much, so that it seldom changes its scale.
const GAUGE_STEP: u64 = 20;

impl Coach for Harry {
    fn aim(&self, solved: &SolvedLevel) -> String {
        match solved.terms().pledge() {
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
        let start_name = match solved.terms().pledge() {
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
            warning: None,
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
        let choice = Choice::new(solved, before);
        let start = choice.start;
        let downfall = choice.downfall(played).unwrap_or_default();
        let merit = choice.merit(better);
        format!("From a start of {start}, going {played} {downfall}; {better} {merit}.")
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let choice = Choice::new(solved, before);
        if solved.forecast(before) == Score::Failed {
            let sequel = choice.sequel(best);
            let when = match sequel.end {
                Some(_) => format!("in {}", count(sequel.states.len(), "move")),
                None => "sooner or later".into(),
            };
            return format!(
                "Go {best}: it needs the least, but with this pledge Harry still falls {when}."
            );
        }
        let other = solved
            .moves(before)
            .map(|step| step.dir)
            .find(|&dir| dir != best);
        let why = match other {
            None => choice.merit(best),
            Some(other) => match choice.downfall(other) {
                None => format!("gets through; {other} does too"),
                Some(downfall) => format!("{}; {other} {downfall}", choice.merit(best)),
            },
        };
        format!("Go {best}: from a start of {} it {why}.", choice.start)
    }

    fn hopeless(&self, solved: &SolvedLevel) -> String {
        let pledge = start_so_far(solved, solved.start());
        format!("No route survives on a pledge of {pledge}.")
    }

    fn excuse(&self, solved: &SolvedLevel, score: Score) -> Option<String> {
        let pledge = solved.terms().pledge()?;
        let spare = pledge - solved.par().points()?;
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
    solved.terms().pledge().unwrap_or(Walk::from(state).need())
}

/// What he has in a state, if he set out with `start`.
fn strength(start: Strength, state: State) -> Strength {
    start + Walk::from(state).sum
}

/// A point where Harry can go two ways, and what becomes of him on each.
struct Choice<'a> {
    solved: &'a SolvedLevel,
    before: State,
    /// The strength that he sets out with, under best play from here.
    start: Strength,
}

impl<'a> Choice<'a> {
    fn new(solved: &'a SolvedLevel, before: State) -> Self {
        let planned = solved.forecast(before).points().unwrap_or(1);
        Self {
            solved,
            before,
            start: solved.terms().pledge().unwrap_or(planned),
        }
    }

    /// The best play after a legal move, starting with the state that it leads to.
    fn sequel(&self, dir: Dir) -> LookAhead {
        self.solved.look_ahead(self.after(dir))
    }

    fn after(&self, dir: Dir) -> State {
        self.solved.step(self.before, dir).unwrap_or(self.before)
    }

    /// Whether best play after a move gets him to the Stone.
    fn survives(&self, dir: Dir) -> bool {
        let needed = self.solved.forecast(self.after(dir)).points();
        needed.is_some_and(|needed| needed <= self.start)
    }

    /// Where his strength runs out after a move even with best play, if it does.
    fn downfall(&self, dir: Dir) -> Option<String> {
        if self.survives(dir) {
            return None;
        }
        let states = self.sequel(dir).states;
        let is_fall = |&state: &State| strength(self.start, state) <= 0;
        let Some(later_moves) = states.iter().position(is_fall) else {
            return Some("falls sooner or later".into());
        };
        let fall = states[later_moves];
        let dragon = self.solved.board()[fall.at].value();
        let had = strength(self.start, fall) - dragon;
        Some(if later_moves == 0 {
            format!("meets the {dragon} dragon with only {had} strength")
        } else {
            format!(
                "falls sooner or later, say to the {dragon} at {} with only {had} strength",
                fall.at
            )
        })
    }

    /// What is good about a move that he survives.
    fn merit(&self, dir: Dir) -> String {
        let LookAhead { states, end } = self.sequel(dir);
        let strengths = states.iter().map(|&state| strength(self.start, state));
        let lowest = strengths.min().unwrap_or(self.start);
        let mut cells = states
            .iter()
            .map(|state| self.solved.board()[state.at].value());
        // The lowest strength is known only if the whole way was seen.
        match (cells.find(|&value| value != 0), end) {
            (Some(potion @ 1..), Some(_)) => {
                format!("reaches the +{potion} potion first and never drops below {lowest}")
            }
            (Some(potion @ 1..), None) => {
                format!("reaches the +{potion} potion first and gets through")
            }
            (_, Some(_)) => format!("gets through and never drops below {lowest}"),
            (_, None) => "gets through".into(),
        }
    }
}
