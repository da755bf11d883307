//! A text of game codes, as students hand them in: one to a line, perhaps beside a name.

use super::{
    code,
    game_code::{self, RecordedGame},
};
use crate::format::printable;

/// What parts a name from a code, in a message, a spreadsheet or the output of `grep`.
const SEPARATORS: &str = ",;:=|\"'`()<>.";
/// No game code is shorter, so a shorter word is a name that happens to start like one.
const SHORTEST_CODE: usize = 12;
const LONGEST_NAME: usize = 60;

/// One game that was handed in, or a line that should have held one.
#[derive(Debug)]
pub struct Entry {
    /// Counts from 1.
    pub line: usize,
    /// Whatever else stands on the line. It may be empty.
    pub name: String,
    pub game: Result<RecordedGame, String>,
}

/// Whether anything in a text is meant as a game code.
pub fn is_meant(text: &str) -> bool {
    words(text).any(is_game_code)
}

/// An entry for each code, and for each other line that is neither blank nor a `#` comment.
pub fn entries(text: &str) -> impl Iterator<Item = Entry> {
    let lines = text.lines().enumerate();
    lines.flat_map(|(index, line)| entries_of_line(index + 1, line.trim()))
}

fn entries_of_line(number: usize, line: &str) -> Vec<Entry> {
    let codes: Vec<_> = words(line).filter(|word| is_game_code(word)).collect();
    let entry = |name: &str, game| Entry {
        line: number,
        name: name.into(),
        game,
    };
    if !codes.is_empty() {
        let name = name_in(line);
        let decoded = codes.into_iter().map(game_code::decode);
        return decoded.map(|game| entry(&name, game)).collect();
    }
    if line.starts_with('#') || words(line).next().is_none() || is_heading(line) {
        return Vec::new();
    }
    let cause = if words(line).any(|word| code::decode(word).is_ok()) {
        "this is the code of a board, which holds no moves; a game's code starts with mg2"
    } else {
        "there is no game code here; one starts with mg2"
    };
    vec![entry(&name_in(line), Err(cause.into()))]
}

/// Whether a line names the columns of a spreadsheet, one of them for the code.
fn is_heading(line: &str) -> bool {
    let line = line.to_lowercase();
    let mut fields = line.split([',', ';', '\t', '|']);
    fields.any(|field| matches!(field.trim_matches(['"', ' ']), "code" | "game code"))
}

/// The line without its codes, and without the punctuation that stood round them.
fn name_in(line: &str) -> String {
    let mut rest = String::new();
    for piece in line.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        if !(code::is_meant(word) && word.len() >= SHORTEST_CODE) {
            rest += piece;
        }
    }
    let is_loose = |c: char| is_separator(c) && !"().".contains(c) || c == '-';
    let trimmed = rest.trim_matches(is_loose).trim_end_matches(['(', ' ']);
    printable(trimmed).chars().take(LONGEST_NAME).collect()
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(character)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn is_game_code(word: &str) -> bool {
    game_code::is_meant(word) && word.len() >= SHORTEST_CODE
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample_code() -> &'static str {
        let fixture = include_str!("../../tests/fixtures/v2/games.txt");
        fixture.lines().next().unwrap()
    }

    #[test]
    fn a_name_may_stand_on_either_side_of_its_code() {
        for (line, name) in [
            ("CODE", ""),
            ("Ada Lovelace CODE", "Ada Lovelace"),
            ("CODE\tAda", "Ada"),
            ("Ada - `CODE`", "Ada"),
            ("Ada (7b): CODE.", "Ada (7b)"),
            ("Ada (CODE)", "Ada"),
            ("\"O'Neil, Jo\",\"CODE\"", "O'Neil, Jo"),
            ("ada.txt:CODE", "ada.txt"),
            ("#12 李雷 CODE", "#12 李雷"),
            ("mg2fan CODE", "mg2fan"),
            ("A\u{1b}[2J CODE", "A?[2J"),
        ] {
            let found: Vec<_> = entries(&line.replace("CODE", sample_code())).collect();
            assert_eq!(found.len(), 1, "{line}");
            assert_eq!(found[0].name, name);
            assert!(found[0].game.is_ok(), "{line}");
        }
    }

    #[test]
    fn a_spreadsheets_heading_is_no_student() {
        let text = format!("# Week 1\nName,Game code\nAda,{}", sample_code());
        let names: Vec<_> = entries(&text).map(|entry| entry.name).collect();
        assert_eq!(names, ["Ada"]);
    }

    #[test]
    fn a_bad_line_keeps_its_number_and_costs_no_other() {
        let text = "# Week 1\n\nAda,CODE,CODE\nBo CODEx\nCy mg1EAIDBQUbKQsbcQ\nDi\n,,\nEd CODE";
        let text = text.replace("CODE", sample_code());
        let found: Vec<_> = entries(&text)
            .map(|entry| format!("{} {} {}", entry.line, entry.name, entry.game.is_ok()))
            .collect();
        assert_eq!(
            found,
            [
                "3 Ada true",
                "3 Ada true",
                "4 Bo false",
                "5 Cy false",
                "6 Di false",
                "8 Ed true"
            ]
        );
    }
}
