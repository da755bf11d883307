//! Writes a new level file, or saves a changed level into its file and keeps what a person wrote there.

use std::ops::Range;

use toml_edit::{DocumentMut, Item, Table};

use super::{
    fields::{VERSION, keys},
    pieces::{self, Piece},
    read::{parse, without_web_marks},
};
use crate::{
    engine::puzzle::{Level, Terms},
    format::write::push_aligned,
};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The most that [`write`] adds to the rows of a level with no title or lesson: a blank line,
/// `[[level]]`, the puzzle, the terms, and the quotes at both ends of the grid.
pub const LINES_AROUND_A_GRID: usize = 6;

/// A file of these levels.
pub fn write(levels: &[Level]) -> String {
    let mut text = format!("version = {VERSION}\n");
    for level in levels {
        if levels.len() > 1 {
            text += "\n[[level]]\n";
        }
        text += &keys_above_grid(level);
        text += "grid = ";
        push_grid(&mut text, level);
        text += "\n";
    }
    text
}

fn keys_above_grid(level: &Level) -> String {
    // A JSON string is a TOML one, and always a single line.
    let string = |words: &str| serde_json::Value::from(words);
    let mut text = format!("puzzle = \"{}\"\n", level.kind);
    if !level.title.is_empty() {
        text += &format!("title = {}\n", string(&level.title));
    }
    if !level.lesson.is_empty() {
        text += &format!("lesson = {}\n", string(&level.lesson));
    }
    match level.terms {
        Terms::Open => {}
        Terms::Number { option, number } => text += &format!("{option} = {number}\n"),
        Terms::Word { option, word } => text += &format!("{option} = {}\n", string(word)),
    }
    text
}

fn push_grid(text: &mut String, level: &Level) {
    text.push_str("\"\"\"\n");
    push_aligned(text, &level.board, level.kind.profile().alphabet);
    text.push_str("\"\"\"");
}

/// `text` with only those keys changed in which `level` differs. Comments, the order of the keys
/// and the spelling of every other value stay. A text can take 150 MB, so it is changed in place.
///
/// `None` if `text` is not a level file of exactly one level.
pub fn rewrite(mut text: String, level: &Level) -> Option<String> {
    let has_byte_order_mark = text.starts_with(BYTE_ORDER_MARK);
    let has_windows_line_ends = text.contains("\r\n");
    if has_byte_order_mark {
        text.remove(0);
    }
    if has_windows_line_ends {
        text.retain(|letter| letter != '\r');
    }

    let changed = match &parse(&text).ok()?[..] {
        [old] => changed_keys(old, level),
        _ => return None,
    };
    if !changed.is_empty() && edit(&mut text, level, &changed).is_none() {
        text = without_web_marks(&text).into_owned();
        edit(&mut text, level, &changed)?;
    }

    if has_windows_line_ends {
        text = text.replace('\n', "\r\n");
    }
    if has_byte_order_mark {
        text.insert(0, BYTE_ORDER_MARK);
    }
    Some(text)
}

/// The grid is taken out while the keys are changed, since `toml_edit` would copy it several times.
///
/// `None` if the text is not plain TOML, and then it is left as it was.
fn edit(text: &mut String, level: &Level, changed: &[&str]) -> Option<()> {
    let old_pieces = pieces::split(text).ok()?;
    let old_grid = grid_range(&old_pieces);
    let keys: String = old_pieces.iter().map(Piece::without_grid).collect();
    let keys = change_keys(&keys, level, changed)?;
    let stand_in = grid_range(&pieces::split(&keys).ok()?)?;

    let above = &keys[..stand_in.start];
    if changed.contains(&"grid") {
        text.replace_range(.., above);
        push_grid(text, level);
    } else if let Some(old_grid) = old_grid {
        text.truncate(old_grid.end);
        text.replace_range(..old_grid.start, above);
    } else {
        // The grid of an inline table was never taken out.
        text.replace_range(.., &keys[..stand_in.end]);
    }
    text.push_str(&keys[stand_in.end..]);
    Some(())
}

fn grid_range(pieces: &[Piece]) -> Option<Range<usize>> {
    pieces.iter().find_map(Piece::grid_range)
}

/// Changes every key but the grid.
fn change_keys(text: &str, level: &Level, changed: &[&str]) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let fresh: DocumentMut = keys_above_grid(level).parse().ok()?;
    if let Some(Item::Value(_)) = document.get("level") {
        // An inline `level = [{ ... }]` cannot hold a grid of several lines.
        let tables = document.remove("level")?.into_array_of_tables().ok()?;
        document.insert("level", Item::ArrayOfTables(tables));
    }
    let table = match document.get_mut("level") {
        Some(levels) => levels.as_array_of_tables_mut()?.get_mut(0)?,
        None => document.as_table_mut(),
    };

    let mut last_comments = String::new();
    for key in changed.iter().filter(|&&key| key != "grid") {
        match fresh.get(key) {
            Some(value) => set(table, key, value.clone()),
            None => last_comments += &remove(table, key),
        }
    }
    last_comments += document.trailing().as_str().unwrap_or_default();
    document.set_trailing(last_comments);
    Some(document.to_string())
}

