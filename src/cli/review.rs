use std::io::Write;

use serde_json::{Value, json};

use super::{
    Done, Failure,
    input::{Input, Stakes},
    output::{self, Json},
};
use crate::{
    engine::{self, Game, History, Meter, Score, Session, Side},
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
            self.input.open(&Meter::default())?,
            self.stakes.terms(),
            |_| true,
        )?)?;
        let [level] = <[_; 1]>::try_from(levels).map_err(|levels| {
            Failure::Usage(format!(
                "the source holds {} boards; pick one with --case",
                levels.len()
            ))
        })?;
        let mut session = Session::new(Game::new(level).into());
        session.history = History::replay(&session.game, &self.moves)?;
        if !session.is_over() {
            let (played, at) = (session.history.played(), session.now().at);
            return Err(format!(
                "the game is unfinished: after move {played} it stands on {at}, and move {} is missing",
                played + 1
            )
            .into());
        }
        let review = engine::Review::of(&session.game, session.history.run(), |side| {
            side == Side::Hero
        });
        Ok(if self.json.json {
            output::json_line(out, &as_json(&session, &review))
        } else {
            as_text(&session, &review, out)
        }?)
    }
}

fn as_json(session: &Session, review: &engine::Review) -> Value {
    let game = &session.game;
    let mut report = match game.terms().goal() {
        Some(goal) => json!({ "reached": session.score() != Score::Failed, "goal": goal }),
        None => json!({ "score": session.score().points(), "best": game.best().points() }),
    };
    let mistakes = review.mistakes.iter().map(|mistake| {
        let mut entry = json!({ "move": mistake.number });
        if !game.level.kind.has_rival() {
            entry["cost"] = json!(mistake.cost);
        }
        entry["better"] = mistake
            .better
            .iter()
            .map(|dir| dir.letter().to_string())
            .collect();
        entry["why"] = mistake.explain(game).into();
        entry
    });
    report["puzzle"] = json!(game.level.kind);
    report["mistakes"] = mistakes.collect();
    report["temptation"] = json!(review.temptation.map(|(method, _)| method.name));
    report
}

fn as_text(session: &Session, review: &engine::Review, out: &mut dyn Write) -> std::io::Result<()> {
    let game = &session.game;
    let scores = session
        .scores()
        .map(|[yours, best]| format!("{yours}  {best}  "));
    writeln!(out, "{}{}", scores.unwrap_or_default(), session.headline())?;
    writeln!(out, "{}", game.level.kind.ending(game, session.now()))?;
    session
        .excuse()
        .iter()
        .try_for_each(|excuse| writeln!(out, "{excuse}"))?;
    for mistake in &review.mistakes {
        let better = words::list(&mistake.better, "or");
        writeln!(
            out,
            "\n{}; better is {better}.\n  {}",
            mistake.heading(),
            mistake.explain(game)
        )?;
    }
    review
        .temptation
        .map_or(Ok(()), |(_, flaw)| writeln!(out, "\n{flaw}"))
}
