//! Finds the candidates that are written in brackets.
//!
//! A board is a list of rows, several lists one after another, or one list. That one may hold its
//! rows as strings or between semicolons, or have its sizes beside it (`shape`). A program's own
//! lists are left out (`purpose`).

mod brackets;
mod purpose;
mod shape;

pub use shape::Shape;

use brackets::{List, Table};
use purpose::Lead;
use shape::Sizes;

use super::{
    Alphabet, Text,
    candidate::{Candidate, Form, Rank},
    error::Flaw,
    headings::Label,
    limits, lines, prose, row,
};
use crate::grid::{Board, MAX_SIDE};

/// The lists of cells in a text.
#[derive(Default)]
pub struct Lists<'a> {
    pub candidates: Vec<Candidate<'a>>,
    /// In order, the text of the candidates and of a program's own lists. It holds no other board.
    pub spans: Vec<&'a str>,
}

pub fn find<'a>(text: &'a Text, alphabet: Alphabet) -> Result<Lists<'a>, Flaw<'a>> {
    let scan = brackets::scan(text, alphabet)?;
    let mut finder = Finder {
        text,
        alphabet,
        found: Lists::default(),
    };
    let mut runs: Vec<&[List]> = scan
        .loose
        .chunk_by(|&one, &next| finder.are_neighbours(one, next))
        .collect();
    runs.retain(|run| run.iter().any(|list| finder.holds_cells(&[list.inside])));
    if runs.len() > limits::LISTS.most {
        return Err(Flaw::over(limits::LISTS, text.body()));
    }
    for table in scan.tables {
        finder.add_table(table);
    }
    for run in runs {
        finder.add_run(run);
    }
    finder.found.spans.sort_by_key(|span| text.start(span));
    Ok(finder.found)
}

/// One board of the `lists`, or one board of each if they hold whole rows.
pub fn read<'a>(lists: &[&'a str], alphabet: Alphabet) -> Result<Vec<Board>, Flaw<'a>> {
    let is_alone = lists.len() == 1;
    let parts: Vec<Vec<&str>> = lists
        .iter()
        .map(|list| rows_within(list, is_alone, alphabet))
        .collect();
    if parts.iter().all(|rows| rows.len() == 1) {
        return Ok(vec![row::board(&parts.concat(), alphabet)?]);
    }
    let mut total = limits::Total::default();
    let mut boards = Vec::new();
    for rows in parts {
        let board = row::board(&rows, alphabet)?;
        total
            .add_board(board.size().cells())
            .map_err(|limit| Flaw::over(limit, rows[0]))?;
        boards.push(board);
    }
    Ok(boards)
}

struct Finder<'a> {
    text: &'a Text<'a>,
    alphabet: Alphabet,
    found: Lists<'a>,
}

impl<'a> Finder<'a> {
    fn add(&mut self, span: &'a str, rank: Rank, form: Form<'a>) {
        self.found.spans.push(span);
        self.found.candidates.push(Candidate { span, rank, form });
    }

    /// Sets `span` aside if its rows are a program's tools, and tells whether they are.
    fn set_aside_tool(&mut self, span: &'a str, rows: &[&str], lead: &Lead) -> bool {
        let is_tool = purpose::is_tool(rows, lead, self.text.outline.is_program());
        if is_tool {
            self.found.spans.push(span);
        }
        is_tool
    }

    fn add_table(&mut self, table: Table<'a>) {
        let lead = Lead::of(table.whole, self.text);
        if !self.holds_cells(&table.rows) || self.set_aside_tool(table.whole, &table.rows, &lead) {
            return;
        }
        // `[0, [1, 2]]` is likelier a pair in a program than a board.
        let is_pair = table.flaw.is_some()
            && table.rows.len() == 1
            && self.text.outline.is_program()
            && !lead.names_a_board();
        let rank = if is_pair || lead.names_a_result() {
            Rank::Lone
        } else {
            Rank::Lists
        };
        let form = match table.flaw {
            Some(flaw) => Form::Broken(flaw),
            None => Form::Lists(table.rows),
        };
        self.add(table.whole, rank, form);
    }

