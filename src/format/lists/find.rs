//! Finds the candidates in the tree of a text's brackets.

use super::{
    brackets::{self, Group},
    flat, helper,
};
use crate::{
    format::{
        alphabet::has_thousands,
        candidate::{Candidate, Form, Rank},
        error::Flaw,
        layer::Layer,
        limits,
        lines::{is_filler, is_row},
        row,
        token::{self, GLANCE, Kind, QUOTES, SEPARATORS, Tally, glance, has_letter, letters},
    },
    grid::MAX_SIDE,
};

pub fn find<'a>(layer: &'a Layer) -> Result<Vec<Candidate<'a>>, Flaw<'a>> {
    let tree = brackets::parse(layer.body())?;
    let mut finder = Finder {
        layer,
        candidates: Vec::new(),
        loose: Vec::new(),
    };
    for group in &tree.groups {
        finder.visit(group)?;
    }
    let loose = std::mem::take(&mut finder.loose);
    let stretches = loose.chunk_by(|one, next| one.0 == next.0);
    let stretches: Vec<Vec<&Group>> = stretches
        .map(|stretch| stretch.iter().map(|&(_, list)| list).collect())
        .collect();
    let mut runs: Vec<&[&Group]> = Vec::new();
    for stretch in &stretches {
        runs.extend(stretch.chunk_by(|one, next| are_neighbours(layer, one, next)));
    }
    runs.retain(|run| run.iter().any(|list| holds_cells(layer, &[list.inside()])));
    limits::LISTS.check_at(runs.len(), layer.body())?;
    for run in runs {
        match run {
            [only] => finder.add_single(only),
            _ => finder.add_run(run),
        }
    }
    for candidate in &mut finder.candidates {
        if let Some(stray) = stray_after(layer, candidate.span, &tree.strays) {
            candidate.form = Form::Broken(Flaw::quoting(
                stray,
                "closes a bracket that was never opened",
            ));
        }
    }
    Ok(finder.candidates)
}

struct Finder<'a, 'tree> {
    layer: &'a Layer<'a>,
    candidates: Vec<Candidate<'a>>,
    /// The innermost lists that are in no table, each with the number of candidates before it.
    loose: Vec<(usize, &'tree Group<'a>)>,
}

impl<'a, 'tree> Finder<'a, 'tree> {
    fn add(&mut self, span: &'a str, rank: Rank, form: Form<'a>) {
        self.candidates.push(Candidate { span, rank, form });
    }

