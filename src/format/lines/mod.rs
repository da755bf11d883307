//! Finds the candidates that are written a row to a line.
//!
//! Each line is judged by itself first. Then a doubtful line beside a row becomes a row too, so that
//! a typo is reported and not passed over. Last, the rows are gathered into blocks.

mod block;
mod frame;
mod rowlike;
mod sized;

pub use block::Block;
pub use rowlike::is_row;

use super::{
    Alphabet, Layout, Text,
    candidate::{Candidate, Form, Rank},
    headings::Label,
    outline::GAP,
    prose, row,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    /// Cells or sizes, perhaps with a typo.
    Row,
    /// Starts with `#`, and may stand between rows.
    Comment,
    Words,
    Code,
    /// A part of a list or of an output, which is never a row.
    Taken,
}

/// A line that is not filler.
struct Line<'a> {
    text: &'a str,
    kind: LineKind,
    follows_blank: bool,
}

/// The blocks of rows outside the `lists`, which are in order.
pub fn find<'a>(
    text: &'a Text,
    lists: &[&str],
    alphabet: Alphabet,
    layout: Layout,
) -> Vec<Candidate<'a>> {
    let mut lines = judge_lines(text, lists, alphabet);
    adopt_neighbours(lines.iter_mut(), alphabet);
    adopt_neighbours(lines.iter_mut().rev(), alphabet);
    lines.retain(|line| line.kind != LineKind::Comment);

    let mut blocks: Vec<Block> = Vec::new();
    let mut between: &[Line] = &[];
    for run in lines.chunk_by(|one, next| is_same_run(text, one, next)) {
        if run[0].kind != LineKind::Row {
            between = run;
            continue;
        }
        let block = Block {
            rows: run.iter().map(|line| line.text).collect(),
            above: between.last().map(|line| line.text),
            interruption: None,
            blank_lines: run[1..].iter().filter(|line| line.follows_blank).count(),
        };
        match blocks.last_mut() {
            // Whoever names a layout says that all the rows follow it.
            Some(last) if layout != Layout::Auto || goes_on(text, last, between, run, alphabet) => {
                last.interruption = last.interruption.or(between.first().map(|line| line.text));
                last.blank_lines += block.blank_lines;
                last.rows.extend(block.rows);
            }
            _ => blocks.push(block),
        }
        between = &[];
    }
    blocks
        .into_iter()
        .map(|block| candidate(text, block, alphabet))
        .collect()
}

/// The alphabet in which the text spells its cells: a maze may be a picture of `.` and `#`.
pub fn spelling_of(text: &Text, alphabet: Alphabet) -> Alphabet {
    /// Enough for a long problem page above the board.
    const LINES_LOOKED_AT: usize = 2000;
    let Some(drawn) = alphabet.drawn() else {
        return alphabet;
    };
    if !text.body().contains('#') {
        return alphabet;
    }
    let mut drawn_rows = 0;
    let mut digit_rows = 0;
    let mut has_wall = false;
    for line in text.body().lines().take(LINES_LOOKED_AT) {
        let line = prose::start_of(line, prose::GLANCE);
        let value = line.rsplit(['=', '(']).next().unwrap_or(line);
        let is_made_of = |cells: &str| {
            value
                .chars()
                .all(|c| cells.contains(c) || " \t,;|\"'[]{})".contains(c))
        };
        if is_made_of(".#") {
            drawn_rows += usize::from(value.contains('.'));
            has_wall |= value.contains('#');
        } else if is_made_of("01") {
            digit_rows += usize::from(value.contains('0'));
        }
    }
    if has_wall && drawn_rows > digit_rows {
        drawn
    } else {
        alphabet
    }
}

