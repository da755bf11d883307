//! The marks of a whole class: a table for a spreadsheet, and the levels that most students missed.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    io::{self, Write},
};

use super::{
    assignment::{Assignment, Placement},
    marks::{Mark, write_aligned},
};
use crate::{
    engine::{play::Stars, puzzle::Terms},
    format::{
        printable,
        words::{count, list},
    },
    store::code,
};

/// The report ends with this many levels at most.
const MOST_MISSED_LEVELS: usize = 5;

const NAME_HEADING: &str = "name";
const TOTAL_HEADINGS: [&str; 4] = [
    "total stars",
    "total solved",
    "total missing",
    "not counted",
];
const MISSING: &str = "missing";

/// Who has handed in what.
#[derive(Default)]
pub struct Class {
    /// In the order of their first lines.
    students: Vec<Student>,
    student_by_name: HashMap<String, usize>,
    /// What the report calls each level that has a game.
    level_names: HashMap<LevelKey, String>,
}

struct Student {
    name: String,
    best_games: HashMap<LevelKey, Outcome>,
    /// Lines that could not be marked, and games of levels that were not set.
    not_counted: usize,
    /// Whether several of their games are of one level.
    has_repeats: bool,
}

/// What tells one level from another.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum LevelKey {
    /// Its index in the level file.
    File(usize),
    Campaign(&'static str),
    /// The share code of its board.
    Other(String),
}

/// What counts of a game. A better game is greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outcome {
    stars: Stars,
    is_solved: bool,
    /// The tempting method that would have played the same route.
    caught_by: Option<&'static str>,
}

/// How the class did on one level.
#[derive(Default)]
struct Tally {
    handed_in: usize,
    missed: usize,
    /// How many students each tempting method caught.
    caught: BTreeMap<&'static str, usize>,
}

impl Class {
    /// Enters a student who has handed in nothing, unless they are known already.
    pub fn enrol(&mut self, name: &str) {
        self.student(name);
    }

    /// Notes a line of a student's that does not count.
    pub fn add_fault(&mut self, name: &str) {
        self.student(name).not_counted += 1;
    }

    pub fn add_game(&mut self, name: &str, mark: &Mark) {
        let key = match mark.placement {
            Placement::File { index, .. } => LevelKey::File(index),
            Placement::Campaign(id) => LevelKey::Campaign(id),
            Placement::Unknown => {
                let board = mark.game.solved.level.clone().on(Terms::Open);
                LevelKey::Other(code::encode(&board))
            }
            Placement::OtherTerms | Placement::NotInFile => return self.add_fault(name),
        };
        let outcome = Outcome {
            stars: mark.game.stars(),
            is_solved: mark.is_solved,
            caught_by: mark.review.temptation.map(|found| found.method.name),
        };
        let level_name = self.level_names.entry(key.clone());
        level_name.or_insert_with(|| mark.level_name());

        let student = self.student(name);
        student.has_repeats |= student.best_games.contains_key(&key);
        let best = student.best_games.entry(key).or_insert(outcome);
        *best = outcome.max(*best);
    }

    /// Names that differ only in case, or in a curly apostrophe, are one student. Each game without
    /// a name is a new one.
    fn student(&mut self, name: &str) -> &mut Student {
        let new_index = self.students.len();
        let index = match name {
            "" => new_index,
            _ => *self
                .student_by_name
                .entry(name.to_lowercase().replace('’', "'"))
                .or_insert(new_index),
        };
        if index == new_index {
            self.students.push(Student {
                name: name.into(),
                best_games: HashMap::new(),
                not_counted: 0,
                has_repeats: false,
            });
        }
        &mut self.students[index]
    }

    /// Two students may share a name, so the teacher should hear of it.
    pub fn note_on_repeats(&self) -> Option<String> {
        let repeating = self.students.iter().filter(|student| student.has_repeats);
        let names: Vec<_> = repeating.map(|student| &student.name).collect();
        if names.is_empty() {
            return None;
        }
        Some(format!(
            "a level has several games under the name of {}; the best one counts",
            list(&names, "and of")
        ))
    }

    /// A row for each student, with the stars for each level.
    pub fn write_table(&self, assignment: &Assignment, out: &mut dyn Write) -> io::Result<()> {
        let mut headings = vec![NAME_HEADING.to_owned()];
        headings.extend(level_headings(assignment));
        headings.extend(TOTAL_HEADINGS.map(String::from));

        let mut table = csv::Writer::from_writer(out);
        table.write_record(headings).map_err(output_error)?;
        for student in &self.students {
            table
                .write_record(student.row(assignment))
                .map_err(output_error)?;
        }
        table.flush()
    }

