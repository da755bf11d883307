//! The game codes that students hand in, and whose they are.
//!
//! A text is a plain list, in which the rest of a code's line is the name, or a spreadsheet, whose
//! headings say which column holds the name.

use std::{collections::BTreeSet, ops::Range};

use csv::{ReaderBuilder, StringRecord};

use super::{
    code,
    game_code::{self, RecordedGame},
};
use crate::format::printable;

/// What may stand between a name and a code, in a message or in the output of `grep`.
const PUNCTUATION: &str = ",;:=|\"'`<>-*“”‘’，：–—";
/// No code is shorter, so a shorter word is a name that happens to start like one.
const SHORTEST_CODE: usize = 12;
const LONGEST_NAME: usize = 60;

const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// A spreadsheet's headings come within this many rows of its top.
const MOST_TITLE_ROWS: usize = 50;
/// Words that do not change what a heading asks for, as in "What is your full name?".
const FILLERS: &str = "what is s please enter your the of and full complete";
const WORDS_FOR_A_STUDENT: &str = "student students pupil learner";
const WORDS_FOR_A_NAME: &str = "name nombre nom nome naam navn namn имя 姓名 名前 氏名 이름";

/// One game that was handed in, or a line that should have held one.
#[derive(Debug)]
pub struct HandIn {
    /// Counts from 1.
    pub line: usize,
    /// It may be empty.
    pub name: String,
    pub game: Result<RecordedGame, Fault>,
}

/// Why a line gives no game.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// A line of a plain list, which need not be about a student at all.
    #[error("there is no game code here; one starts with mg2")]
    NoCode,
    /// A student's row of a spreadsheet, with no answer in it.
    #[error("there is no game code here; one starts with mg2")]
    NothingHandedIn,
    /// A student's row of a spreadsheet, with something else where the code should be.
    #[error("there is no game code here; one starts with mg2")]
    UnusableAnswer,
    #[error("this is the code of a board, which holds no moves; a game's code starts with mg2")]
    BoardCode,
    #[error(
        "this line has {0} game codes, so it is not clear whose they are; give each a line of \
         its own, and name several files instead of joining them"
    )]
    SeveralCodes(usize),
    #[error("a quotation mark in this row is never closed, so the rows after it run into it")]
    OpenQuote,
    #[error("{0}")]
    Damaged(String),
}

/// All that one text holds.
#[derive(Default)]
pub struct HandIns {
    pub games: Vec<HandIn>,
    pub notes: Vec<String>,
}

/// Whether a text holds a game code, or is a spreadsheet of students.
pub fn is_meant(text: &str) -> bool {
    game_codes(text).next().is_some() || sheet_delimiter(text).is_some()
}

/// There is a hand-in for each code, and for each other line but blank ones, headings and comments.
pub fn read(text: &str) -> HandIns {
    if let Some(delimiter) = sheet_delimiter(text) {
        return read_sheet(text, delimiter);
    }
    let lines = (1..).zip(text.lines());
    let games = lines.filter_map(|(number, line)| read_line(number, line));
    HandIns {
        games: games.collect(),
        notes: Vec::new(),
    }
}

fn read_line(number: usize, line: &str) -> Option<HandIn> {
    let codes: Vec<_> = game_codes(line).collect();
    let (name, game) = match codes[..] {
        [] if is_blank_or_comment(line) || has_code_heading(line) => return None,
        [] if has_board_code(line) => (name_beside_codes(line), Err(Fault::BoardCode)),
        [] => (name_beside_codes(line), Err(Fault::NoCode)),
        [code] => (name_beside_codes(line), decode(code)),
        _ => (String::new(), Err(Fault::SeveralCodes(codes.len()))),
    };
    Some(HandIn {
        line: number,
        name,
        game,
    })
}

fn decode(code: &str) -> Result<RecordedGame, Fault> {
    game_code::decode(code).map_err(Fault::Damaged)
}

fn is_blank_or_comment(line: &str) -> bool {
    line.trim_start().starts_with('#') || !line.contains(char::is_alphanumeric)
}

/// Headings can stand in the middle of a list, where a spreadsheet was added to its end.
fn has_code_heading(line: &str) -> bool {
    let mut fields = line.split(DELIMITERS.map(char::from));
    fields.any(|field| Heading::of(field) == Heading::Code)
}

