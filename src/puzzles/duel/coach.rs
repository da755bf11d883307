use super::{Duel, ending, mover};
use crate::{
    engine::{Coach, Game, Goal, Score, Side, State, Status},
    grid::Dir,
};

fn goal(game: &Game) -> Goal {
    game.terms().goal().unwrap_or_default()
}

/// The cell that a finished game is on, in words.
fn landing(game: &Game, state: State) -> Option<String> {
    let place =
        ["the A at", "the last cell,", "the B at"][ending(game.board(), state.at)? as usize];
    Some(format!("{place} {}", state.at))
}

/// How Bob punishes a move of Alice's that gives up her goal.
fn refutation(game: &Game, after: State) -> String {
    let lost = goal(game).noun();
    match (landing(game, after), game.best_move(after)) {
        (None, Some((reply, then))) => {
            match (
                landing(game, then),
                game.best_run(then)
                    .last()
                    .and_then(|end| landing(game, end)),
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
    fn aim(&self, game: &Game) -> String {
        let target = [
            "win: end on an A",
            "draw: end on the last cell",
            "lose: end on a B",
        ][goal(game) as usize];
        format!("Take turns with Bob, right or down. Alice wants to {target}.")
    }

    fn hopeless(&self, game: &Game) -> String {
        format!(
            "Alice cannot force {} here: she gets it only if Bob slips.",
            goal(game).noun()
        )
    }

    fn status(&self, game: &Game, _: State) -> Status {
        let target = ["win, on A", "draw", "lose, on B"][goal(game) as usize];
        Status {
            readings: vec![("Alice's goal", target.into())],
            gauge: None,
        }
    }

    fn ending(&self, game: &Game, state: State) -> String {
        let result = ["Alice wins", "a draw", "Alice loses"]
            [ending(game.board(), state.at).unwrap_or_default() as usize];
        format!(
            "The game ends on {}: {result}.",
            landing(game, state).unwrap_or_default()
        )
    }

    fn blame(&self, game: &Game, before: State, played: Dir, better: Dir) -> String {
        let wanted = goal(game).noun();
        match (mover(before.at), game.step(before, played)) {
            (Side::Hero, Ok(after)) => {
                format!(
                    "Going {played} {}. Going {better} still forces {wanted}.",
                    refutation(game, after)
                )
            }
            _ => format!(
                "Going {played} lets Alice force {wanted}. Going {better} would have denied it."
            ),
        }
    }

    fn reason(&self, game: &Game, before: State, best: Dir) -> String {
        let (wanted, is_lost) = (goal(game).noun(), game.forecast(before) == Score::Failed);
        let slip = game
            .moves(before)
            .find(|&(_, after)| game.forecast(after) != game.forecast(before));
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
                    refutation(game, after)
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

    fn chart(&self, _: &Game, _: &[State]) -> Option<(&'static str, Vec<i64>)> {
        None
    }
}