    /// Writes nothing if there is only one student, or nobody missed a level.
    pub fn write_most_missed(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut missed: Vec<_> = self.tallies().into_iter().collect();
        missed.retain(|(_, tally)| tally.missed > 0);
        if missed.is_empty() || self.students.len() == 1 {
            return Ok(());
        }
        missed.sort_by_key(|(_, tally)| Reverse(tally.missed));

        let mut rows = Vec::new();
        for (key, tally) in missed.iter().take(MOST_MISSED_LEVELS) {
            let students = count(tally.handed_in, "student");
            rows.push(vec![
                format!("  {}", self.level_names[key]),
                format!("{} of {students}", tally.missed),
                tally.methods(),
            ]);
        }
        writeln!(out, "\nMost missed:")?;
        write_aligned(&rows, out)
    }

    fn tallies(&self) -> BTreeMap<&LevelKey, Tally> {
        let mut tallies: BTreeMap<_, Tally> = BTreeMap::new();
        for (key, outcome) in self.students.iter().flat_map(|student| &student.best_games) {
            let tally = tallies.entry(key).or_default();
            tally.handed_in += 1;
            if !outcome.is_solved {
                tally.missed += 1;
                if let Some(method) = outcome.caught_by {
                    *tally.caught.entry(method).or_default() += 1;
                }
            }
        }
        tallies
    }
}

impl Student {
    fn row(&self, assignment: &Assignment) -> Vec<String> {
        let mut row = vec![as_text(&self.name)];
        let (mut stars, mut solved, mut missing) = (0, 0, 0);
        for level in &assignment.levels {
            let Some(outcome) = self.best_games.get(&LevelKey::File(level.first_copy)) else {
                row.push(MISSING.into());
                missing += 1;
                continue;
            };
            row.push(outcome.stars.count().to_string());
            stars += outcome.stars.count();
            solved += usize::from(outcome.is_solved);
        }
        row.extend([stars, solved, missing, self.not_counted].map(|total| total.to_string()));
        row
    }
}

impl Tally {
    /// Such as "caught: 4 by greedy, 1 by richest-path".
    fn methods(&self) -> String {
        let mut caught: Vec<_> = self.caught.iter().collect();
        caught.sort_by_key(|&(_, students)| Reverse(students));
        let parts: Vec<_> = caught
            .iter()
            .map(|(method, students)| format!("{students} by {method}"))
            .collect();
        match parts[..] {
            [] => String::new(),
            _ => format!("caught: {}", parts.join(", ")),
        }
    }
}

/// Keeps the kind of error, so that a closed pipe is still known for one.
fn output_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => io::Error::other(error),
    }
}

/// The titles, with the level's number where a title is lacking or would head two columns.
fn level_headings(assignment: &Assignment) -> Vec<String> {
    let levels = assignment.levels.iter();
    let titles: Vec<_> = levels.map(|level| printable(level.title.trim())).collect();
    let mut uses: HashMap<&str, usize> = HashMap::new();
    let fixed = TOTAL_HEADINGS.into_iter().chain([NAME_HEADING]);
    for heading in titles.iter().map(String::as_str).chain(fixed) {
        *uses.entry(heading).or_default() += 1;
    }
    let heading = |(number, title): (usize, &String)| match title.as_str() {
        "" => format!("level {number}"),
        title if uses[title] > 1 => as_text(&format!("{title} (level {number})")),
        title => as_text(title),
    };
    (1..).zip(&titles).map(heading).collect()
}

/// Puts an apostrophe before what a spreadsheet would take for a formula, a number or a date.
fn as_text(text: &str) -> String {
    let mut cell = String::new();
    if reads_as_a_value(text) {
        cell.push('\'');
    }
    // In many countries, a spreadsheet starts a new cell after a semicolon.
    for piece in text.split_inclusive(';') {
        let start = piece.trim_start_matches([' ', '"']);
        if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && cell != "'" {
            cell.push('\'');
        }
        cell += piece;
    }
    cell
}

/// Such as `007`, `1/2`, `1e5`, `May 5` or `TRUE`.
fn reads_as_a_value(text: &str) -> bool {
    const WORDS_IN_VALUES: &str = "e am pm january february march april may june july august \
                                   september october november december";
    let text = text.to_lowercase();
    if ["true", "false"].contains(&text.as_str()) {
        return true;
    }
    let is_part_of_a_value = |word: &str| {
        let mut known = WORDS_IN_VALUES.split(' ');
        known.any(|known| known == word || word.len() >= 3 && known.starts_with(word))
    };
    let words = text.split(|letter: char| !letter.is_alphabetic());
    let has_digit = text.contains(|letter: char| letter.is_ascii_digit());
    has_digit
        && words
            .filter(|word| !word.is_empty())
            .all(is_part_of_a_value)
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_what_a_spreadsheet_would_change_gets_an_apostrophe() {
        for text in [
            "=1+1", "+x", "-2", "@a", "007", "1/2", "1e5", "May 5", "3-Sep", "TRUE",
        ] {
            assert_eq!(as_text(text), format!("'{text}"));
        }
        for text in ["Ada", "May", "Week 1", "1. Warm up", "Jo-Ann; 7b", "李雷"] {
            assert_eq!(as_text(text), text);
        }
        assert_eq!(as_text("Ada;=1+1"), "Ada;'=1+1");
    }
}
