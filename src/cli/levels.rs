//! `magrid levels`: the campaign, and the player's own files.

use std::io::Write;

use serde_json::json;

use super::{
    failure::{Done, Failure},
    options::{JsonArg, SourceArgs},
    output,
};
use crate::{
    engine::{
        generate::ProgressMeter,
        puzzle::{Kind, Level, Terms},
    },
    format::{printable, words::count},
    store::{
        Fingerprint, Grade, Home, OwnFile, OwnProgress, OwnRecord, Progress,
        campaign::{self, CourseLevel},
    },
};

/// Of a file with more levels, the list of everything gives only the totals.
const MOST_LISTED_LEVELS: usize = 50;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  magrid levels
  magrid levels week1.toml
  magrid levels week1.toml --hand-in Ada > ada.txt")]
pub struct Levels {
    #[command(flatten)]
    source: SourceArgs,
    /// Print your best game on each level of the file, as a code beside this name
    #[arg(long, value_name = "NAME", conflicts_with = "json")]
    hand_in: Option<String>,
    #[command(flatten)]
    format: JsonArg,
}

/// A level of a file, with what the player has done on it.
struct OwnLevel<'a> {
    /// Its place in the file, as `--case` counts.
    case: usize,
    level: &'a Level,
    record: &'a OwnRecord,
}

impl OwnLevel<'_> {
    fn write_row(&self, out: &mut dyn Write) -> Done {
        let grade = self.record.tally.grade();
        write_row(&self.case.to_string(), grade, self.level, out)
    }
}

impl Levels {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        let progress = output::saved_progress();
        if let Some(path) = self.source.source()? {
            if !path.exists() && campaign::find(&path.to_string_lossy()).is_some() {
                return Err(Failure::usage(
                    "name a puzzle or a file, not a level of the campaign",
                ));
            }
            return self.list_file(&progress.own, out);
        }
        if self.hand_in.is_some() || self.source.case.is_some() {
            return Err(Failure::usage("--hand-in and --case need a level file"));
        }

        let puzzle = self.source.puzzle()?;
        let mut entries: Vec<_> = campaign::LEVELS.iter().collect();
        entries.retain(|entry| puzzle.is_none_or(|kind| kind == entry.level.kind));
        if self.format.json {
            return write_campaign_json(&entries, &progress, out);
        }
        write_campaign(&entries, &progress, out)?;
        write_own_files(puzzle, &progress.own, out)
    }

    fn list_file(&self, progress: &OwnProgress, out: &mut dyn Write) -> Done {
        let meter = ProgressMeter::default();
        let source = self.source.open(&meter)?;
        let name = source.name.clone();
        let readings = self.source.readings(source, Terms::Open, |_| true)?;
        let levels = self.source.levels(readings)?;
        let first_case = self.source.case.map_or(1, usize::from);
        let own_levels = with_records(&levels, first_case, progress);
        if let Some(student) = &self.hand_in {
            return write_hand_in(student, &name, own_levels, out);
        }
        if !self.format.json {
            write_heading(&name, &levels, progress, out)?;
        }
        for own in own_levels {
            if self.format.json {
                write_own_json(&name, &own, out)?;
            } else {
                own.write_row(out)?;
            }
        }
        Ok(())
    }
}

fn with_records<'a>(
    levels: &'a [Level],
    first_case: usize,
    progress: &'a OwnProgress,
) -> impl Iterator<Item = OwnLevel<'a>> {
    (first_case..).zip(levels).map(|(case, level)| OwnLevel {
        case,
        level,
        record: progress.record(&Fingerprint::of(level)),
    })
}

fn write_campaign_json(entries: &[&CourseLevel], progress: &Progress, out: &mut dyn Write) -> Done {
    for entry in entries {
        let size = entry.level.board.size();
        let object = json!({
            "id": entry.id,
            "puzzle": entry.level.kind,
            "title": entry.level.title,
            "stars": progress.tally(entry).stars,
            "chapter": entry.chapter.title,
            "rows": size.rows,
            "cols": size.cols,
            "first_sight": progress.tally(entry).is_first_sight,
            "extra": entry.chapter.is_extra,
        });
        output::json_line(out, &object)?;
    }
    Ok(())
}