/// Where the codes of boards and of games stand in a text, mistyped ones too.
fn code_places(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_in_a_code = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let mut next_start = 0;
    let pieces = text.split_inclusive(move |letter| !is_in_a_code(letter));
    pieces.filter_map(move |piece| {
        let start = next_start;
        next_start += piece.len();
        let word = piece.trim_end_matches(|letter| !is_in_a_code(letter));
        let end = start + word.len();
        let is_an_address = piece.ends_with('@');
        if code::is_meant(word) && word.len() >= SHORTEST_CODE && !is_an_address {
            return Some(start..end);
        }
        // Where a name runs into a code, only the checksum tells that it is one.
        let offset = word.find(game_code::PREFIX)?;
        let is_code = game_code::decode(&word[offset..]).is_ok();
        is_code.then_some(start + offset..end)
    })
}

fn game_codes(text: &str) -> impl Iterator<Item = &str> {
    let codes = code_places(text).map(|place| &text[place]);
    codes.filter(|code| game_code::is_meant(code))
}

fn has_board_code(text: &str) -> bool {
    code_places(text).any(|place| code::decode(&text[place]).is_ok())
}

/// A line without its codes, and without the punctuation that stood round them.
fn name_beside_codes(line: &str) -> String {
    let is_loose = |letter: char| letter.is_whitespace() || PUNCTUATION.contains(letter);
    let mut parts = Vec::new();
    let mut rest_start = 0;
    for place in code_places(line) {
        let before = &line[rest_start..place.start];
        parts.push(before.trim_end_matches(['(', '[', '_']));
        let rest = line[place.end..].trim_start_matches([')', ']', '.']);
        rest_start = line.len() - rest.len();
    }
    parts.push(&line[rest_start..]);
    let parts: Vec<_> = parts
        .iter()
        .map(|part| part.trim_matches(is_loose))
        .collect();
    tidy_name(&parts.join(" "))
}

fn tidy_name(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let name = printable(&words.join(" "));
    name.chars().take(LONGEST_NAME).collect()
}

/// What a spreadsheet's heading says that its column holds.
#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Name,
    FirstName,
    LastName,
    /// Such as "Student", which may be over names or over numbers.
    Student,
    Email,
    Code,
    Other,
    Blank,
}

impl Heading {
    fn of(text: &str) -> Self {
        if text.trim().is_empty() {
            return Self::Blank;
        }
        let text = text.to_lowercase();
        let before_remark = text.split('(').next().unwrap_or_default();
        let is_among = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
        let mut words: Vec<_> = before_remark
            .split(|letter: char| !letter.is_alphabetic())
            .filter(|word| !word.is_empty() && !is_among(FILLERS, word))
            .collect();
        let names_a_student = words.iter().any(|word| is_among(WORDS_FOR_A_STUDENT, word));
        words.retain(|word| !is_among(WORDS_FOR_A_STUDENT, word));
        match words[..] {
            [] if names_a_student => Self::Student,
            [word] if is_among(WORDS_FOR_A_NAME, word) => Self::Name,
            ["fullname" | "studentname"] | ["first", "last", "name"] => Self::Name,
            ["first" | "given", "name"] | ["firstname" | "forename"] => Self::FirstName,
            ["last" | "family", "name"] | ["lastname" | "surname"] => Self::LastName,
            ["email" | "username"] | ["email", "address"] | ["e", "mail"] => Self::Email,
            // A class list may call a student's number so.
            ["code"] if names_a_student => Self::Other,
            ["code" | "codes"] | [.., "game", "code" | "codes"] => Self::Code,
            _ => Self::Other,
        }
    }
}

/// The headings of a spreadsheet, from left to right.
struct Headings(Vec<Heading>);

impl Headings {
    /// `None` if the row is not one of headings.
    fn of(row: &Row) -> Option<Self> {
        let headings = Self(row.cells.iter().map(Heading::of).collect());
        let is_known = |heading: &Heading| !matches!(heading, Heading::Other | Heading::Blank);
        let has_a_code = game_codes(row.text).next().is_some();
        (headings.0.iter().any(is_known) && !has_a_code).then_some(headings)
    }

    /// Whether a later row that looks like headings takes over from these, as when these were only
    /// a title or two sheets were joined. A cell such as "Student" alone may just be someone's role.
    fn give_way_to(&self, later: &Self) -> bool {
        let filled = self.0.iter().filter(|&&heading| heading != Heading::Blank);
        let is_sure = |heading: &Heading| {
            matches!(heading, Heading::Name | Heading::FirstName | Heading::Code)
        };
        filled.count() == 1 || later.0.iter().any(is_sure)
    }

