//! The rule that says which candidates of a text are its boards.

use super::{
    Alphabet, Fault, Layout, ReadError, Reading, Text,
    candidate::{Candidate, Rank},
    error::Flaw,
    headings::Label,
    limits::Total,
    lines, lists, notes, prose,
};

/// A title and a few remarks. Among more words, a lone number is likelier a date or a score.
const MOST_WORD_LINES_AROUND_A_LONE_ROW: usize = 6;

/// Reads the boards in a text, however they are spelled.
pub fn read(text: &Text, alphabet: Alphabet, layout: Layout) -> Result<Reading, ReadError> {
    let in_text = Search::new(text, alphabet, layout)?;
    if in_text.has_grid() {
        return in_text.read_best(false);
    }
    let comments = text.comments()?;
    let in_comments = Search::new(&comments, alphabet, layout)?;
    if in_comments.has_grid() {
        return in_comments.read_best(true);
    }
    in_text.read_lone_row()
}

/// The candidates of one text, in their order.
struct Search<'a> {
    text: &'a Text<'a>,
    alphabet: Alphabet,
    layout: Layout,
    candidates: Vec<Candidate<'a>>,
}

impl<'a> Search<'a> {
    fn new(text: &'a Text, alphabet: Alphabet, layout: Layout) -> Result<Self, ReadError> {
        let alphabet = lines::spelling_of(text, alphabet);
        let lists = lists::find(text, alphabet).map_err(|flaw| text.locate(flaw))?;
        let mut candidates = lines::find(text, &lists.spans, alphabet, layout);
        candidates.extend(lists.candidates);
        candidates.retain(|candidate| label(text, candidate) != Label::Output);
        for candidate in &mut candidates {
            if candidate.rank > Rank::Lone && label(text, candidate) == Label::Input {
                candidate.rank = Rank::Sample;
            }
        }
        candidates.sort_by_key(|candidate| text.start(candidate.span));
        Ok(Self {
            text,
            alphabet,
            layout,
            candidates,
        })
    }

    fn best_rank(&self) -> Option<Rank> {
        self.candidates.iter().map(|candidate| candidate.rank).max()
    }

    fn has_grid(&self) -> bool {
        self.best_rank() > Some(Rank::Lone)
    }

    fn read_best(mut self, is_in_comments: bool) -> Result<Reading, ReadError> {
        let best = self.best_rank();
        self.candidates
            .retain(|candidate| Some(candidate.rank) == best);
        let mut total = Total::default();
        let mut all_found = Vec::new();
        for candidate in &self.candidates {
            let found = candidate
                .read(self.text, self.alphabet, self.layout)
                .map_err(|flaw| self.text.locate(flaw))?;
            for board in &found.boards {
                total
                    .add_board(board.size().cells())
                    .map_err(|limit| limit.error())?;
            }
            all_found.push(found);
        }
        Ok(Reading {
            notes: notes::about(self.text, &all_found, is_in_comments),
            boards: all_found
                .into_iter()
                .flat_map(|found| found.boards)
                .collect(),
        })
    }

    /// A lone row is a board only if nothing else could be meant.
    fn read_lone_row(mut self) -> Result<Reading, ReadError> {
        let text = self.text;
        let is_input = |candidate: &Candidate| label(text, candidate) == Label::Input;
        let is_labelled = self.candidates.iter().any(is_input);
        if is_labelled {
            self.candidates.retain(is_input);
        }
        let stands_alone = match &self.candidates[..] {
            [] => return Err(no_board(text)),
            [only] => is_labelled || is_nearly_all(text, only),
            _ => false,
        };
        if !stands_alone {
            let cause = "there is no board here; a single row or column counts as one only if it stands alone";
            return Err(
                text.locate(Flaw::new(self.candidates[0].span, cause).because(Fault::NoBoard))
            );
        }
        self.read_best(false)
    }
}

fn label(text: &Text, candidate: &Candidate) -> Label {
    text.outline.section_at(text.start(candidate.span)).label
}

/// Whether the rest of the text is a few words and no code.
fn is_nearly_all(text: &Text, candidate: &Candidate) -> bool {
    let body = text.body();
    let start = body[..text.start(candidate.span)].rfind('\n').unwrap_or(0);
    let end = text.end(candidate.span);
    let end = body[end..]
        .find('\n')
        .map_or(body.len(), |length| end + length);
    let own_code_lines = body[start..end]
        .lines()
        .filter(|line| prose::is_code(line))
        .count();
    text.outline.code_lines <= own_code_lines
        && text.outline.word_lines <= MOST_WORD_LINES_AROUND_A_LONE_ROW
}

fn no_board(text: &Text) -> ReadError {
    let what = if text.outline.code_lines > 0 {
        "code"
    } else {
        "text"
    };
    let cause = format!("there is no board here, only {what}");
    let error = match text.body().lines().find(|line| !prose::is_filler(line)) {
        Some(line) => text.locate(Flaw::new(line, cause)),
        None if text.outline.has_blanked_words => ReadError::new(cause),
        None => ReadError::new("the input is empty"),
    };
    error.because(Fault::NoBoard)
}