fn write_own_json(file: &str, own: &OwnLevel, out: &mut dyn Write) -> Done {
    let size = own.level.board.size();
    let object = json!({
        "file": file,
        "case": own.case,
        "puzzle": own.level.kind,
        "title": own.level.title,
        "stars": own.record.tally.stars,
        "solved": own.record.is_solved,
        "rows": size.rows,
        "cols": size.cols,
        "game": own.record.best_game,
        "first_sight": own.record.tally.is_first_sight,
    });
    Ok(output::json_line(out, &object)?)
}

fn write_campaign(entries: &[&CourseLevel], progress: &Progress, out: &mut dyn Write) -> Done {
    let chapters = entries.chunk_by(|one, next| one.chapter == next.chapter);
    for (index, chapter) in chapters.enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        let first = chapter[0];
        let puzzle = first.level.kind.profile().title;
        writeln!(out, "{puzzle}: {}", first.chapter.title)?;
        for entry in chapter {
            write_row(&entry.id, progress.tally(entry).grade(), &entry.level, out)?;
        }
    }
    Ok(())
}

/// The files that the game lists as the player's, as far as they hold levels of this puzzle.
fn write_own_files(puzzle: Option<Kind>, progress: &OwnProgress, out: &mut dyn Write) -> Done {
    let Some(home) = Home::find() else {
        return Ok(());
    };
    for file in OwnFile::all(&home.levels(), progress.played_files()) {
        let name = format!("Yours: {}", printable(&file.path.to_string_lossy()));
        let levels = match file.levels(progress) {
            Ok(levels) => levels,
            Err(_) if puzzle.is_some() => continue,
            Err(why_not) => {
                let first_line = why_not.lines().next().unwrap_or_default();
                writeln!(out, "\n{name}\n  {}", printable(first_line))?;
                continue;
            }
        };
        if puzzle.is_some_and(|kind| levels.iter().all(|level| level.kind != kind)) {
            continue;
        }
        writeln!(out)?;
        write_heading(&name, levels, progress, out)?;
        if levels.len() <= MOST_LISTED_LEVELS {
            for own in with_records(levels, 1, progress) {
                own.write_row(out)?;
            }
        }
    }
    Ok(())
}

fn write_heading(
    name: &str,
    levels: &[Level],
    progress: &OwnProgress,
    out: &mut dyn Write,
) -> Done {
    let set = progress.of_set(levels);
    let total = count(set.levels, "level");
    Ok(writeln!(out, "{name}, {} of {total} solved", set.solved)?)
}

fn write_row(id: &str, grade: Grade, level: &Level, out: &mut dyn Write) -> Done {
    let stars = output::legible(grade.stars.to_string());
    // It comes last, so that the columns before it stay where scripts expect them.
    let mark = if grade.is_first_sight {
        output::legible(format!("  {} first sight", Grade::FIRST_SIGHT))
    } else {
        String::new()
    };
    let title = match level.title.as_str() {
        "" => level.kind.profile().title,
        title => title,
    };
    let size = level.board.size();
    Ok(writeln!(
        out,
        "  {id:<9} {stars}  {title:<28} {size}{mark}"
    )?)
}

/// The lines that `review` marks.
fn write_hand_in<'a>(
    student: &str,
    file: &str,
    levels: impl Iterator<Item = OwnLevel<'a>>,
    out: &mut dyn Write,
) -> Done {
    let mut written = 0;
    let mut missing = 0;
    for own in levels {
        match &own.record.best_game {
            Some(code) => {
                writeln!(out, "{} {}", printable(student), printable(code))?;
                written += 1;
            }
            None => missing += 1,
        }
    }
    if written == 0 {
        return Err(
            format!("{file}: no finished game of yours is kept for any of its levels").into(),
        );
    }
    if missing > 0 {
        let missing = count(missing, "level");
        output::tell("note", format!("there is no game to hand in for {missing}"));
    }
    Ok(())
}
