//! What is said to someone playing Alice or Bob.

use super::{
    Duel,
    rules::{self, ALICE, BOB, ending, mover},
};
use crate::{
    engine::{Coach, Goal, Reading, Score, SolutionKey, SolvedLevel, State, Status, Summary},
    grid::Dir,
};

impl Coach for Duel {
    fn aim(&self, solved: &SolvedLevel) -> String {
        let target = match goal(solved) {
            Goal::Win => "win: end on an A",
            Goal::Draw => "draw: end on the last cell",
            Goal::Lose => "lose: end on a B",
        };
        format!("Take turns with Bob, right or down. Alice wants to {target}.")
    }

    fn status(&self, solved: &SolvedLevel, _: State) -> Status {
        let target = match goal(solved) {
            Goal::Win => "win, on A",
            Goal::Draw => "draw",
            Goal::Lose => "lose, on B",
        };
        Status {
            readings: vec![Reading::new("Alice's goal", target)],
            gauge: None,
            warning: solved.is_hopeless().then(|| self.hopeless(solved)),
        }
    }

    fn headline(&self, _: &SolvedLevel, score: Score) -> &'static str {
        match score {
            Score::Made(_) => "Goal reached",
            Score::Failed => "Goal missed",
        }
    }

    fn ending(&self, solved: &SolvedLevel, state: State) -> String {
        let result = match ending(solved.board(), state.at) {
            Some(Goal::Win) => "Alice wins",
            Some(Goal::Lose) => "Alice loses",
            Some(Goal::Draw) | None => "a draw",
        };
        format!("The game ends on {}: {result}.", last_cell(solved, state))
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let wanted = goal(solved).noun();
        match (mover(before.at), solved.step(before, played)) {
            (ALICE, Ok(after)) => {
                let refutation = refutation(solved, after);
                format!("Going {played} {refutation}. Going {better} still forces {wanted}.")
            }
            _ => format!(
                "Going {played} lets Alice force {wanted}. Going {better} would have denied it."
            ),
        }
    }

    fn habit(&self, before: State, previous: Dir, played: Dir) -> Option<&'static str> {
        let has_mirrored = mover(before.at) == ALICE && played != previous;
        has_mirrored.then_some("Mirroring Bob fails here.")
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let wanted = goal(solved).noun();
        let forecast = solved.forecast(before);
        let why = match (mover(before.at), forecast) {
            (ALICE, Score::Failed) => {
                format!("no move forces {wanted} now, so play on and hope that Bob slips")
            }
            (ALICE, Score::Made(_)) => match solved
                .moves(before)
                .find(|step| solved.forecast(step.after) != forecast)
            {
                None => format!("from there Alice forces {wanted}, whatever Bob does"),
                Some(slip) => {
                    let refutation = refutation(solved, slip.after);
                    format!(
                        "from there Alice forces {wanted}. Going {} {refutation}",
                        slip.dir
                    )
                }
            },
            (BOB, Score::Failed) => format!("from there Alice cannot force {wanted}"),
            (BOB, Score::Made(_)) => {
                format!("Alice can force {wanted} either way, but this tests her at least as hard")
            }
        };
        format!("Go {best}: {why}.")
    }

    fn summary(&self, solved: &SolvedLevel, score: Score) -> Summary {
        Summary::Goal {
            reached: score != Score::Failed,
            goal: goal(solved),
        }
    }

    fn outlook(&self, solved: &SolvedLevel, forecast: Score) -> String {
        let wanted = goal(solved).noun();
        match forecast {
            Score::Made(_) => format!("{wanted} can still be forced"),
            Score::Failed => format!("{wanted} cannot be forced from there"),
        }
    }

    fn hopeless(&self, solved: &SolvedLevel) -> String {
        let wanted = goal(solved).noun();
        format!("Alice cannot force {wanted} here: she gets it only if Bob slips.")
    }

    fn best_play_goes(&self) -> &'static str {
        "Best play by both can lead"
    }

    fn solution_key(&self, solved: &SolvedLevel) -> SolutionKey {
        let wanted = goal(solved).noun();
        let subject = if solved.is_hopeless() {
            "There is no strategy"
        } else {
            "The strategy"
        };
        SolutionKey {
            lines: (!solved.is_hopeless()).then(|| format!("the strategy for {wanted}")),
            lost_cells: Some("cannot force it there"),
            caption: Some(format!(
                "{subject} for {wanted}; it cannot be forced from a ×."
            )),
        }
    }
}

fn goal(solved: &SolvedLevel) -> Goal {
    rules::goal(solved.terms())
}

/// The cell that a finished game is on, in words.
fn last_cell(solved: &SolvedLevel, state: State) -> String {
    let at = state.at;
    match ending(solved.board(), at) {
        Some(Goal::Win) => format!("the A at {at}"),
        Some(Goal::Lose) => format!("the B at {at}"),
        Some(Goal::Draw) | None => format!("the last cell, {at}"),
    }
}

/// How Bob punishes a move of Alice's that gives up her goal.
fn refutation(solved: &SolvedLevel, after: State) -> String {
    let wanted = goal(solved).noun();
    let Some(reply) = solved.best_move(after) else {
        return format!(
            "ends the game on {}, which is not {wanted}",
            last_cell(solved, after)
        );
    };
    let answer = format!("lets Bob answer {}", reply.dir);
    if solved.is_over(reply.after) {
        return format!("{answer}, onto {}", last_cell(solved, reply.after));
    }
    let from = reply.after.at;
    let denial = format!("{answer}, and from {from} he can deny her {wanted}");
    match solved.look_ahead(reply.after).end {
        Some(end) => format!("{denial}: best play ends on {}", last_cell(solved, end)),
        None => denial,
    }
}
