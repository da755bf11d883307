//! Finds the blocks of rows among the lines of a text.
//!
//! Each line is judged by itself first. Then a doubtful line beside a row becomes a row too, so that
//! a typo is reported and not passed over. Last, the rows are gathered into blocks.

use super::contest::opening;
use crate::format::{
    alphabet::Alphabet,
    candidate::{Block, Candidate, Form, Layout, Rank},
    error::Flaw,
    layer::Layer,
    limits, row,
    token::{self, Kind, Look, QUOTES, SEPARATORS, Tally, glance, has_letter, letters, offset},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    /// Cells or sizes, perhaps with a typo.
    Row,
    /// A row after a name, as in `Input: 0 1` or `Row 2: 0 1`.
    NamedRow,
    Comment,
    Words,
    /// Part of a list, or of the other layer.
    Taken,
}

/// A line that is not filler.
struct Line<'a> {
    /// Of a row, only the cells.
    text: &'a str,
    kind: LineKind,
    follows_blank: bool,
}

impl Line<'_> {
    fn is_row(&self) -> bool {
        matches!(self.kind, LineKind::Row | LineKind::NamedRow)
    }
}

pub struct Blocks<'a> {
    pub candidates: Vec<Candidate<'a>>,
    /// How many lines of words there are around them.
    pub word_lines: usize,
}

/// The blocks of rows outside the `lists`, which are in order.
pub fn find<'a>(
    layer: &'a Layer,
    lists: &[Candidate],
    layout: Layout,
) -> Result<Blocks<'a>, Flaw<'a>> {
    let mut lines = judge_lines(layer, lists)?;
    for index in 1..lines.len() {
        adopt(&mut lines, index, index - 1, layer.alphabet);
    }
    for index in (1..lines.len()).rev() {
        adopt(&mut lines, index - 1, index, layer.alphabet);
    }

    let mut blocks: Vec<Block> = Vec::new();
    let mut between: &[Line] = &[];
    for run in lines.chunk_by(|one, next| is_same_run(layer, one, next)) {
        if !run[0].is_row() {
            between = run;
            continue;
        }
        let block = Block {
            rows: run.iter().map(|line| line.text).collect(),
            heading: between.last().map(|line| line.text),
            interruption: None,
        };
        if let Some(last) = blocks.last_mut()
            && is_next_labelled_row(layer, last, between, &block)
        {
            last.rows.extend(block.rows);
        } else if goes_on(layer, &blocks, between, &block, layout)
            && let Some(last) = blocks.last_mut()
        {
            let words = between.iter().find(|line| line.kind == LineKind::Words);
            last.interruption = last.interruption.or(words.map(|line| line.text));
            last.rows.extend(block.rows);
        } else {
            blocks.push(block);
        }
        between = &[];
    }
    Ok(Blocks {
        candidates: blocks
            .into_iter()
            .map(|block| candidate(layer, block))
            .collect(),
        word_lines: lines
            .iter()
            .filter(|line| line.kind == LineKind::Words)
            .count(),
    })
}

fn judge_lines<'a>(layer: &'a Layer, mut lists: &[Candidate]) -> Result<Vec<Line<'a>>, Flaw<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    let mut follows_blank = false;
    let (mut word_lines, mut word_bytes) = (0, 0);
    for line in layer.body().split('\n') {
        let range = layer.range(line);
        while lists
            .first()
            .is_some_and(|list| layer.range(list.span).end <= range.start)
        {
            lists = &lists[1..];
        }
        let is_in_list = lists
            .first()
            .is_some_and(|list| layer.range(list.span).start < range.end);
        let judged = if is_in_list {
            Some((LineKind::Taken, line))
        } else {
            judge(layer, line)
        };
        let Some((kind, text)) = judged else {
            follows_blank |= line.trim().is_empty();
            continue;
        };
        if matches!(
            kind,
            LineKind::NamedRow | LineKind::Words | LineKind::Comment
        ) {
            word_lines += 1;
            limits::WORD_LINES.check_at(word_lines, line)?;
        }
        if kind == LineKind::Words {
            word_bytes += line.len();
            limits::WORD_BYTES.check_at(word_bytes, line)?;
        }
        // One line stands for all that a long list takes.
        if kind == LineKind::Taken {
            lines.pop_if(|last| last.kind == LineKind::Taken);
        }
        lines.push(Line {
            text,
            kind,
            follows_blank,
        });
        follows_blank = false;
    }
    Ok(lines)
}

