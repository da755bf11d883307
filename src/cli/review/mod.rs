//! `magrid review`: of a game given as moves, or of games given as codes.

mod assignment;
mod class;
mod files;
mod marks;
mod report;

use std::{
    io::{self, IsTerminal, Write},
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
        puzzle::{Kind, Level, SolvedLevel, Terms},
    },
    format::words::count,
    puzzles,
    store::hand_in::{Fault, HandIn},
};
use assignment::{Assignment, Placement};
use class::Class;
use files::{FileError, GameFile};
use marks::{Mark, Marker};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo '[[0,1,-3],[1,-2,0]]' | magrid review harry --moves RRD
  magrid review ada.txt bo.txt --levels week1.toml
  magrid review form.csv --levels week1.toml --table > marks.csv

Without --moves, each source is a game code (mg2...), a file of them or a folder of
such files. A file has one code to a line beside a name, or is a spreadsheet with a
column headed Name.")]
pub struct Review {
    #[command(flatten)]
    source: SourceArgs,
    /// More files of game codes
    #[arg(value_name = "FILE", conflicts_with = "moves")]
    more_files: Vec<PathBuf>,
    /// The whole game as U, D, L and R; in a duel, Bob's moves too
    #[arg(long, value_name = "RRDD")]
    moves: Option<String>,
    /// The level file that was set, so that each game code is named by its level
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    levels: Option<PathBuf>,
    /// Print CSV, with a row for each student and a column for each level
    #[arg(long, requires = "levels", conflicts_with_all = ["moves", "json", "case"])]
    table: bool,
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
        report::check_finished(&game)?;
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
        let (puzzle, paths) = self.puzzle_and_paths()?;
        let marker = Marker {
            puzzle,
            assignment: self.levels.as_deref().map(Assignment::read).transpose()?,
        };
        let mut faults = Vec::new();
        let files = self.read_files(&paths, &mut faults)?;

        let is_one_code = matches!(&paths[..], [only] if files::typed_code(only).is_some());
        let only_game = self.source.case_index().or(is_one_code.then_some(0));
        match (&marker.assignment, only_game) {
            (Some(assignment), _) if self.table => {
                let class = class_for_table(&marker, &files, &mut faults);
                class.write_table(assignment, out)?;
                if let Some(note) = class.note_on_repeats() {
                    output::tell("note", note);
                }
            }
            (_, Some(index)) => self.write_one_game(&marker, &files, index, out)?,
            _ if self.format.json => write_json(&marker, &files, &mut faults, out)?,
            _ => write_report(&marker, &files, &mut faults, out)?,
        }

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

    /// The puzzle, if the first argument names one, and where to look for games.
    fn puzzle_and_paths(&self) -> Result<(Option<Kind>, Vec<PathBuf>), Failure> {
        let mut arguments: Vec<&Path> = self.source.arguments().collect();
        arguments.extend(self.more_files.iter().map(PathBuf::as_path));
        let mut puzzle = None;
        if arguments
            .first()
            .is_some_and(|first| is_meant_as_a_puzzle(first))
        {
            puzzle = self.source.puzzle()?;
        }
        if puzzle.is_some() {
            arguments.remove(0);
        }
        if arguments.is_empty() {
            arguments.push(Path::new(files::STANDARD_INPUT));
        }
        let mut paths = files::with_folders_listed(&arguments)?;
        // The level file often lies among the games.
        if let Some(levels) = &self.levels
            && paths.len() > 1
        {
            paths.retain(|path| !files::is_same_file(path, levels));
        }
        Ok((puzzle, paths))
    }

    /// Among several files, one that cannot be read is a fault that stops no other. If none of them
    /// holds games, the command was used wrongly.
    fn read_files(
        &self,
        paths: &[PathBuf],
        faults: &mut Vec<String>,
    ) -> Result<Vec<GameFile>, Failure> {
        let mut files = Vec::new();
        for path in paths {
            match GameFile::read(path) {
                Ok(mut file) => {
                    if path.is_file() && (paths.len() > 1 || self.table) {
                        file.name_bare_codes(&files::student_name(path, paths));
                    }
                    files.push(file);
                }
                Err(error) if paths.len() > 1 => faults.push(error.to_string()),
                Err(FileError::Unreadable(cause)) => return Err(cause.into()),
                Err(error @ FileError::NoCodes(_)) => {
                    return Err(Failure::Usage(format!(
                        "{error}; to review a game on a board, give its --moves"
                    )));
                }
            }
        }
        if files.is_empty() {
            for fault in faults {
                output::tell("error", fault);
            }
            return Err(Failure::usage(
                "there is no game to mark; to review a game on a board, give one source and its --moves",
            ));
        }
        Ok(files)
    }

