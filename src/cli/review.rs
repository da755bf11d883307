use std::io::{self, Write};

use serde_json::{Value, json};

use super::{
    failure::{Done, Failure},
    options::{JsonArg, SourceArgs, TermsArgs},
    output,
};
use crate::{
    engine::{self, Game, History, Level, ProgressMeter, Side, SolvedLevel, Summary},
    format::words,
};

// `magrid review`
#[derive(clap::Args)]
#[command(after_help = "Example:
  echo '[[0,1,-3],[1,-2,0]]' | magrid review harry --moves RRD")]
pub struct Review {
    #[command(flatten)]
    source: SourceArgs,
    /// The whole game as U, D, L and R; in a duel, Bob's moves too
    #[arg(long, value_name = "RRDD")]
    moves: String,
    #[command(flatten)]
    terms: TermsArgs,
    #[command(flatten)]
    format: JsonArg,
}

impl Review {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        let game = self.finished_game(self.level()?)?;
        let review =
            engine::Review::of(&game.solved, game.history.run(), |side| side == Side::Hero);
        if self.format.json {
            output::json_line(out, &as_json(&game, &review))?;
        } else {
            write_text(&game, &review, out)?;
        }
        Ok(())
    }

    fn level(&self) -> Result<Level, Failure> {
        let meter = ProgressMeter::default();
        let source = self.source.open(&meter)?;
        let readings = self.source.readings(source, self.terms.terms(), |_| true)?;
        let mut levels = self.source.levels(readings)?;
        match levels.len() {
            1 => Ok(levels.remove(0)),
            count => Err(Failure::usage(format!(
                "the source holds {count} boards; pick one with --case"
            ))),
        }
    }

    fn finished_game(&self, level: Level) -> Result<Game, String> {
        let mut game = Game::new(SolvedLevel::new(level).into());
        game.history = History::replay(&game.solved, &self.moves)?;
        if game.is_over() {
            return Ok(game);
        }
        let played = game.history.played();
        let at = game.now().at;
        let next = played + 1;
        Err(format!(
            "the game is unfinished: after move {played} it stands on {at}, and move {next} is missing"
        ))
    }
}

fn as_json(game: &Game, review: &engine::Review) -> Value {
    let summary = game.summary();
    let mut mistakes = Vec::new();
    for mistake in &review.mistakes {
        let better: Vec<_> = mistake.better.iter().map(|dir| dir.letter()).collect();
        let mut entry = json!({ "move": mistake.number });
        if let Summary::Points { .. } = summary {
            entry["cost"] = json!(mistake.cost);
        }
        entry["better"] = json!(better);
        entry["why"] = json!(mistake.explain(&game.solved));
        mistakes.push(entry);
    }

    let mut report = json!(summary);
    report["puzzle"] = json!(game.kind());
    report["mistakes"] = Value::Array(mistakes);
    report["temptation"] = json!(review.temptation.map(|temptation| temptation.method.name));
    report
}

fn write_text(game: &Game, review: &engine::Review, out: &mut dyn Write) -> io::Result<()> {
    if let Some(scores) = game.summary().scores() {
        write!(out, "{scores}  ")?;
    }
    writeln!(out, "{}", game.headline())?;
    writeln!(out, "{}", game.ending())?;
    if let Some(excuse) = game.excuse() {
        writeln!(out, "{excuse}")?;
    }
    for mistake in &review.mistakes {
        let better = words::list(&mistake.better, "or");
        writeln!(
            out,
            "\n{}. Better was {better}.",
            mistake.heading(&game.solved)
        )?;
        writeln!(out, "  {}", mistake.explain(&game.solved))?;
    }
    if let Some(temptation) = review.temptation {
        writeln!(out, "\n{}", temptation.flaw)?;
    }
    Ok(())
}
