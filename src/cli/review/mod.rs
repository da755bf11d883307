//! `magrid review`: of a game given as moves, or of games given as codes.

mod assignment;
mod marks;
mod report;

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use super::{
    failure::{Done, Failure},
    options::{JsonArg, SourceArgs, TermsArgs},
    output,
};
use crate::{
    engine::{
        generate::ProgressMeter,
        play::{Game, History},
        puzzle::{Level, SolvedLevel, Terms},
    },
    format::words::count,
    store::{
        game_code,
        hand_in::{self, Entry},
    },
};
use assignment::Assignment;
use marks::Marker;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo '[[0,1,-3],[1,-2,0]]' | magrid review harry --moves RRD
  magrid review handed-in.txt --levels week1.toml

Without --moves, SOURCE is a game code (mg2...) or a file of them, one to a line,
each perhaps beside a name.")]
pub struct Review {
    #[command(flatten)]
    source: SourceArgs,
    /// The whole game as U, D, L and R; in a duel, Bob's moves too
    #[arg(long, value_name = "RRDD")]
    moves: Option<String>,
    /// The level file that was set, so that each game code is named by its level
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    levels: Option<PathBuf>,
    #[command(flatten)]
    terms: TermsArgs,
    #[command(flatten)]
    format: JsonArg,
}

impl Review {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        match &self.moves {
            Some(moves) => self.review_moves(moves, out),
            None => self.review_codes(out),
        }
    }

    fn review_moves(&self, moves: &str, out: &mut dyn Write) -> Done {
        let mut game = Game::new(SolvedLevel::new(self.level()?).into());
        game.history = History::replay(&game.solved, moves)?;
        check_finished(&game)?;
        let review = game.review();
        if self.format.json {
            output::json_line(out, &report::as_json(&game, &review))?;
        } else {
            report::write_text(&game, &review, out)?;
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

    fn review_codes(&self, out: &mut dyn Write) -> Done {
        if self.terms.terms() != Terms::Open {
            return Err(Failure::usage(
                "--goal and --strength go with --moves; a game code holds its own",
            ));
        }
        let marker = Marker {
            puzzle: self.source.puzzle()?,
            assignment: match &self.levels {
                Some(path) => Assignment::read(path)?,
                None => Assignment::Campaign,
            },
            is_json: self.format.json,
        };
        if let Some(word) = self.source.source()?.and_then(typed_code)
            && self.source.case_index().unwrap_or(0) == 0
        {
            let entry = Entry {
                line: 1,
                name: String::new(),
                game: game_code::decode(word),
            };
            return marker.write_in_full(entry, out);
        }

        let meter = ProgressMeter::default();
        let source = self.source.open(&meter)?;
        let name = source.name.clone();
        let text = source.text()?.filter(|text| hand_in::is_meant(text));
        let Some(text) = text else {
            return Err(Failure::Usage(format!(
                "{name} holds no game code (mg2...); to review a game on a board, give its --moves"
            )));
        };
        let Some(index) = self.source.case_index() else {
            return marker.write_all(&name, hand_in::entries(&text), out);
        };
        match hand_in::entries(&text).nth(index) {
            Some(entry) => marker.write_in_full(entry, out),
            None => {
                let games = count(hand_in::entries(&text).count(), "game");
                let case = index + 1;
                Err(format!("{name}: there is no game {case}; it holds {games}").into())
            }
        }
    }
}

/// The source as a game code, unless it is the name of a file.
fn typed_code(source: &Path) -> Option<&str> {
    let word = source.to_str()?.trim();
    let is_code = game_code::is_meant(word) && !word.contains(['.', '/']) && !source.exists();
    is_code.then_some(word)
}

fn check_finished(game: &Game) -> Result<(), String> {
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
