//! The labels of an example: `Sample Input 1`, `Output: 7`, `Row 2:`, `输入：`.

use super::prose::{self, is_any};

const INPUT: [&str; 2] = ["input", "stdin"];
const OUTPUT: [&str; 6] = [
    "output",
    "stdout",
    "expected",
    "explanation",
    "answer",
    "dp",
];
const EXAMPLE: [&str; 8] = [
    "sample", "example", "examples", "samples", "test", "case", "grid", "board",
];
/// Words that may stand in a label, but do not make one.
const QUALIFIERS: [&str; 7] = ["copy", "data", "for", "format", "standard", "the", "复制"];
/// Chinese has no spaces between words, so these may be any part of a short label.
const CHINESE_INPUT: [&str; 2] = ["输入", "輸入"];
const CHINESE_OUTPUT: [&str; 4] = ["输出", "輸出", "解释", "答案"];
const CHINESE_EXAMPLE: [&str; 4] = ["示例", "样例", "範例", "樣例"];

/// What a label says of the text that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Input,
    Output,
    /// Something new begins.
    Other,
    /// One row of the board follows.
    Row,
}

/// A label at the start of a line.
pub struct Heading {
    pub label: Label,
    /// In bytes, with the `:` or `=` and any Markdown stars.
    pub length: usize,
    /// Whether more follows on the same line.
    pub has_content: bool,
}

pub fn find(line: &str) -> Option<Heading> {
    let (name, rest) = line.split_once([':', '=']).unwrap_or((line, ""));
    let is_variable = line[name.len()..].starts_with('=');
    let label = match label(name.trim())? {
        Label::Input if is_variable => Label::Other,
        label => label,
    };
    Some(Heading {
        label,
        length: line.len() - rest.trim_start_matches('*').len(),
        has_content: rest.contains(|c: char| !c.is_whitespace() && !matches!(c, '*' | '`')),
    })
}

fn label(name: &str) -> Option<Label> {
    if name.len() > 60 || name.contains(['[', '{']) {
        return None;
    }
    let numbers = name
        .split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty());
    if numbers.count() > 1 {
        return None;
    }
    let words = prose::words(name);
    if words == ["row"] {
        return Some(Label::Row);
    }
    let mut labels = Vec::new();
    for word in words.iter().filter(|word| !is_any(word, &QUALIFIERS)) {
        labels.push(meaning(word)?);
    }
    // The first telling word decides, as in `Output for Sample Input`.
    let telling = labels.iter().find(|&&label| label != Label::Other);
    telling.or(labels.first()).copied()
}

fn meaning(word: &str) -> Option<Label> {
    let holds =
        |parts: &[&str]| word.chars().count() <= 8 && parts.iter().any(|part| word.contains(part));
    if is_any(word, &INPUT) || holds(&CHINESE_INPUT) {
        Some(Label::Input)
    } else if is_any(word, &OUTPUT) || holds(&CHINESE_OUTPUT) {
        Some(Label::Output)
    } else if is_any(word, &EXAMPLE) || holds(&CHINESE_EXAMPLE) {
        Some(Label::Other)
    } else {
        None
    }
}