    /// Adds lists that follow one another with no brackets around them.
    fn add_run(&mut self, run: &[List<'a>]) {
        let span = self.text.through(run[0].whole, run[run.len() - 1].whole);
        let lead = Lead::of(span, self.text);
        let rows: Vec<&str> = run.iter().map(|list| list.inside).collect();
        if self.set_aside_tool(span, &rows, &lead) {
            return;
        }
        if let [only] = run {
            self.add_single(*only, &lead);
            return;
        }
        let are_arguments = lead.is_argument() && self.between(run[0], run[1]).trim() == ",";
        if (are_arguments && !lead.names_a_board()) || self.stands_among_rows(span) {
            return;
        }
        let is_doubtful =
            lead.names_a_result() || lead.names_a_tool() || !self.have_one_name(run[0], run[1]);
        let rank = if is_doubtful { Rank::Lone } else { Rank::Lists };
        self.add(span, rank, Form::Lists(rows));
    }

    fn add_single(&mut self, list: List<'a>, lead: &Lead) {
        let rank = if lead.names_a_result() {
            Rank::Lone
        } else {
            Rank::Lists
        };
        // Alone, even `["A", "B"]` is rows, as `export` writes a column that way.
        let rows_of_symbols = strings(list.inside).filter(|_| self.alphabet != Alphabet::Numbers);
        let rows = rows_of_symbols.unwrap_or_else(|| rows_within(list.inside, true, self.alphabet));
        if lines::is_grid(&rows, self.alphabet) {
            self.add(list.whole, rank, Form::Lists(rows));
            return;
        }
        let is_tuple = list.whole.starts_with('(')
            && !self
                .text
                .before(list.whole, 1)
                .ends_with(char::is_alphabetic);
        let is_remark_or_argument =
            (is_tuple || lead.is_argument()) && !lead.text.is_empty() && !lead.names_a_board();
        match shape::find(list, lead, self.text, self.alphabet) {
            Sizes::Fit(shape) => self.add(
                list.whole,
                rank,
                Form::Flat {
                    list: list.inside,
                    shape,
                },
            ),
            _ if is_remark_or_argument || self.stands_among_rows(list.whole) => {}
            Sizes::Misfit(flaw) => {
                let is_meant = lead.names_a_board() || lead.text.contains("][");
                self.add(
                    list.whole,
                    if is_meant { rank } else { Rank::Lone },
                    Form::Broken(flaw),
                );
            }
            Sizes::Unknown => self.add(list.whole, Rank::Lone, Form::Lists(rows)),
        }
    }

    /// Whether most of what is in `rows` looks like cells. Outside a program, half will do.
    fn holds_cells(&self, rows: &[&str]) -> bool {
        let mut pieces = 0;
        let mut like_cells = 0;
        for row in rows.iter().take(10) {
            let row = prose::start_of(row.trim_start(), prose::GLANCE);
            for piece in row
                .split([' ', '\t', '\n', ',', ';'])
                .filter(|piece| !piece.is_empty())
            {
                pieces += 1;
                like_cells += usize::from(self.is_like_a_cell(piece));
            }
        }
        if self.text.outline.is_program() {
            like_cells * 2 > pieces
        } else {
            like_cells > 0 && like_cells * 2 >= pieces
        }
    }

    fn is_like_a_cell(&self, piece: &str) -> bool {
        let alphabet = self.alphabet;
        if self.text.outline.is_program() && !alphabet.has_digits() {
            // Only quotes tell the cells `a` and `b` from variables.
            return piece.starts_with(row::QUOTES)
                && piece
                    .chars()
                    .filter(|&c| alphabet.symbol(c).is_some())
                    .count()
                    * 2
                    + 2
                    > piece.len();
        }
        let has_cell = piece.contains(|c: char| c.is_ascii_digit() || alphabet.symbol(c).is_some());
        let is_formula = piece.contains(|c| alphabet.is_foreign_letter(c));
        (has_cell && !is_formula) || alphabet.cell(piece).is_some()
    }

    fn between(&self, one: List, next: List) -> &'a str {
        &self.text.body()[self.text.end(one.whole)..self.text.start(next.whole)]
    }

