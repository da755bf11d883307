//! Reads a block of lines: as contest input where its sizes fit, and as a table of cells otherwise.

use super::{
    contest::{self, Header, opening},
    find::is_row_number,
};
use crate::{
    format::{
        alphabet::has_thousands,
        candidate::{Block, Doubt, Doubts, Found, Layout},
        error::Flaw,
        layer::Layer,
        row, spaces,
        token::{self, Tally, glance, offset},
    },
    grid::MAX_SIDE,
};

pub fn read<'a>(
    layer: &'a Layer,
    block: &Block<'a>,
    layout: Layout,
) -> Result<Found<'a>, Flaw<'a>> {
    let table = Table { layer, block };
    table.refuse_blank_cells()?;
    table.refuse_row_of_spaces()?;
    let mut found = match layout {
        Layout::Auto => table.likeliest(),
        Layout::Contest => table.sized(Header::Count),
        Layout::Sizes => table.sized(Header::Sizes),
        Layout::Rows => table.bare(),
    }?;
    let last_row = block.rows[block.rows.len() - 1];
    if is_row_number(layer.lead(last_row)) {
        found.doubts.add(Doubt::NumberedRows, last_row);
    }
    Ok(found)
}

struct Table<'a, 'b> {
    layer: &'a Layer<'a>,
    block: &'b Block<'a>,
}