    /// What a teacher should hear if no column is for the name.
    fn lack_of_name(&self) -> Option<&'static str> {
        use Heading::{Email, FirstName, LastName, Name, Student};
        let is_name = |heading: &Heading| matches!(heading, Name | FirstName | LastName | Student);
        if self.0.len() == 1 || self.0.iter().any(is_name) {
            None
        } else if self.0.contains(&Email) {
            Some("no column is headed Name, so students are named by their addresses")
        } else {
            Some("no column is headed Name, so the name is whatever stands beside a code")
        }
    }

    /// Whether some column tells the students apart.
    fn identify_students(&self) -> bool {
        let tells_nothing =
            |heading: &Heading| matches!(heading, Heading::Code | Heading::Other | Heading::Blank);
        !self.0.iter().all(tells_nothing)
    }

    /// Whether each cell with a code is under a heading. If not, the row's cells have slipped.
    fn cover_codes(&self, row: &Row) -> bool {
        let mut cells = row.cells.iter().enumerate();
        cells.all(|(column, cell)| {
            let heading = self.0.get(column).copied().unwrap_or(Heading::Blank);
            matches!(heading, Heading::Code | Heading::Other) || game_codes(cell).next().is_none()
        })
    }

    /// The columns that are headed as codes, or in which some student has put one.
    fn answer_columns(&self, rows: &[Row]) -> BTreeSet<usize> {
        let headed = (0..self.0.len()).filter(|&column| self.0[column] == Heading::Code);
        let mut columns: BTreeSet<_> = headed.collect();
        for row in rows.iter().filter(|row| self.cover_codes(row)) {
            for (column, cell) in row.cells.iter().enumerate() {
                if game_codes(cell).next().is_some() {
                    columns.insert(column);
                }
            }
        }
        columns
    }

    /// A form may have several columns for the name, and leave all but one empty.
    fn name_in(&self, row: &Row) -> String {
        let under = |wanted: Heading| {
            let cells = self.0.iter().zip(&row.cells);
            let mut filled = cells.filter(|(_, cell)| !cell.trim().is_empty());
            let found = filled.find(|&(&heading, _)| heading == wanted);
            found.map(|(_, cell)| cell)
        };
        let whole = under(Heading::Name);
        let parts = match (under(Heading::FirstName), under(Heading::LastName)) {
            (Some(first), Some(last)) => [Some(first), Some(last)],
            // "Name" beside "Surname" is a first name, and beside "First name" a surname.
            (None, Some(last)) => [whole, Some(last)],
            (Some(first), None) => [Some(first), whole],
            (None, None) => [
                whole.or(under(Heading::Student)).or(under(Heading::Email)),
                None,
            ],
        };
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        tidy_name(&parts.join(" "))
    }
}

/// A row of a spreadsheet. A quoted cell may run over several lines.
struct Row<'a> {
    /// Its first line, counted from 1.
    line: usize,
    /// As it is written.
    text: &'a str,
    cells: StringRecord,
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row<'_>> {
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut start = 0;
    let mut next_line = 1;
    std::iter::from_fn(move || {
        let mut cells = StringRecord::new();
        if !reader.read_record(&mut cells).ok()? {
            return None;
        }
        let end = reader.position().byte() as usize;
        let consumed = text.get(start..end)?;
        let written = consumed.trim_start_matches(['\r', '\n']);
        start = end;
        next_line += consumed.matches('\n').count();
        Some(Row {
            line: next_line - written.matches('\n').count(),
            text: written.trim_end(),
            cells,
        })
    })
}

/// The delimiter that gives the most headings above the first code, if any gives some.
fn sheet_delimiter(text: &str) -> Option<u8> {
    let most_columns = |delimiter: u8| {
        let top = rows(text, delimiter).take(MOST_TITLE_ROWS);
        let above_codes = top.take_while(|row| game_codes(row.text).next().is_none());
        let headings = above_codes.filter_map(|row| Headings::of(&row));
        headings.map(|headings| headings.0.len()).max()
    };
    // Of equal ones the last wins, and that should be the comma.
    let counted = DELIMITERS
        .into_iter()
        .rev()
        .map(|each| (each, most_columns(each)));
    let (delimiter, columns) = counted.max_by_key(|&(_, columns)| columns)?;
    columns.map(|_| delimiter)
}

