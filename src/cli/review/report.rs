//! The review of one game, for a script or for a person.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::{
    engine::{
        play::{Game, Mistake, Review},
        puzzle::{Side, Summary},
    },
    format::words,
};

pub fn as_json(game: &Game, review: &Review) -> Value {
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

pub fn write_text(game: &Game, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    if let Some(scores) = game.summary().scores() {
        write!(out, "{scores}  ")?;
    }
    writeln!(out, "{}", game.headline())?;
    write_details(game, review, out)
}

/// All that follows the line with the result.
pub fn write_details(game: &Game, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", game.ending())?;
    if let Some(excuse) = game.excuse() {
        writeln!(out, "{excuse}")?;
    }
    let is_heros = |mistake: &Mistake| game.solved.mover(mistake.before) == Side::Hero;
    if game.is_optimal() && review.mistakes.iter().any(is_heros) {
        let rival = game.solved.player(Side::Rival);
        writeln!(out, "{rival} could have prevented that, but slipped.")?;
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

/// Only a finished game can be reviewed.
pub fn check_finished(game: &Game) -> Result<(), String> {
    if game.is_over() {
        return Ok(());
    }
    let played = game.history.played();
    let at = game.now().at;
    let next = played + 1;
    Err(format!(
        "the game is unfinished: after move {played} it stands on {at}, and move {next} is missing"
    ))
}