/// What a line is, and its part that counts. `None` for filler.
fn judge<'a>(layer: &Layer, line: &'a str) -> Option<(LineKind, &'a str)> {
    let alphabet = layer.alphabet;
    if line.trim().is_empty() {
        let has_words = layer.unblanked(line).contains(char::is_alphanumeric);
        let kind = if layer.is_comments {
            LineKind::Taken
        } else {
            LineKind::Comment
        };
        return has_words.then_some((kind, line));
    }
    let content = without_string_marks(line);
    if is_filler(content) && !is_drawn_row(content, alphabet) {
        return (!is_filler(line)).then_some((LineKind::Words, line));
    }
    if line.trim_start().starts_with('#') && !alphabet.is_symbol('#') {
        return Some((LineKind::Comment, line));
    }
    if let Some(cells) = after_name(content, alphabet).filter(|cells| is_row(cells, alphabet)) {
        return Some((LineKind::NamedRow, cells));
    }
    let cells = after_number(content).unwrap_or(content);
    if is_row(cells, alphabet) {
        return Some((LineKind::Row, cells));
    }
    Some((LineKind::Words, line))
}

/// Whether a line is blank, a rule or a fence, which may stand anywhere.
pub fn is_filler(line: &str) -> bool {
    let line = line.trim_matches(SEPARATORS);
    let is_blank = line
        .chars()
        .all(|c| SEPARATORS.contains(&c) || QUOTES.contains(&c));
    let is_fence = line.starts_with("```") || line.starts_with("~~~");
    let is_stroke = |c| matches!(c, '-' | '=' | '+' | '|' | ':' | '*' | '_' | ' ');
    is_blank || is_fence || line.chars().all(is_stroke)
}

/// Whether a line has nothing but symbols, which may look like a rule.
fn is_drawn_row(line: &str, alphabet: Alphabet) -> bool {
    let mut characters = token::words(glance(line)).flat_map(str::chars).peekable();
    characters.peek().is_some() && characters.all(|c| alphabet.is_symbol(c))
}

/// Whether a line is a row or sizes, wherever it stands: it is mostly cells, and is no formula.
pub fn is_row(line: &str, alphabet: Alphabet) -> bool {
    let start = glance(line);
    if start
        .bytes()
        .all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'-' | b','))
        && token::has_digit(start)
    {
        return true;
    }
    let is_code = has_letter(start) && start.contains(['=', '(', '{', '[']);
    if is_code || names_columns(start, alphabet) {
        return false;
    }
    if let [Some(_), Some(_)] = opening(start)[..] {
        return true;
    }
    let tally = Tally::of(start, alphabet);
    tally.cells > tally.names && tally.cells >= tally.others()
}

/// Whether a line is `A,B,C`, or R's `[,1] [,2]`.
fn names_columns(line: &str, alphabet: Alphabet) -> bool {
    let mut names = token::words(line).zip('A'..='Z');
    let has_other_letter = token::words(line).any(|name| alphabet.cell(name).is_none());
    let is_alphabet = names.all(|(name, letter)| name.chars().eq([letter]));
    line.starts_with("[,") || (is_alphabet && has_other_letter)
}

/// The cells after a short name and its `:` or `=`. A single value after `=` is a variable's.
fn after_name(line: &str, alphabet: Alphabet) -> Option<&str> {
    const MOST_WORDS: usize = 4;
    let sign = token::tokens(glance(line)).find(|token| token.kind == Kind::Sign)?;
    let (name, rest) = line.split_at(offset(line, sign.text));
    let cells = rest[1..].trim_start_matches('*').trim_start();
    let is_name = has_letter(name)
        && token::words(name).count() <= MOST_WORDS
        && token::words(name)
            .filter(|word| token::has_digit(word))
            .count()
            <= 1
        && !name.contains([',', '[', '{', '(', '<', '>']);
    let is_variable =
        sign.text == "=" && (!row::has_several_cells(cells, alphabet) || cells.ends_with(';'));
    (is_name && !is_variable).then_some(cells)
}

/// The cells after the number of a row.
fn after_number(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let (first, _) = glance(line).split_once([' ', '\t'])?;
    let cells = line[first.len()..].trim_start();
    if !is_row_number(first) {
        return None;
    }
    // numpy prints every cell with a point, as in `1. 0. 2.`.
    let second = token::words(glance(cells)).next()?;
    let is_float = first.ends_with('.') && second.contains('.') && token::has_digit(second);
    (!is_float).then_some(cells)
}

/// Whether a word is `1.`, `1)`, `1:`, or R's `[1,]`.
pub fn is_row_number(word: &str) -> bool {
    let number = match word.strip_prefix('[') {
        Some(index) => index.strip_suffix(",]"),
        None => word.strip_suffix(['.', ')', ':']),
    };
    number.is_some_and(token::is_digits)
}