fn changed_keys(old: &Level, new: &Level) -> Vec<&'static str> {
    let mut keys = Vec::new();
    if old.kind != new.kind {
        keys.push("puzzle");
    }
    if old.title != new.title {
        keys.push("title");
    }
    if old.lesson != new.lesson {
        keys.push("lesson");
    }
    if old.terms != new.terms {
        keys.extend(old.terms.option_name());
        keys.extend(new.terms.option_name());
        keys.dedup();
    }
    if old.kind != new.kind || old.board != new.board {
        keys.push("grid");
    }
    keys
}

/// Gives a key its value. A new key goes above the first one that follows it in a fresh file.
fn set(table: &mut Table, key: &str, mut item: Item) {
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut)
        && let Some(new) = item.as_value_mut()
    {
        *new.decor_mut() = old.decor().clone();
        std::mem::swap(old, new);
        return;
    }
    let usual_place = |key: &str| keys().iter().position(|known| *known == key);
    let mut order: Vec<String> = table.iter().map(|(name, _)| name.to_owned()).collect();
    let place = order
        .iter()
        .position(|name| usual_place(name) > usual_place(key))
        .unwrap_or(order.len());
    order.insert(place, key.to_owned());
    table.insert(key, item);
    let place_of = |key: &str| order.iter().position(|name| name == key);
    table.sort_values_by(|one, _, other, _| place_of(one).cmp(&place_of(other)));
}

/// Removes a key, and leaves its comments to the next one. Returns them if no key follows.
fn remove(table: &mut Table, key: &str) -> String {
    let next = table
        .iter()
        .map(|(name, _)| name.to_owned())
        .skip_while(|name| name != key)
        .nth(1);
    let Some((name, item)) = table.remove_entry(key) else {
        return String::new();
    };
    let mut comments = text_of(name.leaf_decor().prefix()).to_owned();
    let beside = text_of(item.as_value().and_then(|value| value.decor().suffix())).trim();
    if !beside.is_empty() {
        comments += beside;
        comments.push('\n');
    }
    let Some(mut next) = next.and_then(|next| table.key_mut(&next)) else {
        return comments;
    };
    comments += text_of(next.leaf_decor().prefix());
    next.leaf_decor_mut().set_prefix(comments);
    String::new()
}

fn text_of(spacing: Option<&toml_edit::RawString>) -> &str {
    spacing.and_then(|raw| raw.as_str()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{engine::puzzle::Terms, grid::Board};

    const FILE: &str = "# Week 3\npuzzle = 'harry'  # the wizard\nlesson = '''\nOne.\n\nTwo.\n'''\n\
        # Tight.\nstrength = 4 # or 5\n\n# The board.\ngrid = '''\n0 -3\n''' # small\n# The end.\n";

    fn edited(text: &str, edit: impl Fn(&mut Level)) -> String {
        let mut level = parse(&text.replace('\r', "")).unwrap().remove(0);
        edit(&mut level);
        let new_text = rewrite(text.into(), &level).unwrap();
        assert_eq!(parse(&new_text.replace('\r', "")).unwrap(), [level]);
        new_text
    }

    fn paint(level: &mut Level) {
        level.board = Arc::new(Board::literal(&[&[0, 7]]));
    }

    #[test]
    fn only_what_differs_is_changed() {
        assert_eq!(edited(FILE, |_| {}), FILE);
        assert_eq!(
            edited(FILE, paint),
            FILE.replace("'''\n0 -3\n'''", "\"\"\"\n0 7\n\"\"\"")
        );
        assert_eq!(
            edited(FILE, |level| level.terms = crate::puzzles::harry::pledge(9)),
            FILE.replace("= 4", "= 9")
        );
    }

    #[test]
    fn a_new_key_takes_its_usual_place() {
        assert_eq!(
            edited(FILE, |level| level.title = "New".into()),
            FILE.replace("lesson", "title = \"New\"\nlesson")
        );
    }

    #[test]
    fn a_removed_key_leaves_its_comments() {
        let open = |level: &mut Level| level.terms = Terms::Open;
        assert_eq!(edited(FILE, open), FILE.replace("strength = 4 ", ""));
        let last = "puzzle = 'harry'\ngrid = '0'\n# Why.\nstrength = 1\n";
        assert_eq!(edited(last, open), last.replace("strength = 1\n", ""));
    }

    #[test]
    fn line_ends_and_a_level_table_stay() {
        assert_eq!(
            edited(&FILE.replace('\n', "\r\n"), paint),
            edited(FILE, paint).replace('\n', "\r\n")
        );
        assert!(edited(&format!("[[level]]\n{FILE}"), paint).starts_with("[[level]]\n# Week 3"));
        assert!(edited("level = [{ puzzle = 'harry', grid = '0' }]", paint).contains("0 7"));
    }

    #[test]
    fn any_other_text_is_not_rewritten() {
        let level = parse(FILE).unwrap().remove(0);
        assert_eq!(rewrite("0 1\n2 3\n".into(), &level), None);
        let two = super::super::write(&[level.clone(), level.clone()]);
        assert_eq!(rewrite(two, &level), None);
    }
}
