//! Tells a program's own small lists from boards, by their numbers and by how they are used.

use crate::format::{
    candidate::Rank,
    layer::Layer,
    row,
    token::{self, has_letter},
    words::start_of,
};

/// Lists of directions have no more rows or cells than this.
const MOST_STEPS: usize = 9;
const LONGEST_ROUTE: usize = 100;
/// How many bytes after a list are searched for a call that takes it.
const REACH: usize = 2000;

/// The numbers of a row, with `None` for anything else.
type Numbers = Vec<Option<i32>>;

/// The highest rank that these `rows` of the list at `span` can have.
pub fn rank(layer: &Layer, span: &str, rows: &[&str]) -> Rank {
    let lead = layer.lead(span);
    let is_small = rows.len() <= LONGEST_ROUTE && rows.iter().all(|row| row.len() <= 100);
    if !is_small || !has_letter(lead) {
        return Rank::Lists;
    }
    let numbers = |row: &&str| row::fields(row).map(|field| field.parse().ok()).collect();
    let rows: Vec<Numbers> = rows.iter().map(numbers).collect();
    let steps = count_steps(&rows).or_else(|| count_steps(&transposed(&rows)));
    let is_zeroed_array = rows == [[Some(0)]] && has_long_subscript(lead);
    let is_start_or_offsets = matches!(&rows[..], [only] if is_position(only) || is_offsets(only));
    if steps >= Some(4) || is_route(&rows) || is_zeroed_array {
        return Rank::Helper;
    }
    if is_start_or_offsets {
        return if layer.is_program() {
            Rank::Helper
        } else {
            Rank::Lists
        };
    }
    // `[[0,1],[1,0]]` is a fine maze as well as the steps right and down.
    if steps.is_some() && layer.is_program() && !is_handed_to_a_call(layer, span) {
        Rank::Helper
    } else {
        Rank::Lists
    }
}

/// Whether a list is an argument, an item of a table of tests, or a variable that a call takes.
fn is_handed_to_a_call(layer: &Layer, span: &str) -> bool {
    let lead = layer.lead(span);
    let Some((declaration, _)) = lead.split_once('=') else {
        return lead.contains('(') && !lead.ends_with(':') || lead.ends_with([',', '[', '{']);
    };
    let later = start_of(&layer.body()[layer.range(span).end..], REACH);
    let mut names = token::words(declaration).filter(|word| has_letter(word));
    names.any(|name| {
        let mut uses = later.match_indices(name);
        uses.any(|(at, _)| {
            let before = later[..at].trim_end_matches([' ', '&']);
            before.ends_with(['(', ',']) && later[at + name.len()..].starts_with([')', ','])
        })
    })
}

/// How many different steps to a neighbour the rows are, if that is all they are. A name may go
/// with each, as in `(0, 1, 'R')`.
fn count_steps(rows: &[Numbers]) -> Option<usize> {
    let mut steps: Vec<Vec<i32>> = Vec::new();
    for row in rows {
        let step: Vec<i32> = row.iter().flatten().copied().collect();
        let is_short = step.iter().all(|side| (-1..=1).contains(side));
        if step.len() != 2 || step == [0, 0] || !is_short || steps.contains(&step) {
            return None;
        }
        steps.push(step);
    }
    Some(steps.len()).filter(|&count| count > 1)
}

fn transposed(rows: &[Numbers]) -> Vec<Numbers> {
    let column = |col| {
        rows.iter()
            .map(|row| row.get(col).copied().flatten())
            .collect()
    };
    (0..rows[0].len()).map(column).collect()
}

/// Whether the rows are positions, each one step from the last, that leave the first 2x2 cells.
fn is_route(rows: &[Numbers]) -> bool {
    let is_step = |pair: &[Numbers]| match (&pair[0][..], &pair[1][..]) {
        (&[Some(row), Some(col)], &[Some(next_row), Some(next_col)]) => {
            row.abs_diff(next_row)
                .saturating_add(col.abs_diff(next_col))
                == 1
        }
        _ => false,
    };
    let goes_far = rows.iter().flatten().any(|&side| side > Some(1));
    rows.len() > 3 && goes_far && rows.windows(2).all(is_step)
}

/// `(0, 0)`, perhaps with a cost; or anything as short with a variable in it.
fn is_position(row: &Numbers) -> bool {
    let is_origin = row.windows(2).any(|pair| pair == [Some(0); 2]);
    let has_variable = row.contains(&None) && row.iter().any(Option::is_some);
    (row.len() <= 3 && is_origin) || (row.len() <= 4 && has_variable)
}

/// `{0, 1, 0, -1}`, or `{0, 1}` for a walk to the right and down.
fn is_offsets(row: &Numbers) -> bool {
    let is_small = row.iter().all(|value| matches!(value, Some(-1..=1)));
    let goes_both_ways = row.contains(&Some(1)) && row.contains(&Some(-1));
    is_small && (2..=MOST_STEPS).contains(&row.len()) && (goes_both_ways || row.len() <= 3)
}

/// Whether a declaration has a side other than 1, as `int grid[500][500]` has.
fn has_long_subscript(lead: &str) -> bool {
    let mut subscripts = lead.split('[').skip(1);
    subscripts.any(|rest| rest.starts_with(char::is_alphanumeric) && !rest.starts_with("1]"))
}