/// A line without the quote that opens or closes a string of several lines, as in `data = """2 3`.
fn without_string_marks(line: &str) -> &str {
    let Some(at) = memchr::memchr3(b'"', b'\'', b'`', line.as_bytes()) else {
        return line;
    };
    let before = &line[..at];
    let after = line[at..].trim_start_matches(QUOTES);
    if after.contains(char::from(line.as_bytes()[at])) || line.trim_start().starts_with("```") {
        return line;
    }
    // C++ writes `R"(` and `)"`.
    if before.ends_with('R') {
        return after.trim_start_matches('(');
    }
    let follows_code =
        has_letter(before) && (before.contains(['=', '(', ':']) || before.ends_with(' '));
    if before.trim().is_empty() || follows_code {
        return after;
    }
    if after.trim().is_empty()
        || after
            .trim_start()
            .starts_with([')', ';', ',', '.', '|', '>', '}'])
    {
        return if before.contains('(') {
            before
        } else {
            before.trim_end_matches(')')
        };
    }
    line
}

/// Makes a row of the line at `index`, if it is like the row at `neighbour`.
fn adopt(lines: &mut [Line], index: usize, neighbour: usize, alphabet: Alphabet) {
    let line = &lines[index];
    let may_be_row = matches!(line.kind, LineKind::Words | LineKind::Comment);
    if !may_be_row || !lines[neighbour].is_row() || line.text.trim().is_empty() {
        return;
    }
    let is_apart = lines[index.max(neighbour)].follows_blank;
    let row = lines[neighbour].text;
    let is_just_below = index > neighbour && !is_apart;
    if is_mistyped_row(line, row, is_apart, alphabet)
        || (is_just_below && is_row_of_slips(line, row, alphabet))
    {
        lines[index].kind = LineKind::Row;
    }
}

/// Whether a line has a slip for each cell of `row`. Above the rows, that may name the columns.
fn is_row_of_slips(line: &Line, row: &str, alphabet: Alphabet) -> bool {
    let tally = Tally::of(line.text, alphabet);
    line.kind == LineKind::Words
        && tally.slips > tally.names.max(1)
        && !glance(line.text).contains(['=', '<', '≤', '(', '{', '['])
        && !names_columns(glance(line.text), alphabet)
        && row::width(line.text, alphabet) == row::width(row, alphabet)
}

fn is_mistyped_row(line: &Line, neighbour: &str, is_apart: bool, alphabet: Alphabet) -> bool {
    let text = line.text;
    let is_punctuation = token::words(glance(text)).next().is_none();
    let is_formula = has_letter(text) && text.contains(['=', '<', '≤', '(', '{', '[']);
    if is_punctuation || names_columns(glance(text), alphabet) {
        return false;
    }
    let width = row::width(neighbour, alphabet);
    let is_as_wide = row::width(text, alphabet) == width;
    if line.kind == LineKind::Comment {
        return is_as_wide;
    }
    let tally = Tally::of(text, alphabet);
    if !has_letter(glance(text)) {
        return is_as_wide || !is_apart;
    }
    let fields: Vec<&str> = row::filled_fields(glance(text)).collect();
    let is_cell = |field: &&&str| Look::of(field, alphabet) == Look::Cells;
    let leading = fields.iter().take_while(is_cell).count();
    let trailing = fields.iter().rev().take_while(is_cell).count();
    if leading.max(trailing) >= width.max(2) && width > 1 && !is_apart {
        return true;
    }
    let has_one_word_twice = fields.len() > 1 && fields[0] == fields[1];
    let has_only_slips = tally.names == 0 && tally.cells > 0;
    let is_drawn =
        fields.len() == 1 && text.contains(|c: char| alphabet.is_symbol(c) && !c.is_alphabetic());
    is_as_wide && !is_formula && (leading > 0 || has_one_word_twice || has_only_slips || is_drawn)
}

/// Whether two lines are rows of one block, or both something else.
fn is_same_run(layer: &Layer, one: &Line, next: &Line) -> bool {
    let name = |line: &Line| letters(layer.lead(line.text));
    let width = |line: &Line| row::width(line.text, layer.alphabet);
    match (one.kind, next.kind) {
        (LineKind::Row, LineKind::Row) => true,
        (LineKind::NamedRow, LineKind::Row) => width(one) > 1 && width(one) == width(next),
        (LineKind::NamedRow, LineKind::NamedRow) => {
            name(one) == name(next) || (name(one).len() == 1 && name(next).len() == 1)
        }
        _ => !one.is_row() && !next.is_row(),
    }
}