/// Rows above the headings are titles, and are passed over.
fn read_sheet(text: &str, delimiter: u8) -> HandIns {
    let mut found = HandIns::default();
    let mut sections: Vec<(Headings, Vec<Row>)> = Vec::new();
    for row in rows(text, delimiter) {
        if let Some(new) = Headings::of(&row)
            && sections.last().is_none_or(|(old, _)| old.give_way_to(&new))
        {
            if let Some(note) = new.lack_of_name() {
                found.notes.push(format!("line {}: {note}", row.line));
            }
            sections.push((new, Vec::new()));
        } else if let Some((_, rows)) = sections.last_mut() {
            rows.push(row);
        }
    }
    for (headings, rows) in &sections {
        let answer_columns = headings.answer_columns(rows);
        for row in rows {
            found.games.extend(read_row(row, headings, &answer_columns));
        }
    }
    found
}

fn read_row(row: &Row, headings: &Headings, answer_columns: &BTreeSet<usize>) -> Vec<HandIn> {
    let name = headings.name_in(row);
    let hand_in = |line, game| HandIn {
        line,
        name: name.clone(),
        game,
    };
    if row.text.contains('\n') && row.text.matches('"').count() % 2 == 1 {
        return vec![hand_in(row.line, Err(Fault::OpenQuote))];
    }
    if !headings.identify_students() || !headings.cover_codes(row) {
        let lines = (row.line..).zip(row.text.lines());
        return lines
            .filter_map(|(number, line)| read_line(number, line))
            .collect();
    }

    let mut games = Vec::new();
    let mut first_line = row.line;
    for cell in &row.cells {
        for (number, line) in (first_line..).zip(cell.lines()) {
            games.extend(game_codes(line).map(|code| hand_in(number, decode(code))));
        }
        first_line += cell.matches('\n').count();
    }
    if games.is_empty() && has_board_code(row.text) {
        games.push(hand_in(row.line, Err(Fault::BoardCode)));
    } else if games.is_empty() && !is_blank_or_comment(row.text) {
        let mut answers = answer_columns
            .iter()
            .filter_map(|&column| row.cells.get(column));
        let fault = if answers.all(|answer| answer.trim().is_empty()) {
            Fault::NothingHandedIn
        } else {
            Fault::UnusableAnswer
        };
        games.push(hand_in(row.line, Err(fault)));
    }
    games
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each hand-in as its line, its name, and `ok` or the fault.
    fn summary(text: &str) -> Vec<String> {
        let fixture = include_str!("../../tests/fixtures/v2/games.txt");
        let text = text.replace("CODE", fixture.lines().next().unwrap());
        let describe = |found: HandIn| {
            let outcome = match found.game {
                Ok(_) => "ok".into(),
                Err(Fault::Damaged(_)) => "Damaged".into(),
                Err(fault) => format!("{fault:?}"),
            };
            format!("{} {} {outcome}", found.line, found.name)
        };
        read(&text).games.into_iter().map(describe).collect()
    }

    #[test]
    fn a_name_may_stand_on_either_side_of_its_code() {
        for (line, name) in [
            ("CODE", ""),
            ("Ada Lovelace CODE", "Ada Lovelace"),
            ("CODE\tAda", "Ada"),
            ("Ada - `CODE`", "Ada"),
            ("Ada-CODE", "Ada"),
            ("Ada: “CODE”", "Ada"),
            ("Ada (7b): CODE.", "Ada (7b)"),
            ("Ada (CODE)", "Ada"),
            ("\"O'Neil, Jo\",\"CODE\"", "O'Neil, Jo"),
            ("ada.txt:CODE", "ada.txt"),
            ("#12 李雷 CODE", "#12 李雷"),
            ("李雷：CODE", "李雷"),
            ("mg2fan CODE", "mg2fan"),
            (
                "mg2024student@example.edu CODE",
                "mg2024student@example.edu",
            ),
            ("img2024_homework.txt:CODE", "img2024_homework.txt"),
            ("A\u{1b}[2J CODE", "A?[2J"),
        ] {
            assert_eq!(summary(line), [format!("1 {name} ok")], "{line}");
        }
    }

    #[test]
    fn a_bad_line_keeps_its_number_and_costs_no_other() {
        let text = "# Week 1\n\nAda,CODE\nBo CODEx\nCy mg1EAIDBQUbKQsbcQ\nDi\n,,\nEd CODE";
        let expected = [
            "3 Ada ok",
            "4 Bo Damaged",
            "5 Cy BoardCode",
            "6 Di NoCode",
            "8 Ed ok",
        ];
        assert_eq!(summary(text), expected);
    }

    #[test]
    fn lines_that_were_joined_credit_nobody() {
        for line in ["Ada,CODE,CODE", "Ada: CODEBo: CODE", "CODE AdaCODE Bo"] {
            assert_eq!(summary(line), ["1  SeveralCodes(2)"], "{line}");
            let sheet = format!("Name,Code\n{line}");
            assert_eq!(summary(&sheet), ["2  SeveralCodes(2)"], "{sheet}");
        }
    }

    #[test]
    fn a_spreadsheets_name_is_in_the_column_that_says_so() {
        for (headings, row, name) in [
            ("Name,Game code", "Ada,CODE", "Ada"),
            (
                "Time;Email;What is your name?;Answer",
                "3/1/26;a@example.edu;Ada;CODE",
                "Ada",
            ),
            (
                "Code\tUser name\tStudent's name",
                "CODE\tal\t Ada  L. ",
                "Ada L.",
            ),
            (
                "Name,Email,Name2,Paste it here",
                ",anonymous,Ada,al CODE",
                "Ada",
            ),
            (
                "Student,Surname,First name,Code",
                "17,Lovelace,Ada,CODE",
                "Ada Lovelace",
            ),
            ("Name,Surname,Code", "Ada,Lovelace,CODE", "Ada Lovelace"),
            (
                "Name (as registered),Code",
                "\"Lovelace, Ada\",CODE",
                "Lovelace, Ada",
            ),
            ("Name,Code", "Lovelace, Ada,CODE", "Lovelace, Ada"),
            ("Name,Code", "Ada: CODE", "Ada"),
            (
                "Time,Email address,Answer",
                "10:15,a@example.edu,CODE",
                "a@example.edu",
            ),
            ("Time,Name,Code", "10:15,,CODE", ""),
            ("| Code | Name |", "| CODE | Ada |", "Ada"),
            ("序号,姓名,答案", "1,李雷,CODE", "李雷"),
        ] {
            let text = format!("Week 1\n\n{headings}\n\n{row}");
            assert_eq!(summary(&text), [format!("5 {name} ok")], "{text}");
        }
    }

    #[test]
    fn a_row_may_have_several_codes_in_each_column() {
        let text = "Name,First,Second\nAda,CODE,CODE\nBo,\"b CODE\nb CODE\",CODE CODE\nCy,,\n";
        let expected = [
            "2 Ada ok",
            "2 Ada ok",
            "3 Bo ok",
            "4 Bo ok",
            "4 Bo ok",
            "4 Bo ok",
            "5 Cy NothingHandedIn",
        ];
        assert_eq!(summary(text), expected);
    }

    #[test]
    fn an_answer_that_is_no_code_differs_from_no_answer() {
        let text = "Time,Name,Paste it here\n1,Eve,forgot\n2,Cy, \n3,Bo,CODE";
        let expected = ["2 Eve UnusableAnswer", "3 Cy NothingHandedIn", "4 Bo ok"];
        assert_eq!(summary(text), expected);
        assert_eq!(summary("Name,Code\nEve,forgot"), ["2 Eve UnusableAnswer"]);
        let class_list = "Name,Student code,Group\nEve,1234,7b";
        assert_eq!(summary(class_list), ["2 Eve NothingHandedIn"]);
    }

    #[test]
    fn a_role_is_not_taken_for_a_heading() {
        let text = "Students,,\nName,Role,Answer\nAda,Student,\nBo,Student,CODE";
        assert_eq!(summary(text), ["3 Ada NothingHandedIn", "4 Bo ok"]);
    }

    #[test]
    fn an_open_quotation_mark_gives_nobody_the_next_rows_game() {
        assert_eq!(
            summary("Name,Code\nAda,\"CODE\nBo,CODE\n"),
            ["2 Ada OpenQuote"]
        );
    }

    #[test]
    fn headings_without_a_name_get_a_note() {
        let notes = read("Timestamp,Email,Game code\n").notes;
        assert!(notes[0].contains("no column is headed Name"), "{notes:?}");
        assert!(read("Name,Game code\n").notes.is_empty());
    }
}