    /// Marks one game, with the reason for each mistake.
    fn write_one_game(
        &self,
        marker: &Marker,
        files: &[GameFile],
        index: usize,
        out: &mut dyn Write,
    ) -> Done {
        let Some((file, hand_in)) = games_of(files).nth(index) else {
            let case = index + 1;
            let games = count(games_of(files).count(), "game");
            return Err(Failure::Input(match files {
                [only] => format!("{}: there is no game {case}; it holds {games}", only.name),
                _ => format!("there is no game {case}; the files hold {games}"),
            }));
        };
        let mark = marker.mark(hand_in)?;
        if self.format.json {
            return Ok(output::json_line(out, &mark.as_json(file, hand_in))?);
        }
        marks::write_aligned(&[mark.row(&hand_in.name)], out)?;
        Ok(report::write_details(&mark.game, &mark.review, out)?)
    }
}

/// A mistyped puzzle should be refused as one, and not looked for as a file.
fn is_meant_as_a_puzzle(argument: &Path) -> bool {
    let word = argument.to_string_lossy();
    puzzles::named(&word).is_ok() || word.chars().all(char::is_alphabetic) && !argument.exists()
}

/// Every hand-in, with its file.
fn games_of(files: &[GameFile]) -> impl Iterator<Item = (&GameFile, &HandIn)> {
    files.iter().flat_map(|file| {
        let games = file.games.iter();
        games.map(move |hand_in| (file, hand_in))
    })
}

fn fault_at(file: &GameFile, hand_in: &HandIn, cause: &str) -> String {
    let file = &file.name;
    match hand_in.name.as_str() {
        "" => format!("{file}: line {}: {cause}", hand_in.line),
        name => format!("{file}: line {} ({name}): {cause}", hand_in.line),
    }
}

/// A line for each game, and then the levels that most students missed.
fn write_report(
    marker: &Marker,
    files: &[GameFile],
    faults: &mut Vec<String>,
    out: &mut dyn Write,
) -> Done {
    let mut class = Class::default();
    let mut rows = Vec::new();
    for (file, hand_in) in games_of(files) {
        match marker.mark(hand_in) {
            Ok(mark) => {
                rows.push(mark.row(&hand_in.name));
                class.add_game(&hand_in.name, &mark);
            }
            Err(cause) => faults.push(fault_at(file, hand_in, &cause)),
        }
    }
    marks::write_aligned(&rows, out)?;
    if io::stdout().is_terminal() {
        return Ok(class.write_most_missed(out)?);
    }
    // A script counts on one line for each game. A closed standard error is no reason to fail it.
    out.flush()?;
    let _ = class.write_most_missed(&mut io::stderr());
    Ok(())
}

fn write_json(
    marker: &Marker,
    files: &[GameFile],
    faults: &mut Vec<String>,
    out: &mut dyn Write,
) -> Done {
    for (file, hand_in) in games_of(files) {
        let object = match marker.mark(hand_in) {
            Ok(mark) => mark.as_json(file, hand_in),
            Err(cause) => {
                faults.push(fault_at(file, hand_in, &cause));
                let mut object = marks::origin_json(file, hand_in);
                object["error"] = cause.into();
                object
            }
        };
        output::json_line(out, &object)?;
    }
    Ok(())
}

/// A table adds up each student's games, so it takes only those whose owner is certain.
fn class_for_table(marker: &Marker, files: &[GameFile], faults: &mut Vec<String>) -> Class {
    let mut class = Class::default();
    for (file, hand_in) in games_of(files) {
        let name = &hand_in.name;
        let mut refuse = |cause: &str| faults.push(fault_at(file, hand_in, cause));
        let is_nameless = name.is_empty() || matches!(hand_in.game, Err(Fault::NoCode));
        match marker.mark(hand_in) {
            Err(cause) if is_nameless => refuse(&cause),
            Ok(_) if is_nameless => refuse("this game has no name beside it, so it has no row"),
            _ if files::is_garbled(name) => {
                refuse("this name is not UTF-8, and could be taken for another student's");
            }
            Err(_) if matches!(hand_in.game, Err(Fault::NothingHandedIn)) => class.enrol(name),
            Err(cause) => {
                refuse(&cause);
                class.add_fault(name);
            }
            Ok(mark) => {
                tell_if_not_set(file, hand_in, &mark);
                class.add_game(name, &mark);
            }
        }
    }
    class
}

fn tell_if_not_set(file: &GameFile, hand_in: &HandIn, mark: &Mark) {
    if !matches!(mark.placement, Placement::File { .. }) {
        let cause = format!("not counted: {}", mark.level_name());
        output::tell("note", fault_at(file, hand_in, &cause));
    }
}