impl<'a> Table<'a, '_> {
    /// A table of symbols in which the first one is never written has left those cells empty.
    fn refuse_blank_cells(&self) -> Result<(), Flaw<'a>> {
        let alphabet = self.layer.alphabet;
        let rows = &self.block.rows;
        let Some(&[blank, ..]) = alphabet.symbols() else {
            return Ok(());
        };
        let blank = char::from(blank);
        let has_only_other_cells = |row: &&str| {
            !row.contains(blank)
                && row::filled_fields(row).all(|field| alphabet.cell(field).is_some())
        };
        if !rows.iter().all(has_only_other_cells) {
            return Ok(());
        }
        let empty = rows.iter().find_map(|row| row::empty_field(row, alphabet));
        match empty.or_else(|| self.empty_row()) {
            Some(empty) => Err(Flaw::new(
                empty,
                format!("this cell is empty; fill every empty cell with `{blank}`"),
            )),
            None => Ok(()),
        }
    }

    /// In a drawing that never writes its blank symbol, a line of spaces as long as a row is one.
    fn refuse_row_of_spaces(&self) -> Result<(), Flaw<'a>> {
        let rows = &self.block.rows;
        let Some(blank) = spaces::unwritten_blank(rows, self.layer.alphabet) else {
            return Ok(());
        };
        let is_open_row = |line: &&str| {
            line.len() == rows[0].len() && self.layer.unblanked(line).trim().is_empty()
        };
        match self.lines_among_and_beside().find(is_open_row) {
            Some(line) => Err(spaces::flaw(line, blank)),
            None => Ok(()),
        }
    }

    /// Every line from the one above the first row to the one below the last.
    fn lines_among_and_beside(&self) -> impl Iterator<Item = &'a str> {
        let rows = &self.block.rows;
        let span = self.layer.through(rows[0], rows[rows.len() - 1]);
        let above = self.layer.before(span).rsplit('\n').nth(1);
        let below = self.layer.after(span).split('\n').nth(1);
        above.into_iter().chain(span.split('\n')).chain(below)
    }

    /// Sizes win where they fit, and a note tells of any other reading.
    fn likeliest(&self) -> Result<Found<'a>, Flaw<'a>> {
        if self.block.interruption.is_none()
            && let Some(rows) = without_row_numbers(self.block)
        {
            let mut found = self.cells_of(rows)?;
            found.doubts.add(Doubt::NumberedRows, self.block.rows[0]);
            return Ok(found);
        }
        match self.bare() {
            Ok(found) => Ok(self.sized_or(found)),
            Err(flaw) => self.sized_if_meant(flaw),
        }
    }

    fn sized(&self, header: Header) -> Result<Found<'a>, Flaw<'a>> {
        contest::read(self.layer, &self.block.rows, header)
    }

    /// Every line as a row.
    fn bare(&self) -> Result<Found<'a>, Flaw<'a>> {
        if let Some(line) = self.block.interruption {
            let cause = "is between two rows, but is not a row";
            return Err(Flaw::quoting(line.trim(), cause));
        }
        self.cells_of(self.block.rows.clone())
    }

    fn cells_of(&self, rows: Vec<&'a str>) -> Result<Found<'a>, Flaw<'a>> {
        let alphabet = self.layer.alphabet;
        let mut doubts = Doubts::default();
        let empty_row = self.empty_row();
        let board = row::board(&rows, alphabet, &mut doubts)?;
        if let Some(row) = self.first_after_a_gap(&rows) {
            doubts.add(Doubt::PartedRows, row);
        } else if let Some(empty) = empty_row {
            doubts.add(Doubt::EmptyCells, empty);
        }
        if let Some(empty) = row::empty_field(rows[0], alphabet) {
            doubts.add(Doubt::EmptyCells, empty);
        }
        Ok(Found {
            pieces: rows,
            boards: vec![board],
            doubts,
        })
    }

    /// A line among or beside the rows that has their delimiter and nothing else, such as `,,`.
    fn empty_row(&self) -> Option<&'a str> {
        let rows = &self.block.rows;
        let delimiter = [',', ';', '|', '\t']
            .into_iter()
            .find(|&mark| rows[0].trim().contains(mark))?;
        let is_empty =
            |line: &&str| token::words(line).next().is_none() && line.contains(delimiter);
        self.lines_among_and_beside().find(is_empty)
    }

    /// The first row that does not follow the one above at once, unless all are spaced like that.
    fn first_after_a_gap(&self, rows: &[&'a str]) -> Option<&'a str> {
        let has_gap =
            |pair: &&[&str]| self.layer.between(pair[0], pair[1]).matches('\n').count() > 1;
        if rows.windows(2).all(|pair| has_gap(&pair)) {
            return None;
        }
        // A Markdown table must have a rule under its first row.
        let first_gap = self.layer.between(rows[0], rows[1]).trim();
        let has_rule = first_gap.contains('|') && first_gap.contains('-');
        let mut pairs = rows.windows(2).skip(has_rule.into());
        pairs.find(has_gap).map(|pair| pair[1])
    }

    /// The reading of lines that are no rectangle of cells. If none fits, the first line says
    /// which was meant, and so which fault to report.
    fn sized_if_meant(&self, as_rows: Flaw<'a>) -> Result<Found<'a>, Flaw<'a>> {
        let rows = &self.block.rows;
        let as_contest = match self.sized(Header::Count) {
            Ok(found) => return Ok(found),
            Err(flaw) => flaw,
        };
        let first_line = opening(rows[0]);
        let has_sizes_next = rows.get(1).is_some_and(|line| opening(line).len() == 2);
        if let [Some(count)] = first_line[..]
            && has_sizes_next
            && !(count == 2 && rows.len() == 3)
        {
            return self.contest_above_answers(count).ok_or(as_contest);
        }
        let as_sizes = match self.sized(Header::Sizes) {
            Ok(found) => return Ok(found),
            Err(flaw) => flaw,
        };
        match first_line[..] {
            [Some(side)] if side + 1 == rows.len() => self.sized(Header::Side),
            [Some(_), Some(_)] if row::empty_field(rows[0], self.layer.alphabet).is_none() => {
                Err(as_sizes)
            }
            _ => Err(as_rows),
        }
    }

    /// A contest of `count` boards, if a blank line and then an answer for each come after it.
    fn contest_above_answers(&self, count: usize) -> Option<Found<'a>> {
        let lines = &self.block.rows;
        let (rows, answers) = lines.split_at(lines.len().checked_sub(count)?);
        let last_row = rows.last()?;
        let is_set_apart = self
            .layer
            .between(last_row, answers[0])
            .matches('\n')
            .count()
            > 1;
        let is_answer = |line: &&str| !row::has_several_cells(line, self.layer.alphabet);
        if !is_set_apart || is_answer(last_row) || !answers.iter().all(is_answer) {
            return None;
        }
        contest::read(self.layer, rows, Header::Count).ok()
    }

    /// In a rectangle of cells, sizes count only on a line of their own or where all is one line.
    fn sized_or(&self, mut bare: Found<'a>) -> Found<'a> {
        let rows = &self.block.rows;
        let one_sized_board = || {
            self.sized(Header::Sizes)
                .ok()
                .filter(|found| found.boards.len() == 1)
        };
        let sized = match opening(rows[0])[..] {
            _ if rows.len() == 1 => self.sized(Header::Count).ok().or_else(one_sized_board),
            [Some(_), Some(_)] => one_sized_board(),
            _ => None,
        };
        if let Some(mut found) = sized {
            found
                .doubts
                .add(Doubt::SizesCouldBeCells(bare.boards[0].size()), rows[0]);
            return found;
        }
        self.add_other_readings(&mut bare.doubts);
        bare
    }

    /// Tells what else the cells of a bare table, or the lines beside them, could be.
    fn add_other_readings(&self, doubts: &mut Doubts<'a>) {
        let alphabet = self.layer.alphabet;
        let rows = &self.block.rows;
        let first = rows[0];
        let has_numbers = alphabet.has_numbers();
        let looks_sized = match opening(first)[..] {
            [Some(height), Some(width)] => rows.len() > 1 && (has_numbers || height.max(width) > 1),
            [Some(_), Some(_), _, _, _] => rows.len() == 1 && has_numbers,
            _ => false,
        };
        if looks_sized {
            doubts.add(Doubt::CellsLookLikeSizes, first);
        }
        let could_be_sizes = || {
            self.sized(Header::Sizes)
                .is_ok_and(|found| found.boards.len() == 1)
        };
        if matches!(opening(first)[..], [Some(_)]) && could_be_sizes() {
            doubts.add(Doubt::CellsCouldBeSizes, first);
        }
        let is_wide = row::fields(first).nth(2).is_some();
        let is_numbered = is_wide && counts_from(row::fields(first)).is_some();
        if rows.len() > 2 && (is_numbered || row::fields(first).eq(["A", "B"])) {
            doubts.add(Doubt::CellsLookLikeColumnNumbers, first);
        }
        if rows.len() > 2 && has_numbers && first_row_number(rows).is_some() {
            doubts.add(Doubt::CellsLookLikeRowNumbers, first);
        }
        if rows.iter().all(|row| has_thousands(row.trim())) {
            doubts.add(Doubt::CommasCouldMarkThousands, first);
        }
        let above = self.layer.before(first).rsplit('\n').nth(1);
        let below = self.layer.after(rows[rows.len() - 1]).split('\n').nth(1);
        for line in above.into_iter().chain(below) {
            // The name of a column starts with a letter, and a mistyped number such as `3O` does not.
            let is_like_number =
                |word: &str| token::has_digit(word) && !word.starts_with(char::is_alphabetic);
            let has_cell =
                Tally::of(line, alphabet).cells > 0 || token::words(line).any(is_like_number);
            if has_cell && row::width(line, alphabet) == row::width(glance(first), alphabet) {
                doubts.add(Doubt::HeadingLooksLikeRow, line);
            }
        }
    }
}

/// The rows without their numbers, if the block is a table whose header leaves room for those.
fn without_row_numbers<'a>(block: &Block<'a>) -> Option<Vec<&'a str>> {
    let (first, later) = block.rows.split_first()?;
    let rows = if later.first().is_some_and(|row| has_corner(first, row)) {
        // A header of numbers could be a row, so they must count as the rows do.
        let names = row::filled_fields(first).skip_while(|name| !token::is_digits(name));
        if counts_from(names)? != first_row_number(later)? {
            return None;
        }
        later
    } else if has_corner(block.heading?, first) {
        first_row_number(&block.rows)?;
        &block.rows
    } else {
        return None;
    };
    rows.iter().map(|row| from_second_field(row)).collect()
}