    /// Adds what a group holds, and tells whether that is a whole board. The group is no row then.
    fn visit(&mut self, group: &'tree Group<'a>) -> Result<bool, Flaw<'a>> {
        limits::TABLES.check_at(self.candidates.len() + 1, group.whole)?;
        let layer = self.layer;
        // Brackets before `=` are a type or a pattern, as in `g: [[i32; 3]; 2] =`.
        if layer.after(group.whole).trim_start().starts_with("= ") {
            return Ok(false);
        }
        if let Some(rows) = strings(group).filter(|rows| are_rows_of_a_board(layer, rows)) {
            self.add(group.whole, Rank::Lists, Form::Rows(rows));
            return Ok(true);
        }
        if group.children.is_empty() {
            self.loose.push((self.candidates.len(), group));
            return Ok(false);
        }
        let (candidates_before, loose_before) = (self.candidates.len(), self.loose.len());
        let mut holds_a_board = false;
        for child in &group.children {
            holds_a_board |= self.visit(child)?;
        }
        if holds_a_board {
            return Ok(true);
        }
        let Some(table) = table(layer, group) else {
            return Ok(false);
        };
        let is_whole = !matches!(table.form, Form::Broken(_));
        self.candidates.truncate(candidates_before);
        self.loose.truncate(loose_before);
        self.candidates.push(table);
        Ok(is_whole)
    }

    /// Adds lists that follow one another with no brackets around them.
    fn add_run(&mut self, run: &[&Group<'a>]) {
        let layer = self.layer;
        let span = layer.through(run[0].whole, run[run.len() - 1].whole);
        let lead = layer.lead(span);
        let gap = layer.between(run[0].whole, run[1].whole);
        let is_argument = lead.matches('(').count() > lead.matches(')').count();
        let are_arguments = is_argument && !gap.contains(')');
        let are_calls = is_call(layer, run[0]) && !is_argument;
        if (are_arguments && run[0].is_round()) || are_calls || stands_among_rows(layer, span) {
            return;
        }
        let rows: Vec<&str> = run.iter().map(|list| list.inside().trim()).collect();
        let rank = if are_arguments || !have_one_name(layer, run[0], run[1]) {
            Rank::Lone
        } else if run[0].is_round() && !lead.is_empty() {
            Rank::Doubtful
        } else {
            Rank::Lists
        };
        let rank = rank.min(helper::rank(layer, span, &rows));
        self.add(span, rank, Form::Rows(rows));
    }

    fn add_single(&mut self, list: &Group<'a>) {
        let layer = self.layer;
        let inside = list.inside().trim();
        if glance(inside).contains('=') || is_one_string_of_lines(layer, list) {
            return;
        }
        // Alone, even `["A", "B"]` is rows, as `export` writes a column that way.
        let rows = match strings(list)
            .filter(|_| !layer.alphabet.has_numbers() && !inside.contains(';'))
        {
            Some(strings) => strings,
            None => matlab_rows(layer, inside),
        };
        if row::is_grid(&rows, layer.alphabet) {
            return self.add(list.whole, Rank::Lists, Form::Rows(rows));
        }
        let rank = helper::rank(layer, list.whole, &rows);
        let lead = layer.lead(list.whole);
        let is_argument = lead.matches('(').count() > 1 && !lead.contains('=');
        let is_remark = list.is_round() && !lead.is_empty() && !lead.ends_with(['=', '(']);
        match flat::shape(layer, list.whole, inside) {
            Some(Ok(shape)) if rank > Rank::Helper || lead.contains("][") => {
                self.add(list.whole, Rank::Lists, Form::Flat(inside, shape));
            }
            _ if is_argument || is_remark || stands_among_rows(layer, list.whole) => {}
            Some(Err(flaw)) if lead.contains("][") => {
                self.add(list.whole, rank, Form::Broken(flaw))
            }
            Some(Err(flaw)) => self.add(list.whole, rank.min(Rank::Lone), Form::Broken(flaw)),
            _ => self.add(list.whole, rank.min(Rank::Lone), Form::Rows(rows)),
        }
    }
}

/// The group as a list of rows, if it is one or was meant as one.
fn table<'a>(layer: &'a Layer, group: &Group<'a>) -> Option<Candidate<'a>> {
    let lists: Vec<&Group> = group.children.iter().map(unwrapped).collect();
    let rows: Vec<&str> = lists.iter().map(|list| list.inside().trim()).collect();
    let first = &group.children[0];
    let maker = layer
        .between(&group.whole[..1], first.whole)
        .trim_matches(SEPARATORS);
    // `listOf(listOf(0, 1))` is a table, but `print(f(0, 1))` and `f((0, 1), (1, 0))` are calls.
    let own_maker = letters(
        token::words(layer.lead(group.whole))
            .last()
            .unwrap_or_default(),
    );
    let inner_maker = letters(maker).to_lowercase();
    let is_made_alike = !inner_maker.is_empty()
        && (inner_maker.ends_with(&own_maker.to_lowercase()) && !own_maker.is_empty());
    let is_one_call = rows.len() == 1
        && (is_call(layer, group)
            || (is_call(layer, first) && group.whole.starts_with(['(', '{'])));
    let has_arguments = is_call(layer, group) && maker.is_empty();
    if (is_one_call && !is_made_alike) || has_arguments || !holds_cells(layer, &rows) {
        return None;
    }
    let mut rank = helper::rank(layer, group.whole, &rows);
    if is_call(layer, group) && is_call(layer, first) && !is_made_alike {
        rank = rank.min(Rank::Doubtful);
    }
    let form = match flaw_in_table(layer, group, maker) {
        None => Form::Rows(rows),
        Some(flaw) => {
            // Programs and prose have other groups with one such item, as `{0, {0, 0}}` is.
            match count_row_items(layer, group) {
                0 => return None,
                1 if layer.is_program() || group.is_round() => return None,
                1 => rank = rank.min(Rank::Doubtful),
                _ => {}
            }
            Form::Broken(flaw)
        }
    };
    let span = group.whole;
    Some(Candidate { span, rank, form })
}

