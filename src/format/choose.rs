//! The rule that says which candidates of a text are its boards.

use std::collections::HashSet;

use super::{
    alphabet::Alphabet,
    candidate::{Candidate, Doubt, Doubts, Form, Found, Layout, Rank},
    error::{Fault, Flaw, ReadError},
    layer::Layer,
    limits::Total,
    lines, lists, notes, row,
    text::Text,
    token::{self, GLANCE},
};
use crate::grid::Board;

/// A title and a few remarks. Among more words, a lone number is likelier a date or a score.
const MOST_WORD_LINES_AROUND_A_LONE_ROW: usize = 6;
/// Enough for a long problem page above the board.
const LINES_THAT_SHOW_THE_SPELLING: usize = 2000;

/// The boards of a text.
#[derive(Debug)]
pub struct Reading {
    /// At least one.
    pub boards: Vec<Board>,
    /// What was passed over or inferred, and any other way to read the text.
    pub notes: Vec<String>,
    /// Whether the cells were in the puzzle's second spelling.
    pub is_drawn: bool,
}

/// Reads the boards in a text, however they are spelled.
pub fn read(text: &Text, alphabet: Alphabet, layout: Layout) -> Result<Reading, ReadError> {
    let alphabet = match alphabet.drawn() {
        Some(drawn) if evidence(text, drawn) > evidence(text, alphabet) => drawn,
        _ => alphabet,
    };
    let layer = Layer::without_comments(text, alphabet);
    let search = Search::new(&layer, layout)?;
    if search.best_rank() < Some(Rank::Lines)
        && let Some(comments) = layer.comments()
    {
        let in_comments = Search::new(&comments, layout)?;
        if in_comments.best_rank() >= Some(Rank::Lines) {
            return in_comments.read_best();
        }
    }
    if search.best_rank() > Some(Rank::Lone) {
        return search.read_best();
    }
    search.read_lone_row()
}

/// How many cells the text spells this way: in rows that mix symbols, as no banner does, and in all.
fn evidence(text: &Text, alphabet: Alphabet) -> (usize, usize) {
    let is_cell = |c: char| match alphabet.symbols() {
        Some(_) => alphabet.is_symbol(c),
        None => c.is_ascii_digit() || c == '-' || c == '+',
    };
    let (mut in_mixed_rows, mut in_all_rows) = (0, 0);
    for line in text.plain().lines().take(LINES_THAT_SHOW_THE_SPELLING) {
        let line = token::glance(line);
        let mut value = line.rsplit(['=', ':', '(']).next().unwrap_or(line);
        if !is_cell('#') {
            value = value.trim_start_matches('#');
        }
        let characters = token::words(value.trim_start_matches(['/', '*'])).flat_map(str::chars);
        let (cells, others): (Vec<char>, Vec<char>) = characters.partition(|&c| is_cell(c));
        let has_only_corner_letters = others.len() <= 2 && others.iter().all(|c| c.is_alphabetic());
        let is_sizes = matches!(lines::opening(value)[..], [Some(_), Some(_)])
            || (cells.len() == 1 && token::has_digit(value))
            || (alphabet.has_numbers() && lines::opening(value).len() == 1);
        let is_only_signs = alphabet.has_numbers() && !token::has_digit(value);
        if has_only_corner_letters && !is_sizes && !is_only_signs {
            in_all_rows += cells.len();
            if cells.iter().any(|&cell| cell != cells[0]) {
                in_mixed_rows += cells.len();
            }
        }
    }
    (in_mixed_rows, in_all_rows)
}

/// The candidates of one layer, in their order.
struct Search<'a> {
    layer: &'a Layer<'a>,
    layout: Layout,
    candidates: Vec<Candidate<'a>>,
    word_lines: usize,
}

impl<'a> Search<'a> {
    fn new(layer: &'a Layer, layout: Layout) -> Result<Self, ReadError> {
        let mut candidates = lists::find(layer).map_err(|flaw| layer.error(flaw))?;
        candidates.sort_by_key(|candidate| layer.range(candidate.span).start);
        let blocks = lines::find(layer, &candidates, layout).map_err(|flaw| layer.error(flaw))?;
        candidates.extend(blocks.candidates);
        candidates.sort_by_key(|candidate| layer.range(candidate.span).start);
        Ok(Self {
            layer,
            layout,
            candidates: without_answers(layer, candidates),
            word_lines: blocks.word_lines,
        })
    }

    fn best_rank(&self) -> Option<Rank> {
        self.candidates.iter().map(|candidate| candidate.rank).max()
    }

