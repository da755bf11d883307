//! What the duel says to its players. A claim about a move is worked out as data first, so that a test
//! can check it against the board.

#[cfg(test)]
mod tests;

use super::{
    Duel,
    rules::{self, ALICE, BOB, ending, mover},
};
use crate::{
    engine::puzzle::{
        Answer, Coach, Goal, Reading, Score, SolutionKey, SolvedLevel, State, Status, Summary,
    },
    grid::{Dir, Pos},
};

impl Coach for Duel {
    fn aim(&self, solved: &SolvedLevel) -> String {
        let target = match goal(solved) {
            Goal::Win => "win: end on an A",
            Goal::Draw => "draw: end on the last cell",
            Goal::Lose => "lose: end on a B",
        };
        format!("Take turns, right or down. Alice wants to {target}.")
    }

    fn status(&self, solved: &SolvedLevel, _: State) -> Status {
        let target = match goal(solved) {
            Goal::Win => "win, on A",
            Goal::Draw => "draw",
            Goal::Lose => "lose, on B",
        };
        Status {
            readings: vec![Reading::new("Alice's goal", target)],
            warning: solved.is_hopeless().then(|| self.hopeless(solved)),
            ..Status::default()
        }
    }

    fn headline(&self, _: &SolvedLevel, score: Score) -> &'static str {
        match score {
            Score::Made(_) => "Goal reached",
            Score::Failed => "Goal missed",
        }
    }

    fn ending(&self, solved: &SolvedLevel, state: State) -> String {
        let Some(end) = End::of(solved, state) else {
            return "The game is not over.".into();
        };
        let result = match end.result {
            Goal::Win => "Alice wins",
            Goal::Lose => "Alice loses",
            Goal::Draw => "a draw",
        };
        format!("The game ends on {}: {result}.", place(end))
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let wanted = goal(solved).noun();
        let after = solved.step(before, played).unwrap_or(before);
        if mover(before.at) == ALICE {
            let refutation = refutation(solved, after);
            return format!(
                "Going {played} {refutation}. Going {better} would have forced {wanted}."
            );
        }
        let gift = match End::of(solved, after) {
            Some(end) => format!(
                "ends the game on {}, which gives Alice {wanted}",
                place(end)
            ),
            None => format!("lets Alice force {wanted}"),
        };
        format!("Going {played} {gift}. Going {better} would have denied it.")
    }

    fn habit(&self, before: State, previous: Dir, played: Dir) -> Option<&'static str> {
        let has_mirrored = mover(before.at) == ALICE && played != previous;
        has_mirrored.then_some("Mirroring Bob, by going the other way, fails here.")
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let wanted = goal(solved).noun();
        let forecast = solved.forecast(before);
        let slip = solved
            .moves(before)
            .find(|step| solved.forecast(step.after) != forecast);
        let why = match (mover(before.at), forecast, slip) {
            (ALICE, Score::Failed, _) => {
                format!("no move forces {wanted} from here, so none is better")
            }
            (ALICE, Score::Made(_), None) => format!("that forces {wanted}, whatever Bob does"),
            (ALICE, Score::Made(_), Some(slip)) => {
                let refutation = refutation(solved, slip.after);
                format!("that forces {wanted}. Going {} {refutation}", slip.dir)
            }
            (BOB, Score::Failed, _) => format!("after that Alice cannot force {wanted}"),
            (BOB, Score::Made(_), _) => {
                format!("Alice can force {wanted} whatever Bob does, so no move is better")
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

/// The cell that a game ends on, in words.
fn place(End { at, result }: End) -> String {
    match result {
        Goal::Win => format!("the A at {at}"),
        Goal::Lose => format!("the B at {at}"),
        Goal::Draw => format!("the last cell, {at}"),
    }
}

/// What is wrong with a move of Alice's that gives up her goal, to follow "Going right".
fn refutation(solved: &SolvedLevel, after: State) -> String {
    let wanted = goal(solved).noun();
    match Refutation::of(solved, after) {
        Some(Refutation::EndsAtOnce(end)) => {
            format!("ends the game on {}, which is not {wanted}", place(end))
        }
        Some(Refutation::ReplyEnds { reply, end }) => {
            format!("lets Bob answer {reply}, onto {}", place(end))
        }
        Some(Refutation::ReplyDenies {
            reply,
            to,
            consolation,
        }) => {
            let mut text =
                format!("lets Bob answer {reply}, and from {to} he can deny her {wanted}");
            if let Some(other) = consolation {
                text += &format!(", though she can still force {}", other.noun());
            }
            text
        }
        None => format!("does not force {wanted}"),
    }
}

/// A cell on which the game is over, and its result for Alice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub at: Pos,
    pub result: Goal,
}

impl End {
    /// `None` if the game goes on.
    pub fn of(solved: &SolvedLevel, state: State) -> Option<Self> {
        let result = ending(solved.board(), state.at)?;
        Some(Self {
            at: state.at,
            result,
        })
    }
}

/// Why Alice can no longer force her goal after a move of hers. It tells what Bob can do, and not
/// what he did, since he may slip in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// Her own move ends the game in another way.
    EndsAtOnce(End),
    /// Bob can end it in another way with his reply.
    ReplyEnds { reply: Dir, end: End },
    /// From the cell of Bob's reply he can keep her from the goal, whatever she does.
    ReplyDenies {
        reply: Dir,
        to: Pos,
        /// A win or a draw that she can force from that cell all the same.
        consolation: Option<Goal>,
    },
}

impl Refutation {
    /// `after` follows a move of Alice's, and she cannot force her goal from it.
    pub fn of(solved: &SolvedLevel, after: State) -> Option<Self> {
        if let Some(end) = End::of(solved, after) {
            return Some(Self::EndsAtOnce(end));
        }
        let reply = solved.best_move(after)?;
        if let Some(end) = End::of(solved, reply.after) {
            return Some(Self::ReplyEnds {
                reply: reply.dir,
                end,
            });
        }
        let to = reply.after.at;
        let Answer::Forces(forces) = solved.oracle.answer_from(to)? else {
            return None;
        };
        let mut welcome = [Goal::Win, Goal::Draw].into_iter();
        Some(Self::ReplyDenies {
            reply: reply.dir,
            to,
            consolation: welcome.find(|&goal| forces[goal as usize]),
        })
    }
}