/// Whether `next` and the row before it each stand alone under a label such as `Row 2`.
fn is_next_labelled_row(layer: &Layer, last: &Block, between: &[Line], next: &Block) -> bool {
    let ([label], [row]) = (between, &next.rows[..]) else {
        return false;
    };
    if label.kind != LineKind::Words || last.heading.is_none() {
        return false;
    }
    let last_row = last.rows[last.rows.len() - 1];
    let mut above = layer.before(last_row).rsplit('\n').skip(1);
    let last_label = above.find(|line| !is_filler(line)).unwrap_or_default();
    let label = glance(label.text);
    has_letter(label)
        && token::has_digit(label)
        && letters(label) == letters(last_label)
        && row::is_grid(&[last_row, row], layer.alphabet)
}

/// Whether `next` belongs to the last of the `blocks`, in spite of the lines `between`.
fn goes_on(
    layer: &Layer,
    blocks: &[Block],
    between: &[Line],
    next: &Block,
    layout: Layout,
) -> bool {
    let alphabet = layer.alphabet;
    let Some(last) = blocks.last() else {
        return false;
    };
    let was_answers = is_like_answers(&last.rows, alphabet);
    let is_answers = is_like_answers(&next.rows, alphabet);
    let answers_start = is_answers && !was_answers;
    let answers_end = was_answers && !is_answers && blocks.len() > 1;
    if answers_start || answers_end || between.iter().any(|line| line.kind == LineKind::Taken) {
        return false;
    }
    // Whoever names a layout says that all the rows follow it.
    if layout != Layout::Auto {
        return true;
    }
    let Some(heading) = next.heading else {
        return false;
    };
    let label = |line| letters(glance(layer.unblanked(line)));
    let is_same_label = last
        .heading
        .is_some_and(|first| label(first) == label(heading));
    let are_both_tall = last.rows.len() > 1 && next.rows.len() > 1;
    let are_both_flat = last.rows.len() == 1 && next.rows.len() == 1;
    if between.iter().all(|line| line.kind == LineKind::Comment) {
        let are_both_headed_columns = is_answers && last.heading.is_some();
        let are_both_headed_boards = is_same_label && are_both_tall;
        return !are_both_headed_boards && !are_both_headed_columns;
    }
    // A line of words between rows of one width is a fault, unless it heads a board.
    let is_label = heading.trim_end().ends_with(':')
        || is_same_label
        || between.len() > 1
        || starts_with_sizes(&next.rows, alphabet)
        || (last.heading.is_some() && (are_both_tall || are_both_flat || is_answers));
    let last_row = last.rows[last.rows.len() - 1];
    !is_label && row::width(last_row, alphabet) == row::width(next.rows[0], alphabet)
}

/// Whether `rows` are shaped like a problem's answers: one number a line.
pub fn is_like_answers(rows: &[&str], alphabet: Alphabet) -> bool {
    let is_number = |row: &&str| token::is_digits(row.trim().trim_start_matches('-'));
    let first_rows = &rows[..rows.len().min(100)];
    // `10` under `11` is a maze, and so is `011`.
    let is_drawn = |row: &&str| row.trim().len() > 1 && is_drawn_row(row, alphabet);
    let could_be_rows = rows.len() > 1 || rows[0].trim().starts_with('0');
    first_rows.iter().all(is_number) && !(could_be_rows && first_rows.iter().all(is_drawn))
}

/// Whether `rows` start with sizes that their first row bears out, perhaps after a count.
fn starts_with_sizes(rows: &[&str], alphabet: Alphabet) -> bool {
    let has_count = matches!(opening(rows[0])[..], [Some(_)]);
    let [sizes, first_row, ..] = rows[usize::from(has_count)..] else {
        return false;
    };
    match opening(sizes)[..] {
        [Some(rows), Some(cols)] => [rows, cols].contains(&row::width(first_row, alphabet)),
        _ => false,
    }
}

fn candidate<'a>(layer: &'a Layer, block: Block<'a>) -> Candidate<'a> {
    let rows = &block.rows;
    let rank = if starts_with_sizes(rows, layer.alphabet) {
        Rank::Sample
    } else if row::is_grid(rows, layer.alphabet) {
        Rank::Lines
    } else {
        Rank::Lone
    };
    Candidate {
        span: layer.through(rows[0], rows[rows.len() - 1]),
        rank,
        form: Form::Lines(block),
    }
}