    /// Reads the candidates of the best rank, and any others under the same label as one of them.
    fn read_best(self) -> Result<Reading, ReadError> {
        let layer = self.layer;
        let best = self.best_rank();
        let is_best = |candidate: &Candidate| Some(candidate.rank) == best;
        let labels = labels(layer, &self.candidates);
        let labelled = self.candidates.iter().zip(&labels);
        let best_labels: HashSet<&String> = labelled
            .filter(|(candidate, label)| is_best(candidate) && !label.is_empty())
            .map(|(_, label)| label)
            .collect();

        let mut total = Total::default();
        let mut doubts = Doubts::default();
        let mut is_inferred = false;
        let mut all_found = Vec::new();
        for (candidate, label) in self.candidates.into_iter().zip(&labels) {
            if !is_best(&candidate) && !best_labels.contains(label) {
                if candidate.rank >= Rank::Doubtful {
                    doubts.add(Doubt::AnotherBoard, candidate.span);
                }
                continue;
            }
            is_inferred |= match candidate.form {
                Form::Flat(..) => true,
                Form::Rows(_) => candidate.rank == Rank::Lone,
                _ => false,
            };
            if let Some(operation) = lists::operation_after(layer, &candidate) {
                doubts.add(Doubt::OperationNotApplied, operation);
            }
            let found =
                read_one(layer, candidate, self.layout).map_err(|flaw| layer.error(flaw))?;
            for board in &found.boards {
                total
                    .add_board(board.size().cells())
                    .map_err(|limit| limit.error())?;
            }
            doubts.add_all(&found.doubts);
            if let Some(number) = found.pieces.iter().copied().find_map(in_parentheses) {
                doubts.add(Doubt::NegativeInParentheses, number);
            }
            all_found.push(found);
        }
        Ok(Reading {
            notes: notes::about(layer, &all_found, &doubts, is_inferred),
            boards: all_found
                .into_iter()
                .flat_map(|found| found.boards)
                .collect(),
            is_drawn: layer.alphabet.is_drawn(),
        })
    }

    /// A lone row is a board only if nothing else could be meant.
    fn read_lone_row(self) -> Result<Reading, ReadError> {
        let layer = self.layer;
        let Some(first) = self.candidates.first() else {
            return Err(no_board(layer));
        };
        let own_lines = layer.through(layer.lead(first.span), first.span).lines();
        let rest_of_line = layer.after(first.span).lines().next().unwrap_or_default();
        let own_code_lines = own_lines.filter(|line| token::is_code(line)).count();
        let has_other_code =
            layer.code_lines > own_code_lines.max(rest_of_line.contains(';').into());
        if self.candidates.len() == 1
            && !has_other_code
            && self.word_lines <= MOST_WORD_LINES_AROUND_A_LONE_ROW
        {
            return self.read_best();
        }
        let cause = "there is no board here; a single row or a small list counts as one only if it stands alone";
        Err(layer.error(Flaw::new(first.span, cause).because(Fault::NoBoard)))
    }
}

/// Drops each answer: a number, or a column of them, that stands soon after another candidate. That
/// shape tells a problem's sample in any language, so the other candidate rises in rank.
fn without_answers<'a>(layer: &Layer, candidates: Vec<Candidate<'a>>) -> Vec<Candidate<'a>> {
    let is_answer = |candidate: &Candidate| is_like_answers(layer, candidate);
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        let Some(question) = kept.last_mut().filter(|_| is_answer(&candidate)) else {
            kept.push(candidate);
            continue;
        };
        let between = layer.between(question.span, candidate.span);
        let is_labelled = between.len() <= GLANCE && token::has_letter(layer.unblanked(between));
        if !is_labelled || between.lines().any(token::is_code) {
            kept.push(candidate);
        } else if !is_answer(question) {
            question.rank = match question.rank {
                Rank::Lone => Rank::Doubtful,
                _ => Rank::Sample,
            };
        }
    }
    kept
}

/// For each candidate, the letters of the nearest line of words since the one before. A column of
/// numbers has no label, since a page's answers stand under words such as `Copy` too.
fn labels(layer: &Layer, candidates: &[Candidate]) -> Vec<String> {
    let mut labels = Vec::new();
    let mut previous = &layer.body()[..0];
    for candidate in candidates {
        let between = layer.between(previous, candidate.span);
        let before = if layer.is_comments {
            between
        } else {
            layer.unblanked(between)
        };
        let line = before.rsplit('\n').find(|line| !lines::is_filler(line));
        let line = line.filter(|_| !is_like_answers(layer, candidate));
        labels.push(token::letters(token::glance(line.unwrap_or_default())));
        previous = candidate.span;
    }
    labels
}

fn is_like_answers(layer: &Layer, candidate: &Candidate) -> bool {
    match &candidate.form {
        Form::Lines(block) => lines::is_like_answers(&block.rows, layer.alphabet),
        _ => false,
    }
}

fn read_one<'a>(
    layer: &'a Layer,
    candidate: Candidate<'a>,
    layout: Layout,
) -> Result<Found<'a>, Flaw<'a>> {
    match candidate.form {
        Form::Lines(block) => lines::read(layer, &block, layout),
        Form::Flat(list, shape) => lists::read_flat(list, shape, layer.alphabet),
        Form::Broken(flaw) => Err(flaw),
        Form::Rows(rows) => {
            let mut doubts = Doubts::default();
            let board = row::board(&rows, layer.alphabet, &mut doubts)?;
            Ok(Found {
                pieces: rows,
                boards: vec![board],
                doubts,
            })
        }
    }
}

/// The first parentheses in a text, with what they hold.
fn in_parentheses(text: &str) -> Option<&str> {
    let rest = &text[memchr::memchr(b'(', text.as_bytes())?..];
    rest.split_inclusive(')').next()
}

fn no_board(layer: &Layer) -> ReadError {
    let what = if layer.code_lines > 0 { "code" } else { "text" };
    let mut cause = format!("there is no board here, only {what}");
    if !layer.alphabet.has_numbers() || layer.alphabet.drawn().is_some() {
        cause += &format!("; a cell is {}", layer.alphabet.describe_cells());
    }
    let error = match layer.body().lines().find(|line| !lines::is_filler(line)) {
        Some(line) => layer.error(Flaw::new(line, cause)),
        None if token::has_letter(layer.text.plain()) => ReadError::new(cause),
        None => ReadError::new("the input is empty"),
    };
    error.because(Fault::NoBoard)
}