/// Between the rows there may be separators, and the same `maker` before each, such as `vec!`.
fn flaw_in_table<'a>(layer: &'a Layer, group: &Group<'a>, maker: &str) -> Option<Flaw<'a>> {
    let opening = &group.whole[..1];
    if !group.is_closed {
        return Some(Flaw::new(opening, "this bracket is never closed"));
    }
    let out_of_place = |text: &'a str| {
        let first_part = text.split([',', '\n']).next().unwrap_or(text);
        Some(Flaw::quoting(
            first_part.trim(),
            "stands among the rows, but is not a row; write out every row",
        ))
    };
    let maker_letters = letters(maker);
    let mut previous = opening;
    let mut has_semicolons = false;
    for (index, child) in group.children.iter().enumerate() {
        let gap = layer.between(previous, child.whole);
        let name = gap.trim_matches(SEPARATORS);
        // Statements are parted by semicolons or line ends, and rows with a maker by commas.
        let is_item = index == 0 || (gap.contains(',') && !gap.contains(';'));
        if letters(name) != maker_letters || !(name.is_empty() || (is_maker(name) && is_item)) {
            return out_of_place(if name.is_empty() { child.whole } else { name });
        }
        if let Some(inner) = unwrapped(child).children.first() {
            return Some(Flaw::quoting(inner.whole, "is a list inside a row"));
        }
        has_semicolons |= gap.contains(';');
        previous = child.whole;
    }
    let inside = group.inside();
    let end = layer
        .between(previous, &inside[inside.len()..])
        .trim_matches(SEPARATORS);
    if !end.is_empty() {
        return out_of_place(end);
    }
    let repeat = group
        .children
        .iter()
        .find(|child| glance(child.inside()).matches(';').count() == 1);
    let repeat = repeat.filter(|_| !has_semicolons)?;
    Some(Flaw::quoting(
        repeat.whole,
        "repeats a cell; write out every cell",
    ))
}

/// Whether a text can make or name a list, as `vec!`, `new int[]`, `"top":` and `0 =>` do.
fn is_maker(text: &str) -> bool {
    let before_generics = text.split('<').next().unwrap_or(text);
    let is_name = has_letter(text) || text.ends_with([':', '>', '&', '@']);
    is_name && !before_generics.contains([',', ';'])
}

/// How many items of a group are rows, up to two.
fn count_row_items(layer: &Layer, group: &Group) -> usize {
    let is_row_item = |child: &&Group| {
        let before = layer.before(child.whole);
        let before = match before.strip_suffix('!') {
            Some(name) => name.trim_end_matches(char::is_alphabetic),
            None => before,
        };
        before.trim_end().ends_with([',', '[', '{', '(', ']'])
            && child.children.is_empty()
            && holds_cells(layer, &[child.inside()])
    };
    group.children.iter().filter(is_row_item).take(2).count()
}

/// The list inside calls such as `np.array([0, 1])`.
fn unwrapped<'g, 'a>(group: &'g Group<'a>) -> &'g Group<'a> {
    let [only] = &group.children[..] else {
        return group;
    };
    let inside = group.inside().trim();
    let before = inside.strip_suffix(only.whole).filter(|_| group.is_round());
    match before {
        Some(name) if !token::has_digit(name) && !name.contains(',') => unwrapped(only),
        _ => group,
    }
}