fn judge_lines<'a>(text: &'a Text, mut lists: &[&str], alphabet: Alphabet) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    let mut follows_blank = false;
    for line in text.body().split('\n') {
        if prose::is_filler(line) {
            follows_blank |= line.trim().is_empty();
            continue;
        }
        while lists
            .first()
            .is_some_and(|list| text.end(list) <= text.start(line))
        {
            lists = &lists[1..];
        }
        let is_in_list = lists
            .first()
            .is_some_and(|list| text.start(list) < text.end(line));
        let is_output = text.outline.section_at(text.start(line)).label == Label::Output;
        let is_taken = is_in_list || is_output || line == GAP;
        let line = if is_taken {
            line
        } else {
            rowlike::without_string_marks(line, alphabet)
        };
        let kind = if is_taken {
            LineKind::Taken
        } else if is_row(line, alphabet) {
            LineKind::Row
        } else if prose::is_code(line) || prose::is_formula(line) {
            LineKind::Code
        } else if line.trim_start().starts_with('#') {
            LineKind::Comment
        } else {
            LineKind::Words
        };
        lines.push(Line {
            text: line,
            kind,
            follows_blank,
        });
        follows_blank = false;
    }
    lines
}

/// Makes a row of each line that comes after rows and is like them.
fn adopt_neighbours<'a: 'b, 'b>(lines: impl Iterator<Item = &'b mut Line<'a>>, alphabet: Alphabet) {
    /// A count and sizes may stand between a title and the rows.
    const ROWS_COMPARED: usize = 3;
    let mut rows: Vec<&str> = Vec::new();
    let mut width = None;
    for line in lines {
        if line.kind == LineKind::Row {
            if rows.len() == ROWS_COMPARED {
                rows.remove(0);
            }
            rows.push(line.text);
            width = None;
            continue;
        }
        let widest = || rows.iter().map(|row| row::width(row, alphabet)).max();
        width = width.or_else(widest);
        let may_be_row = line.kind != LineKind::Taken;
        if may_be_row
            && width.is_some_and(|width| rowlike::is_like_a_row_of(width, line.text, alphabet))
        {
            line.kind = LineKind::Row;
        } else if line.kind != LineKind::Comment {
            rows.clear();
            width = None;
        }
    }
}

/// Whether two lines are both rows with no heading between them, or both something else.
fn is_same_run(text: &Text, one: &Line, next: &Line) -> bool {
    let section = |line: &Line| text.outline.section_at(text.start(line.text));
    if one.kind == LineKind::Row {
        next.kind == LineKind::Row && section(one) == section(next)
    } else {
        next.kind != LineKind::Row
    }
}

/// Whether a `run` of rows belongs to the `block` above it, in spite of the lines `between`.
fn goes_on(text: &Text, block: &Block, between: &[Line], run: &[Line], alphabet: Alphabet) -> bool {
    let last_row = block.rows[block.rows.len() - 1];
    let section = text.outline.section_at(text.start(run[0].text));
    let has_kind = |kind| between.iter().any(|line| line.kind == kind);
    if has_kind(LineKind::Taken) {
        return false;
    }
    if section.start > text.start(last_row) {
        // `Case 2` may head a board of a contest.
        return section.label == Label::Other && block.starts_with_a_count();
    }
    if let [only] = between
        && !only.follows_blank
        && !run[0].follows_blank
    {
        return true;
    }
    if has_kind(LineKind::Code) {
        return false;
    }
    let first_rows: Vec<&str> = run.iter().take(3).map(|line| line.text).collect();
    block.starts_with_a_count()
        || row::width(last_row, alphabet) == row::width(run[0].text, alphabet)
        || (is_grid(&block.rows, alphabet) && is_grid(&first_rows, alphabet))
}

/// Whether `rows` are more than one row and more than one column.
pub fn is_grid(rows: &[&str], alphabet: Alphabet) -> bool {
    rows.len() > 1
        && rows
            .iter()
            .take(3)
            .any(|row| row::has_several_cells(prose::glance(row), alphabet))
}

fn candidate<'a>(text: &'a Text, mut block: Block<'a>, alphabet: Alphabet) -> Candidate<'a> {
    frame::drop_empty_columns(&mut block);
    Candidate {
        span: block.span(text),
        rank: if is_grid(&block.rows, alphabet) {
            Rank::Lines
        } else {
            Rank::Lone
        },
        form: Form::Block(block),
    }
}
