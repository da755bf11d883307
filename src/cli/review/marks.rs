//! The marks of games that were handed in as codes: a line or a JSON object each.

use std::io::{self, Write};

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{
    assignment::{Assignment, Placement},
    check_finished, report,
};
use crate::{
    cli::{
        failure::{Done, Failure},
        output,
    },
    engine::{
        play::{Game, Review, Seats},
        puzzle::Kind,
    },
    format::words::{count, list},
    store::{code, hand_in::Entry},
};

/// A line names the moves of this many mistakes.
const MOST_NAMED_MISTAKES: usize = 3;

/// How games are marked.
pub struct Marker {
    /// The puzzle that every game must be of, if one was named.
    pub puzzle: Option<Kind>,
    pub assignment: Assignment,
    pub is_json: bool,
}

/// A game that has been replayed and judged.
struct Mark {
    game: Game,
    review: Review,
    placement: Placement,
}

impl Marker {
    /// Marks every game that can be marked, and tells of each that cannot.
    pub fn write_all(
        &self,
        source: &str,
        entries: impl Iterator<Item = Entry>,
        out: &mut dyn Write,
    ) -> Done {
        let mut rows = Vec::new();
        let mut faults = Vec::new();
        for entry in entries {
            match self.mark(&entry) {
                Ok(mark) if self.is_json => output::json_line(out, &mark.as_json(&entry))?,
                Ok(mark) => rows.push(mark.row(&entry)),
                Err(cause) => {
                    if self.is_json {
                        let mut object = heading_json(&entry);
                        object["error"] = json!(cause);
                        output::json_line(out, &object)?;
                    }
                    faults.push(format!("{source}: {}: {cause}", place_of(&entry)));
                }
            }
        }
        write_aligned(&rows, out)?;
        if faults.is_empty() {
            return Ok(());
        }
        // The faults come last, where a long list cannot push them off the screen.
        out.flush()?;
        for fault in faults {
            output::tell("error", fault);
        }
        Err(Failure::Exit(1))
    }

    /// Marks one game, with the reason for each mistake.
    pub fn write_in_full(&self, entry: Entry, out: &mut dyn Write) -> Done {
        let mark = self.mark(&entry)?;
        if self.is_json {
            return Ok(output::json_line(out, &mark.as_json(&entry))?);
        }
        write_aligned(&[mark.row(&entry)], out)?;
        Ok(report::write_details(&mark.game, &mark.review, out)?)
    }

    fn mark(&self, entry: &Entry) -> Result<Mark, String> {
        let recorded = entry.game.as_ref()?;
        let kind = recorded.level.kind;
        if let Some(wanted) = self.puzzle
            && wanted != kind
        {
            return Err(format!("this is a {kind} game, not a {wanted} one"));
        }
        let game = recorded.replay()?;
        check_finished(&game)?;
        Ok(Mark {
            review: game.review(),
            placement: self.assignment.place(&game),
            game,
        })
    }
}

impl Mark {
    fn as_json(&self, entry: &Entry) -> Value {
        let game = &self.game;
        let mut object = heading_json(entry);
        object["level"] = Value::Null;
        object["case"] = Value::Null;
        match &self.placement {
            Placement::Campaign(id) => object["level"] = json!(id),
            Placement::File { case, title } => {
                object["level"] = json!(title);
                object["case"] = json!(case);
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
    fn row(&self, entry: &Entry) -> Vec<String> {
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
            entry.name.clone(),
            self.level_name(),
            output::legible(game.stars().to_string()),
            result,
            remarks.join("; "),
        ]
    }

    fn level_name(&self) -> String {
        let level = &self.game.solved.level;
        let board = format!("{} {}", level.kind, level.board.size());
        match &self.placement {
            Placement::Campaign(id) => id.to_string(),
            Placement::File { case, title } if title.is_empty() => format!("{case}. {board}"),
            Placement::File { case, title } => format!("{case}. {title}"),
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

fn heading_json(entry: &Entry) -> Value {
    let name = Some(&entry.name).filter(|name| !name.is_empty());
    json!({ "line": entry.line, "name": name })
}

fn place_of(entry: &Entry) -> String {
    match entry.name.as_str() {
        "" => format!("line {}", entry.line),
        name => format!("line {} ({name})", entry.line),
    }
}

/// Writes rows with their columns lined up, leaving out a column that is empty in all of them.
fn write_aligned(rows: &[Vec<String>], out: &mut dyn Write) -> io::Result<()> {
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