fn is_call(layer: &Layer, group: &Group) -> bool {
    group.is_round()
        && layer
            .before(group.whole)
            .ends_with(|c: char| c.is_alphanumeric() || c == '>')
}

/// Whether most of what is in `rows` looks like cells. Outside a program, half will do.
fn holds_cells(layer: &Layer, rows: &[&str]) -> bool {
    let alphabet = layer.alphabet;
    let (mut cells, mut others) = (0, 0);
    for row in rows.iter().take(10) {
        let tally = Tally::of(row, alphabet);
        let start = glance(row);
        // Where the cells are no digits, only quotes tell `a` and `b` from variables.
        let is_unquoted = layer.is_program() && !start.contains(QUOTES);
        if !alphabet.has_digits() && (is_unquoted || !start.contains(|c| alphabet.is_symbol(c))) {
            others += tally.cells;
        } else {
            cells += tally.cells;
        }
        others += tally.others();
        // A number with a suffix, such as `0LL`, is a cell that cannot be read.
        let is_suffixed = |word: &&str| {
            has_letter(word)
                && word
                    .trim_start_matches('-')
                    .starts_with(|c: char| c.is_ascii_digit())
        };
        let suffixed = token::words(start).filter(is_suffixed).count();
        if alphabet.has_digits() {
            cells += 2 * suffixed;
        }
    }
    cells > others || (cells > 0 && cells == others && !layer.is_program())
}

/// The insides of the strings in a list, if it holds nothing else.
fn strings<'a>(list: &Group<'a>) -> Option<Vec<&'a str>> {
    let mut strings = Vec::new();
    let mut rest = list.inside().trim_start_matches(SEPARATORS);
    while !rest.is_empty() && strings.len() <= MAX_SIDE {
        let (string, later) = rest.strip_prefix(QUOTES)?.split_once(QUOTES)?;
        if string.trim().contains('\n') || string.contains(['[', '{']) {
            return None;
        }
        strings.push(string);
        rest = later.trim_start_matches(SEPARATORS);
    }
    Some(strings).filter(|strings| !strings.is_empty())
}

/// Whether strings are whole rows, and not the cells of one.
fn are_rows_of_a_board(layer: &Layer, strings: &[&str]) -> bool {
    let is_row =
        |string: &&str| row::has_several_cells(string, layer.alphabet) && !has_thousands(string);
    let quoted: Vec<String> = strings
        .iter()
        .take(10)
        .map(|string| format!("'{}'", glance(string)))
        .collect();
    let quoted: Vec<&str> = quoted.iter().map(String::as_str).collect();
    strings.len() > 1 && strings.iter().any(is_row) && holds_cells(layer, &quoted)
}

/// Whether brackets only enclose a string of several lines, whose rows are found as lines.
fn is_one_string_of_lines(layer: &Layer, list: &Group) -> bool {
    let is_quoted =
        glance(list.inside()).contains(QUOTES) || layer.before(list.whole).ends_with('"');
    is_quoted
        && list.whole.contains('\n')
        && !list.whole.starts_with('[')
        && strings(list).is_none()
}

/// A list is one row, unless it has whole rows between semicolons or line ends, as in MATLAB.
fn matlab_rows<'a>(layer: &Layer, list: &'a str) -> Vec<&'a str> {
    if list.contains(',') && !list.contains(';') {
        return vec![list];
    }
    let rows = list.split([';', '\n']).filter(|row| !row.trim().is_empty());
    let rows: Vec<&str> = rows.map(str::trim).take(MAX_SIDE + 1).collect();
    if row::is_grid(&rows, layer.alphabet) {
        rows
    } else {
        vec![list]
    }
}

