//! The tokenizer, and what the shape of a token or of a line says about it.

use super::{alphabet::Alphabet, words::start_of};

pub const QUOTES: [char; 3] = ['"', '\'', '`'];
/// What may stand between two cells or two rows.
pub const SEPARATORS: [char; 6] = [' ', '\t', '\n', ',', ';', '|'];

/// How many bytes of a line or a list are looked at to tell what it is.
pub const GLANCE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A run of any other characters: `-5`, `.A.`, `vec!`, `입력`.
    Word,
    Space,
    Separator,
    Open,
    Close,
    Quote,
    /// What gives a name its value: `=` or `:`.
    Sign,
}

impl Kind {
    pub fn of(byte: u8) -> Self {
        match byte {
            b' ' | b'\t' | b'\n' => Self::Space,
            b',' | b';' | b'|' => Self::Separator,
            b'[' | b'{' | b'(' => Self::Open,
            b']' | b'}' | b')' => Self::Close,
            b'"' | b'\'' | b'`' => Self::Quote,
            b'=' | b':' => Self::Sign,
            _ => Self::Word,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

/// The tokens of a text but its spaces. All but the words are one character long.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '\t', '\n']);
        let kind = Kind::of(rest.bytes().next()?);
        let mut length = 1;
        if kind == Kind::Word {
            let is_in_word = |&byte: &u8| Kind::of(byte) == Kind::Word;
            length = rest.bytes().take_while(is_in_word).count();
        }
        let (text, later) = rest.split_at(length);
        rest = later;
        Some(Token { kind, text })
    })
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = tokens(text).filter(|token| token.kind == Kind::Word);
    words.map(|token| token.text)
}

/// The start of a text, at a cost that does not grow with its length.
pub fn glance(text: &str) -> &str {
    start_of(text.trim_start(), GLANCE)
}

/// Where `part`, a slice of `whole`, begins.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// A number above 0. One too large to hold counts as the largest.
pub fn positive(word: &str) -> Option<usize> {
    if !is_digits(word) {
        return None;
    }
    match word.parse() {
        Ok(0) => None,
        Ok(number) => Some(number),
        Err(_) => Some(usize::MAX - 1),
    }
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The letters of a label, by which `Example 1:` and `Example 2:` are the same one.
pub fn letters(label: &str) -> String {
    label.chars().filter(|c| c.is_alphabetic()).collect()
}

/// Whether a line is shaped like a statement. A mere `n = 3` is not: problem pages have those too.
pub fn is_code(line: &str) -> bool {
    let start = glance(line);
    if !has_letter(start) {
        return false;
    }
    let is_call = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1] == b'(';
    // A spreadsheet's row may end with `;` too, but then it has several.
    let is_one_statement = start.contains('=') || start.matches(';').count() <= 1;
    let line = line.trim_end();
    start.as_bytes().windows(2).any(is_call)
        || (line.ends_with(';') && is_one_statement)
        || line.ends_with('{')
}

/// What a word looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// A number or a run of symbols. It may still turn out to be no cell, as `1.5` does.
    Cells,
    /// What a slip of the finger makes: `x`, `1O`, `?`.
    Slip,
    /// A word of any language.
    Name,
}

impl Look {
    pub fn of(word: &str, alphabet: Alphabet) -> Self {
        let is_row = word.chars().all(|c| alphabet.is_symbol(c));
        let is_number = has_digit(word) && !has_letter(word);
        if is_row || is_number || alphabet.cell(word).is_some() {
            return Self::Cells;
        }
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        if letters > 1 || (letters == 1 && !word.is_ascii()) {
            Self::Name
        } else {
            Self::Slip
        }
    }
}

/// Whether a word is a drawn row with a typo. Letters alone do not show that: `Bob` is mostly `B`.
fn is_mostly_symbols(word: &str, alphabet: Alphabet) -> bool {
    let symbols = word.chars().filter(|&c| alphabet.is_symbol(c)).count();
    let has_mark = word.contains(|c: char| alphabet.is_symbol(c) && !c.is_alphabetic());
    has_mark && symbols * 2 >= word.chars().count()
}

/// How many words of each look the start of a text has.
#[derive(Default)]
pub struct Tally {
    pub cells: usize,
    pub slips: usize,
    pub names: usize,
}

impl Tally {
    pub fn of(text: &str, alphabet: Alphabet) -> Self {
        let mut tally = Self::default();
        let is_one_word = words(glance(text)).nth(1).is_none();
        for word in words(glance(text)) {
            match Look::of(word, alphabet) {
                _ if is_one_word && is_mostly_symbols(word, alphabet) => tally.cells += 1,
                Look::Cells => tally.cells += 1,
                Look::Slip => tally.slips += 1,
                Look::Name => tally.names += 1,
            }
        }
        tally
    }

    pub fn others(&self) -> usize {
        self.slips + self.names
    }
}
