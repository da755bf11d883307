//! What a line looks like, whatever the puzzle: filler, words or code.

use super::limits::count_bytes;

/// How much of a line is looked at to judge it.
pub const GLANCE: usize = 400;

/// Words that start a statement, and hardly ever a line of English.
const KEYWORDS: [&str; 11] = [
    "const", "def", "elif", "else:", "fn", "func", "import", "let", "package", "return", "var",
];
/// Words that start a statement if the line ends with `:`.
const BLOCK_KEYWORDS: [&str; 4] = ["class", "for", "if", "while"];
const DIRECTIVES: [&str; 7] = [
    "#include", "#define", "#pragma", "#if", "#else", "#endif", "#[",
];

/// Up to `most` bytes of `text`.
pub fn start_of(text: &str, most: usize) -> &str {
    let mut end = most.min(text.len());
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// The start of a line, at a cost that does not grow with the line or its indent.
pub fn glance(line: &str) -> &str {
    start_of(start_of(line, 4 * GLANCE).trim_start(), GLANCE)
}

/// How many bytes are neither cells of any puzzle nor what stands between cells.
pub fn count_word_bytes(text: &str) -> usize {
    // `|` where `||` would do lets the compiler test many bytes at once.
    count_bytes(text.as_bytes(), |byte| {
        let lower = byte | 0x20;
        let is_plain = (b'+'..=b'.').contains(&byte)
            | byte.is_ascii_digit()
            | (b'\''..=b')').contains(&byte)
            | (b'"'..=b'#').contains(&byte)
            | (b'\t'..=b'\n').contains(&byte)
            | (b'a'..=b'b').contains(&lower)
            | (lower == b'e')
            | (lower == b'{')
            | (lower == b'}')
            | (byte == b' ')
            | (byte == b';')
            | (byte == b'|');
        !is_plain
    })
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// The runs of letters in lower case. `gridSize` and `grid_size` are two words each.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for c in text.chars() {
        if c.is_alphabetic() {
            let goes_on =
                previous.is_alphabetic() && !(previous.is_lowercase() && c.is_uppercase());
            match words.last_mut() {
                Some(word) if goes_on => word.extend(c.to_lowercase()),
                _ => words.push(c.to_lowercase().collect()),
            }
        }
        previous = c;
    }
    words
}

pub fn is_any(word: &str, known: &[&str]) -> bool {
    known.contains(&word)
}

/// Whether a line is blank, a rule or a fence, which may stand anywhere.
pub fn is_filler(line: &str) -> bool {
    let line = line.trim_ascii();
    let is_blank = line
        .chars()
        .all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\''));
    let is_fence = line.starts_with("```") || line.starts_with("~~~");
    is_blank || is_fence || is_rule(line)
}

fn is_rule(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '-' | '=' | '+' | '|' | ':' | '*' | '_' | ' ' | '┌'..='╋');
    let marks = ["--", "==", "**", "__", "|-", ":-", "-:", "- |"];
    line.chars().all(is_stroke) && marks.iter().any(|mark| line.contains(mark))
}

/// Whether a line is C's or Rust's, though it starts with `#` as a comment does.
pub fn is_directive(line: &str) -> bool {
    DIRECTIVES
        .iter()
        .any(|directive| line.trim_start().starts_with(directive))
}

/// Whether a line is a statement of a program. A mere `n = 3` is not: problem pages have those too.
pub fn is_code(line: &str) -> bool {
    let line = line.trim();
    let start = start_of(line, GLANCE);
    if !has_letter(start) {
        return false;
    }
    let first_word = start.split([' ', '(']).next().unwrap_or_default();
    let has_keyword = is_any(first_word, &KEYWORDS)
        || (is_any(first_word, &BLOCK_KEYWORDS) && line.ends_with(':'));
    let has_call = start
        .as_bytes()
        .windows(2)
        .any(|pair| pair[0].is_ascii_alphabetic() && pair[1] == b'(');
    // A spreadsheet's row may end with `;` too, but then it has several.
    let ends_statement =
        line.ends_with(';') && (start.contains('=') || start.matches(';').count() <= 1);
    has_keyword || has_call || ends_statement || line.ends_with('{') || is_directive(line)
}

/// Whether a line gives a name a value, as `n = 3` does, or bounds it, as `1 <= n` does.
pub fn is_formula(line: &str) -> bool {
    let line = start_of(line, GLANCE);
    let is_assignment = line
        .split_once('=')
        .is_some_and(|(name, _)| has_letter(name));
    let bounds = ["<=", ">=", " < ", "≤", "≥", "⩽", "≦", "\\le"];
    is_assignment || (has_letter(line) && bounds.iter().any(|bound| line.contains(bound)))
}