/// Whether `next` may be the row after `one`: no more than a comma or its name parts them.
fn are_neighbours(layer: &Layer, one: &Group, next: &Group) -> bool {
    let gap = layer.between(one.whole, next.whole);
    if gap.len() > GLANCE || one.inside().contains(';') {
        return false;
    }
    let name = gap
        .trim_start_matches([' ', '\t', '\n', ',', ';', ')'])
        .trim_end();
    if name.is_empty() {
        return true;
    }
    let both_hold_cells = [one, next]
        .iter()
        .all(|list| holds_cells(layer, &[list.inside()]));
    if name.contains(['\n', ',']) || !both_hold_cells {
        return false;
    }
    if !gap.contains('\n') {
        let is_row_name = name.ends_with('!') || (has_letter(name) && token::has_digit(name));
        return is_row_name && have_one_name(layer, one, next);
    }
    let width = |list: &Group| row::width(list.inside(), layer.alphabet);
    have_one_name(layer, one, next) || width(one) == width(next)
}

/// Whether `next` has no name, or that of `one` but for a number, as `row1` and `row2` have.
fn have_one_name(layer: &Layer, one: &Group, next: &Group) -> bool {
    let name = letters(layer.between(one.whole, next.whole));
    letters(layer.lead(one.whole)).ends_with(&name)
}

/// Whether there are cells beside `span` or on the next line. Its brackets are then a typo in a
/// block of rows, which is reported there.
fn stands_among_rows(layer: &Layer, span: &str) -> bool {
    let is_text = |line: &&str| !is_filler(line);
    let mut above = layer.before(span).rsplit('\n');
    let mut below = layer.after(span).split('\n');
    let is_row_number = |lead: &&str| lead.trim_end().ends_with(['.', ':', ')']);
    let beside = [
        above.next().filter(|lead| !is_row_number(lead)),
        below.next(),
    ];
    let neighbours = [above.find(is_text), below.find(is_text)];
    let is_bare_row = |line: &str| {
        let is_plain = token::tokens(line).all(|token| token.kind != Kind::Sign);
        is_plain && !line.contains(['[', '{', ']', '}']) && is_row(line, layer.alphabet)
    };
    beside
        .into_iter()
        .chain(neighbours)
        .flatten()
        .any(is_bare_row)
}

/// A closing bracket that shows `span` to be only a part of what was meant.
fn stray_after<'a>(layer: &Layer, span: &str, strays: &[&'a str]) -> Option<&'a str> {
    let end = layer.range(span).end;
    let stray = *strays.get(strays.partition_point(|stray| layer.range(stray).start < end))?;
    let between = layer.between(span, stray);
    if between.len() > GLANCE || between.contains(';') {
        return None;
    }
    let tally = Tally::of(between, layer.alphabet);
    (tally.cells > 0 && tally.names == 0 || stray == "]" && tally.others() == 0).then_some(stray)
}

/// What the code does next with a list, such as `.T`, `[::-1]` or MATLAB's `'`.
pub fn operation_after<'a>(layer: &'a Layer, list: &Candidate) -> Option<&'a str> {
    let mut rest = layer.after(list.span).split(['\n', ';']).next()?;
    // The list may be the first argument of what makes the board, as in `array([..], int)`.
    if rest.starts_with([')', ',']) {
        (_, rest) = rest.split_once(')')?;
    }
    match list.form {
        Form::Rows(_) => {}
        // This one was applied: it gave the list its sizes.
        Form::Flat(..) if rest.starts_with(".reshape(") => {
            (_, rest) = rest.split_once(')')?;
            rest = rest.trim_start_matches(')');
        }
        Form::Flat(..) => {}
        Form::Lines(_) | Form::Broken(_) => return None,
    }
    let after_dot = rest.strip_prefix('.').unwrap_or_default();
    let is_method = after_dot.starts_with(|c: char| c.is_ascii_alphabetic());
    let is_transpose = rest.trim_end() == "'" && !layer.before(list.span).contains('\'');
    (is_method || is_transpose || rest.starts_with("[:")).then_some(rest)
}
