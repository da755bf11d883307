//! Blanks out what surrounds a board: comments, Markdown marks, empty columns, and the labels of an example.

use std::ops::Range;

use super::{prose, sized::positive};

const INPUT: &[&str] = &["input", "stdin", "grid", "board", "row", "输入", "輸入"];
const OUTPUT: &[&str] = &[
    "output",
    "stdout",
    "expected",
    "explanation",
    "answer",
    "输出",
    "輸出",
    "解释",
    "答案",
];
const QUALIFIERS: &[&str] = &[
    "sample", "example", "expected", "test", "样例", "示例", "复制", "copy",
];

pub fn blank_out(body: &mut String) {
    let mut blanks = block_comments(body);
    let margin = empty_columns(body);
    let (mut start, mut in_output) = (0, false);
    for line in body.split('\n') {
        // Rows are nearly all of a large input, and need no closer look.
        let plain = line
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'-' | b'.' | b',' | b'\t'));
        let (label, rest) = if plain {
            ("", line)
        } else {
            line.split_once([':', '=']).unwrap_or((line, ""))
        };
        let (is_input, is_output) = (names(label, INPUT), names(label, OUTPUT));
        in_output =
            (in_output && !is_input) || (is_output && !rest.contains(char::is_alphanumeric));
        if is_output || in_output {
            blanks.push(start..start + line.len());
        } else if !plain {
            let label = if is_input {
                line.len() - rest.trim_start_matches('*').len()
            } else {
                0
            };
            let marks = line.len() - line.trim_start_matches(['>', ' ']).len();
            blanks.push(start..start + label.max(marks));
            blanks.push(start + comment_start(line)..start + line.len());
            blanks.extend(
                line.match_indices('\\')
                    .filter(|&(at, _)| line[at + 1..].starts_with(['[', ']', '{', '}', '-', '.']))
                    .map(|(at, _)| start + at..start + at + 1),
            );
        }
        let commas = line.len() - line.trim_start_matches([',', ';']).len();
        blanks.extend((margin > 0).then(|| start..start + commas.min(margin)));
        blanks.extend(times_sign(line).map(|sign| start + sign.start..start + sign.end));
        start += line.len() + 1;
    }
    let mut bytes = std::mem::take(body).into_bytes();
    for range in blanks {
        bytes[range]
            .iter_mut()
            .filter(|byte| **byte != b'\n')
            .for_each(|byte| *byte = b' ');
    }
    // Every range is whole characters, so this cannot fail.
    *body = String::from_utf8(bytes).unwrap_or_default();
}

/// Whether a label is one of `words`, give or take numbers, marks and words such as "sample".
fn names(label: &str, words: &[&str]) -> bool {
    let numbers = label
        .split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty());
    if label.is_empty()
        || label.len() > 60
        || label.contains(['[', '{', '('])
        || numbers.count() > 1
    {
        return false;
    }
    let letters: String = label
        .chars()
        .filter(|c| c.is_alphabetic())
        .flat_map(char::to_lowercase)
        .collect();
    let bare = QUALIFIERS.iter().fold(letters.clone(), |rest, qualifier| {
        rest.replace(qualifier, "")
    });
    words.contains(&bare.as_str()) || words.contains(&letters.as_str())
}

/// A `#` that starts a line is left for `prose` to judge, since it may be a mistyped cell.
fn comment_start(line: &str) -> usize {
    let indent = line.len() - line.trim_start().len();
    let hash = line.match_indices('#').map(|(at, _)| at).find(|&at| {
        at > indent
            && line[..at].ends_with([' ', '\t'])
            && line[at + 1..].starts_with(' ')
            && line[at..].contains(char::is_alphabetic)
    });
    hash.into_iter()
        .chain(line.find("//"))
        .min()
        .unwrap_or(line.len())
}

/// How many columns a spreadsheet left empty in front of every row.
fn empty_columns(body: &str) -> usize {
    let mut rows = body
        .lines()
        .filter(|line| !prose::is_filler(line))
        .map(|line| line.len() - line.trim_start_matches([',', ';']).len());
    let (first, second) = (rows.next().unwrap_or(0), rows.next().unwrap_or(0));
    if first.min(second) == 0 {
        0
    } else {
        rows.fold(first.min(second), usize::min)
    }
}

/// The sign in a line that is just sizes, as in `3x4`.
fn times_sign(line: &str) -> Option<Range<usize>> {
    let (at, sign) = line
        .get(..line.len().min(20))?
        .match_indices(['x', 'X', '×'])
        .next()?;
    let is_side = |side: &str| !side.starts_with('0') && positive(side).is_some();
    (is_side(line[..at].trim_start()) && is_side(line[at + sign.len()..].trim_end()))
        .then(|| at..at + sign.len())
}

fn block_comments(body: &str) -> Vec<Range<usize>> {
    let (mut comments, mut from) = (Vec::new(), 0);
    while let Some(open) = body[from..].find("/*").map(|at| from + at) {
        let Some(length) = body[open + 2..].find("*/") else {
            break;
        };
        from = open + length + 4;
        comments.push(open..from);
    }
    comments
}