/// Whether `header` names every column of `row` but the first, or names that one unlike the others.
fn has_corner(header: &str, row: &str) -> bool {
    let stem = |name: &str| match token::letters(name) {
        letter if letter.len() == 1 && !token::has_digit(name) => "a".into(),
        _ => name.replace(|c: char| c.is_ascii_digit() || c == '-' || c == '+', ""),
    };
    let corner = row::fields(header).next().unwrap_or_default();
    // pandas and R line up the names with the right ends of the columns.
    let is_lined_up = header.starts_with(' ') && header.trim_end().len() == row.trim_end().len();
    let names: Vec<&str> = row::filled_fields(header).take(MAX_SIDE + 1).collect();
    let width = row::fields(row).take(MAX_SIDE + 1).count();
    if names.len() + 1 == width {
        return width > 1 && (corner.is_empty() || is_lined_up);
    }
    let ([corner, second, ..], Some(last)) = (&names[..], names.last()) else {
        return false;
    };
    // `id V1` names two columns, but `Example 1` is a label.
    let is_numbered_name = token::has_digit(second) && token::has_letter(second);
    let has_pattern = stem(second) == stem(last) && (width > 2 || is_numbered_name);
    names.len() == width
        && has_pattern
        && !token::is_code(header)
        && !header.contains('=')
        && stem(corner) != stem(second)
}

fn first_row_number(rows: &[&str]) -> Option<usize> {
    counts_from(
        rows.iter()
            .map(|row| row::fields(row).next().unwrap_or_default()),
    )
}

/// 0 or 1, if the fields count up from there.
fn counts_from<'a>(mut fields: impl Iterator<Item = &'a str>) -> Option<usize> {
    let first = fields.next()?.parse().ok().filter(|&first| first <= 1)?;
    let mut later = fields.zip(first + 1..);
    later
        .all(|(field, expected)| field.parse() == Ok(expected))
        .then_some(first)
}

fn from_second_field(row: &str) -> Option<&str> {
    let number = row::fields(row).next()?;
    let rest = &row[offset(row, number) + number.len()..];
    let rest = rest.trim_start_matches(['"', '*']).trim_start_matches(' ');
    Some(rest.strip_prefix([',', ';', '\t']).unwrap_or(rest))
}
