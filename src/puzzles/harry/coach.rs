use super::{Harry, needed};
use crate::{
    engine::{Coach, Gauge, Score, SolvedLevel, State, Status, Strength},
    format::words::count,
    grid::Dir,
};

/// The strength that Harry set out with: his pledge, or what the way so far needs.
fn starting(solved: &SolvedLevel, state: State) -> Strength {
    solved.terms().pledge().unwrap_or(needed(state))
}

/// The strength that he sets out with under best play from here.
fn planned(solved: &SolvedLevel, state: State) -> Strength {
    solved
        .terms()
        .pledge()
        .or(solved.forecast(state).points())
        .unwrap_or(1)
}

/// The best play after a move, starting with the state that it leads to.
fn sequel(solved: &SolvedLevel, before: State, dir: Dir) -> impl Iterator<Item = State> {
    solved
        .step(before, dir)
        .into_iter()
        .flat_map(|after| solved.best_run(after))
}

/// Where a start of `start` runs out after a move, even with best play.
fn downfall(solved: &SolvedLevel, before: State, dir: Dir, start: Strength) -> Option<String> {
    let (moves, fall) = sequel(solved, before, dir)
        .enumerate()
        .find(|(_, state)| start + state.total <= 0)?;
    let dragon = solved.board()[fall.at].value();
    let left = start + fall.total - dragon;
    Some(match moves {
        0 => format!("meets the {dragon} dragon with only {left} strength"),
        _ => format!(
            "falls sooner or later, say to the {dragon} at {} with only {left} strength",
            fall.at
        ),
    })
}

/// What is good about a move that a start of `start` survives.
fn merit(solved: &SolvedLevel, before: State, dir: Dir, start: Strength) -> String {
    let lowest = start
        + sequel(solved, before, dir)
            .map(|state| state.total)
            .min()
            .unwrap_or(0);
    match sequel(solved, before, dir)
        .map(|state| solved.board()[state.at].0)
        .find(|&value| value != 0)
    {
        Some(potion @ 1..) => {
            format!("reaches the +{potion} potion first and never drops below {lowest}")
        }
        _ => format!("gets through and never drops below {lowest}"),
    }
}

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

    fn hopeless(&self, solved: &SolvedLevel) -> String {
        format!(
            "No route survives on a pledge of {}.",
            starting(solved, solved.start())
        )
    }

    fn status(&self, solved: &SolvedLevel, state: State) -> Status {
        let start = starting(solved, state);
        let (level, name) = (
            (start + state.total).max(0),
            if solved.terms().pledge().is_some() {
                "Pledged"
            } else {
                "Start needed"
            },
        );
        let full = (level.max(start) as u64).next_multiple_of(20) as i64;
        Status {
            readings: vec![
                (name, start.to_string()),
                ("Strength now", level.to_string()),
            ],
            gauge: Some(Gauge { level, full }),
        }
    }

    fn ending(&self, solved: &SolvedLevel, state: State) -> String {
        let (left, dragon) = (
            starting(solved, state) + state.total,
            solved.board()[state.at].value(),
        );
        match left {
            1.. => format!("Harry reaches the Stone with {left} left."),
            _ => format!(
                "Harry falls at {}: he meets the {dragon} dragon with only {} strength.",
                state.at,
                left - dragon
            ),
        }
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let start = planned(solved, before);
        let downfall = downfall(solved, before, played, start).unwrap_or_default();
        format!(
            "From a start of {start}, going {played} {downfall}; {better} {}.",
            merit(solved, before, better, start)
        )
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let start = planned(solved, before);
        if solved.forecast(before) == Score::Failed {
            let moves = sequel(solved, before, best).count();
            return format!(
                "Go {best}: it needs the least, but with this pledge Harry still falls in {}.",
                count(moves, "move")
            );
        }
        let other = solved
            .moves(before)
            .find(|&(dir, _)| dir != best)
            .map(|(dir, _)| (dir, downfall(solved, before, dir, start)));
        let why = match other {
            None => merit(solved, before, best, start),
            Some((dir, None)) => format!("gets through; {dir} does too"),
            Some((dir, Some(downfall))) => {
                format!("{}; {dir} {downfall}", merit(solved, before, best, start))
            }
        };
        format!("Go {best}: from a start of {start} it {why}.")
    }

    fn chart(&self, solved: &SolvedLevel, run: &[State]) -> Option<(&'static str, Vec<i64>)> {
        let start = starting(solved, *run.last()?);
        Some((
            "Strength along the way",
            run.iter()
                .map(|state| (start + state.total).max(0))
                .collect(),
        ))
    }
}