    /// Whether `next` may be the row after `one`: no more than a comma or its name parts them.
    fn are_neighbours(&self, one: List, next: List) -> bool {
        let between = self.between(one, next);
        let name = between
            .trim_start_matches([' ', '\t', '\n', ',', ';', ')'])
            .trim_end();
        if name.is_empty() || name == "vec!" {
            return true;
        }
        let section = |list: List| self.text.outline.section_at(self.text.start(list.whole));
        if name.len() > 60 || name.contains('\n') || section(one) != section(next) {
            return false;
        }
        if !self.holds_cells(&[one.inside]) || !self.holds_cells(&[next.inside]) {
            return false;
        }
        if !between.contains('\n') {
            return prose::has_letter(name)
                && prose::has_digit(name)
                && self.have_one_name(one, next);
        }
        let width = |list: List| row::width(list.inside, self.alphabet);
        self.have_one_name(one, next) || width(one) == width(next)
    }

    /// Whether `next` has no name, or that of `one` but for a number, as `row1` and `row2` have.
    fn have_one_name(&self, one: List, next: List) -> bool {
        let name = prose::words(self.between(one, next));
        name.is_empty() || prose::words(Lead::of(one.whole, self.text).text).ends_with(&name)
    }

    /// Whether there are cells beside `span` or on the next line. Its brackets are then a typo in
    /// a block of rows, which is reported there.
    fn stands_among_rows(&self, span: &str) -> bool {
        let is_text = |line: &&str| !prose::is_filler(line);
        let mut above = self.text.before(span, prose::GLANCE).rsplit('\n');
        let mut below = self.text.after(span, prose::GLANCE).split('\n');
        let beside = [above.next(), below.next()];
        let neighbours = [above.find(is_text), below.find(is_text)];
        let is_bare_row =
            |line: &str| !line.contains(['[', '{', ']', '}']) && lines::is_row(line, self.alphabet);
        let is_in_output =
            |line: &str| self.text.outline.section_at(self.text.start(line)).label == Label::Output;
        beside
            .into_iter()
            .chain(neighbours)
            .flatten()
            .any(|line| is_bare_row(line) && !is_in_output(line))
    }
}

/// A list is one row, unless it holds whole rows as strings or, as in MATLAB, between semicolons.
fn rows_within(list: &str, is_alone: bool, alphabet: Alphabet) -> Vec<&str> {
    let has_several_cells = |row: &&str| row::has_several_cells(row, alphabet);
    if let Some(strings) = strings(list) {
        let is_row = |string: &&str| {
            has_several_cells(string) && Alphabet::Numbers.cell(&format!("\"{string}\"")).is_none()
        };
        if strings.iter().any(is_row) {
            return strings;
        }
    }
    if !is_alone || (list.contains(',') && !list.contains(';')) {
        return vec![list];
    }
    let rows = list
        .split([';', '\n'])
        .filter(|part| !prose::is_filler(part));
    let rows: Vec<&str> = rows.take(MAX_SIDE + 1).collect();
    if rows.iter().any(has_several_cells) {
        rows
    } else {
        vec![list]
    }
}

/// The insides of the strings in a list, if it holds nothing else.
fn strings(list: &str) -> Option<Vec<&str>> {
    let gaps = [',', ';', ' ', '\t', '\n'];
    let mut strings = Vec::new();
    let mut rest = list.trim_start_matches(gaps);
    while !rest.is_empty() && strings.len() <= MAX_SIDE {
        let (string, later) = rest.strip_prefix(row::QUOTES)?.split_once(row::QUOTES)?;
        strings.push(string);
        rest = later.trim_start_matches(gaps);
    }
    if strings.is_empty() {
        return None;
    }
    Some(strings)
}
