//! The mark of one game that was handed in, as a line or as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{
    assignment::{self, Assignment, Placement},
    files::GameFile,
    report,
};
use crate::{
    cli::output,
    engine::{
        play::{Game, Review, Seats},
        puzzle::Kind,
    },
    format::{
        printable,
        words::{count, list},
    },
    store::{code, hand_in::HandIn},
};

/// A line names the moves of this many mistakes.
const MOST_NAMED_MISTAKES: usize = 3;

/// What the games are expected to be.
pub struct Marker {
    /// The puzzle that every game must be of, if one was named.
    pub puzzle: Option<Kind>,
    pub assignment: Option<Assignment>,
}

/// A game that has been replayed and judged.
pub struct Mark {
    pub game: Game,
    pub review: Review,
    pub placement: Placement,
    /// Whether the student did as well as the level allows.
    pub is_solved: bool,
}

impl Marker {
    pub fn mark(&self, hand_in: &HandIn) -> Result<Mark, String> {
        let recorded = hand_in.game.as_ref().map_err(ToString::to_string)?;
        let kind = recorded.level.kind;
        if let Some(wanted) = self.puzzle
            && wanted != kind
        {
            return Err(format!("this is a {kind} game, not a {wanted} one"));
        }
        let game = recorded.replay()?;
        report::check_finished(&game)?;
        let placement = match &self.assignment {
            Some(assignment) => assignment.place(&game),
            None => assignment::place_in_campaign(&game),
        };
        let is_on_set_terms = matches!(
            placement,
            Placement::File {
                has_same_terms: true,
                ..
            }
        );
        // A level's own goal or pledge may put par out of reach.
        let is_best_possible = game.score() <= game.solved.forecast(game.solved.start());
        Ok(Mark {
            is_solved: game.counts() && (game.is_optimal() || is_on_set_terms && is_best_possible),
            review: game.review(),
            placement,
            game,
        })
    }
}

impl Mark {
    pub fn as_json(&self, file: &GameFile, hand_in: &HandIn) -> Value {
        let game = &self.game;
        let mut object = origin_json(file, hand_in);
        object["level"] = Value::Null;
        object["case"] = Value::Null;
        match &self.placement {
            Placement::Campaign(id) => object["level"] = json!(id),
            Placement::File { index, title, .. } => {
                object["level"] = json!(title);
                object["case"] = json!(index + 1);
            }
            Placement::OtherTerms | Placement::NotInFile | Placement::Unknown => {}
        }
        object["stars"] = json!(game.stars());
        object["aided"] = json!(game.aided);
        object["opponent"] = json!(game.kind().profile().rival.map(|_| game.seats));
        object["board"] = json!(code::encode(&game.solved.level));
        object["moves"] = json!(game.history.letters());
        if let (Value::Object(fields), Value::Object(review)) =
            (&mut object, report::as_json(game, &self.review))
        {
            fields.extend(review);
        }
        object
    }

    /// The columns of the game's line.
    pub fn row(&self, name: &str) -> Vec<String> {
        let game = &self.game;
        let result = match game.summary().scores() {
            Some(scores) if !game.summary().is_fall() => scores,
            _ => game.headline().into(),
        };
        let mut remarks = vec![self.mistakes()];
        if game.aided {
            remarks.push("with help".into());
        }
        if game.seats != Seats::PerfectRival {
            remarks.push(format!("against {}", game.seats.describe(&game.solved)));
        }
        vec![
            name.into(),
            self.level_name(),
            output::legible(game.stars().to_string()),
            result,
            remarks.join("; "),
        ]
    }

    pub fn level_name(&self) -> String {
        let level = &self.game.solved.level;
        let board = format!("{} {}", level.kind, level.board.size());
        match &self.placement {
            Placement::Campaign(id) => id.to_string(),
            Placement::File { index, title, .. } => {
                let name = if title.is_empty() { &board } else { title };
                format!("{}. {}", index + 1, printable(name))
            }
            Placement::OtherTerms => {
                let terms = level
                    .kind
                    .profile()
                    .terms
                    .map_or("terms", |terms| terms.name);
                format!("{board}, not with the {terms} set")
            }
            Placement::NotInFile => format!("{board}, not in the set"),
            Placement::Unknown => board,
        }
    }

    fn mistakes(&self) -> String {
        let mistakes = &self.review.mistakes;
        let numbers = mistakes.iter().map(|mistake| mistake.number);
        let named: Vec<_> = numbers.take(MOST_NAMED_MISTAKES).collect();
        let total = count(mistakes.len(), "mistake");
        match mistakes.len() {
            0 => "no mistakes".into(),
            1 => format!("{total}, at move {}", named[0]),
            2..=MOST_NAMED_MISTAKES => format!("{total}, at moves {}", list(&named, "and")),
            _ => format!("{total}, the first at move {}", named[0]),
        }
    }
}

/// The fields that say where a game stood, and whose it is.
pub fn origin_json(file: &GameFile, hand_in: &HandIn) -> Value {
    let name = Some(&hand_in.name).filter(|name| !name.is_empty());
    let file = (!file.is_typed_code).then_some(&file.name);
    json!({ "line": hand_in.line, "name": name, "file": file })
}

/// Writes rows with their columns lined up, leaving out a column that is empty in all of them.
pub fn write_aligned(rows: &[Vec<String>], out: &mut dyn Write) -> io::Result<()> {
    let columns = rows.first().map_or(0, Vec::len);
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max();
    let widths: Vec<_> = (0..columns).filter_map(widest).collect();
    for row in rows {
        let mut line = String::new();
        for (text, &width) in row.iter().zip(&widths) {
            if width > 0 {
                let padding = " ".repeat(width - text.width());
                line += &format!("{text}{padding}  ");
            }
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
