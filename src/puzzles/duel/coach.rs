use super::{Duel, ending, mover};
use crate::{
    engine::{Coach, Goal, Score, Side, SolvedLevel, State, Status},
    grid::Dir,
};

fn goal(solved: &SolvedLevel) -> Goal {
    solved.terms().goal().unwrap_or_default()
}

/// The cell that a finished game is on, in words.
fn landing(solved: &SolvedLevel, state: State) -> Option<String> {
    let place =
        ["the A at", "the last cell,", "the B at"][ending(solved.board(), state.at)? as usize];
    Some(format!("{place} {}", state.at))
}

/// How Bob punishes a move of Alice's that gives up her goal.
fn refutation(solved: &SolvedLevel, after: State) -> String {
    let lost = goal(solved).noun();
    match (landing(solved, after), solved.best_move(after)) {
        (None, Some((reply, then))) => {
            match (
                landing(solved, then),
                solved
                    .best_run(then)
                    .last()
                    .and_then(|end| landing(solved, end)),
            ) {
                (None, Some(end)) => format!(
                    "lets Bob answer {reply}, and from {} he can deny her {lost}: best play ends on {end}",
                    then.at
                ),
                (end, _) => format!("lets Bob answer {reply}, onto {}", end.unwrap_or_default()),
            }
        }
        (end, _) => format!(
            "ends the game on {}, which is not {lost}",
            end.unwrap_or_default()
        ),
    }
}

impl Coach for Duel {
    fn aim(&self, solved: &SolvedLevel) -> String {
        let target = [
            "win: end on an A",
            "draw: end on the last cell",
            "lose: end on a B",
        ][goal(solved) as usize];
        format!("Take turns with Bob, right or down. Alice wants to {target}.")
    }

    fn hopeless(&self, solved: &SolvedLevel) -> String {
        format!(
            "Alice cannot force {} here: she gets it only if Bob slips.",
            goal(solved).noun()
        )
    }

    fn status(&self, solved: &SolvedLevel, _: State) -> Status {
        let target = ["win, on A", "draw", "lose, on B"][goal(solved) as usize];
        Status {
            readings: vec![("Alice's goal", target.into())],
            gauge: None,
        }
    }

    fn ending(&self, solved: &SolvedLevel, state: State) -> String {
        let result = ["Alice wins", "a draw", "Alice loses"]
            [ending(solved.board(), state.at).unwrap_or_default() as usize];
        format!(
            "The game ends on {}: {result}.",
            landing(solved, state).unwrap_or_default()
        )
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let wanted = goal(solved).noun();
        match (mover(before.at), solved.step(before, played)) {
            (Side::Hero, Ok(after)) => {
                format!(
                    "Going {played} {}. Going {better} still forces {wanted}.",
                    refutation(solved, after)
                )
            }
            _ => format!(
                "Going {played} lets Alice force {wanted}. Going {better} would have denied it."
            ),
        }
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let (wanted, is_lost) = (
            goal(solved).noun(),
            solved.forecast(before) == Score::Failed,
        );
        let slip = solved
            .moves(before)
            .find(|&(_, after)| solved.forecast(after) != solved.forecast(before));
        let why = match (mover(before.at), is_lost, slip) {
            (Side::Hero, true, _) => {
                format!("no move forces {wanted} now, so play on and hope that Bob slips")
            }
            (Side::Hero, false, None) => {
                format!("from there Alice forces {wanted}, whatever Bob does")
            }
            (Side::Hero, false, Some((dir, after))) => {
                format!(
                    "from there Alice forces {wanted}. Going {dir} {}",
                    refutation(solved, after)
                )
            }
            (Side::Rival, true, _) => format!("from there Alice cannot force {wanted}"),
            (Side::Rival, false, _) => {
                format!(
                    "Alice can force {wanted} either way, but this leaves her the most ways to go wrong"
                )
            }
        };
        format!("Go {best}: {why}.")
    }

    fn chart(&self, _: &SolvedLevel, _: &[State]) -> Option<(&'static str, Vec<i64>)> {
        None
    }
}
