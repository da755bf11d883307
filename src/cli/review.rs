use std::io::Write;

use serde_json::{Value, json};

use super::{
    Done, Failure,
    input::{Input, Stakes},
    output::{self, Json},
};
use crate::{
    engine::{self, Game, History, ProgressMeter, Side, SolvedLevel},
    format::words,
};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo '[[0,1,-3],[1,-2,0]]' | magrid review harry --moves RRD")]
pub struct Review {
    #[command(flatten)]
    input: Input,
    /// The whole game as U, D, L and R; in a duel, Bob's moves too
    #[arg(long, value_name = "RRDD")]
    moves: String,
    #[command(flatten)]
    stakes: Stakes,
    #[command(flatten)]
    json: Json,
}

impl Review {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        let levels = self.input.settle(self.input.readings(
            self.input.open(&ProgressMeter::default())?,
            self.stakes.terms(),
            |_| true,
        )?)?;
        let [level] = <[_; 1]>::try_from(levels).map_err(|levels| {
            Failure::Usage(format!(
                "the source holds {} boards; pick one with --case",
                levels.len()
            ))
        })?;
        let mut game = Game::new(SolvedLevel::new(level).into());
        game.history = History::replay(&game.solved, &self.moves)?;
        if !game.is_over() {
            let (played, at) = (game.history.played(), game.now().at);
            return Err(format!(
                "the game is unfinished: after move {played} it stands on {at}, and move {} is missing",
                played + 1
            )
            .into());
        }
        let review =
            engine::Review::of(&game.solved, game.history.run(), |side| side == Side::Hero);
        Ok(if self.json.json {
            output::json_line(out, &as_json(&game, &review))
        } else {
            as_text(&game, &review, out)
        }?)
    }
}

fn as_json(game: &Game, review: &engine::Review) -> Value {
    let solved = &game.solved;
    let mut report = json!(game.summary());
    let mistakes = review.mistakes.iter().map(|mistake| {
        let mut entry = json!({ "move": mistake.number });
        if let engine::Summary::Points { .. } = game.summary() {
            entry["cost"] = json!(mistake.cost);
        }
        entry["better"] = mistake
            .better
            .iter()
            .map(|dir| dir.letter().to_string())
            .collect();
        entry["why"] = mistake.explain(solved).into();
        entry
    });
    report["puzzle"] = json!(solved.level.kind);
    report["mistakes"] = mistakes.collect();
    report["temptation"] = json!(review.temptation.map(|temptation| temptation.method.name));
    report
}

fn as_text(game: &Game, review: &engine::Review, out: &mut dyn Write) -> std::io::Result<()> {
    let solved = &game.solved;
    let scores = game.summary().scores().map(|scores| format!("{scores}  "));
    writeln!(out, "{}{}", scores.unwrap_or_default(), game.headline())?;
    writeln!(out, "{}", solved.level.kind.ending(solved, game.now()))?;
    game.excuse()
        .iter()
        .try_for_each(|excuse| writeln!(out, "{excuse}"))?;
    for mistake in &review.mistakes {
        let better = words::list(&mistake.better, "or");
        writeln!(
            out,
            "\n{}; better is {better}.\n  {}",
            mistake.heading(),
            mistake.explain(solved)
        )?;
    }
    review
        .temptation
        .map_or(Ok(()), |temptation| writeln!(out, "\n{}", temptation.flaw))
}
