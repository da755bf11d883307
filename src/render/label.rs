//! The few characters that say what is on a cell.

use super::Tone;
use crate::{
    engine::{CellValue, Mark, Piece, Spot, Stroke},
    grid::Dir,
};

/// A short text to write in a cell.
pub struct Label {
    pub text: String,
    pub ink: Tone,
    /// A ground of its own, which makes it stand out.
    pub chip: Option<Tone>,
}

impl Label {
    pub fn plain(text: impl Into<String>, ink: Tone) -> Self {
        Self {
            text: text.into(),
            ink,
            chip: None,
        }
    }

    /// A chip stands out better with a margin, so it gets one if `room` allows.
    fn chip(text: impl Into<String>, ink: Tone, ground: Tone, room: usize) -> Self {
        let mut text = text.into();
        if text.chars().count() + 2 <= room {
            text = format!(" {text} ");
        }
        Self {
            text,
            ink,
            chip: Some(ground),
        }
    }
}

/// A piece as one character.
pub fn glyph(piece: Piece) -> char {
    match piece {
        Piece::Exit => '⚑',
        Piece::Walker | Piece::Token => '●',
        Piece::White | Piece::Black | Piece::Empty => '·',
        Piece::Shaded => '∘',
        Piece::Dragon => '♞',
        Piece::Potion => 'δ',
        Piece::Stone => '◆',
        Piece::Harry => 'H',
        Piece::Alice => 'A',
        Piece::Bob => 'B',
        Piece::Draw => '=',
    }
}

pub fn arrow(dir: Dir) -> char {
    match dir {
        Dir::Right => '▶',
        Dir::Down => '▼',
        Dir::Left => '◀',
        Dir::Up => '▲',
    }
}

/// What stands on the cell, with its number, in at most `room` characters.
pub fn main(spot: &Spot, room: usize) -> Option<Label> {
    if let Some(token) = spot.token {
        let beside = match spot.face.figure {
            // The token must not hide the letter that ended the game.
            Some(letter @ (Piece::Alice | Piece::Bob | Piece::Draw)) => glyph(letter).to_string(),
            _ => spot.face.text.clone(),
        };
        let text = glyph_and_text(token, &beside, room);
        return Some(Label::chip(
            text,
            Tone::ink(token),
            Tone::ground(token),
            room,
        ));
    }
    if let Some(figure) = spot.face.figure {
        let text = glyph_and_text(figure, &spot.face.text, room);
        return Some(Label::plain(text, Tone::ink(figure)));
    }
    match spot.mark? {
        Mark::Plan(dir) => Some(Label::plain(arrow(dir), Tone::Best)),
        Mark::Reply(dir) => Some(Label::plain(arrow(dir), Tone::Bob)),
        Mark::Lost if !spot.has_lines() => Some(Label::plain('×', Tone::Dim)),
        _ => None,
    }
}

/// As much of both as fits; the text matters more than the glyph.
fn glyph_and_text(piece: Piece, text: &str, room: usize) -> String {
    let symbol = glyph(piece);
    if !text.is_empty() && text.len() + 4 <= room {
        format!("{symbol} {text}")
    } else if text.len() < room {
        format!("{symbol}{text}")
    } else if text.len() == room {
        text.into()
    } else {
        symbol.into()
    }
}

/// What is said about the cell: advice, a mistake, or a solver's value.
pub fn note(spot: &Spot, room: usize) -> Option<Label> {
    match spot.mark {
        Some(Mark::Mistake(cost)) => Some(Label::chip(
            mistake(cost, room),
            Tone::Text,
            Tone::Alarm,
            room,
        )),
        Some(Mark::Advice(dir)) => Some(Label::chip(arrow(dir), Tone::Text, Tone::Current, room)),
        Some(Mark::Look) => Some(Label::chip('?', Tone::Text, Tone::Current, room)),
        _ => {
            let value = spot.value.as_ref()?;
            Some(Label::plain(
                shorten(&value.text, room),
                value_ink(spot, value),
            ))
        }
    }
}

fn mistake(cost: Option<i64>, room: usize) -> String {
    let Some(cost) = cost else {
        return "✗".into();
    };
    let cost = shorten(&cost.to_string(), room.saturating_sub(1).max(1));
    let in_words = format!("✗ cost {cost}");
    if in_words.chars().count() + 2 <= room {
        in_words
    } else {
        format!("✗{cost}")
    }
}

fn value_ink(spot: &Spot, value: &CellValue) -> Tone {
    if value.is_placeholder {
        Tone::Dim
    } else if value.cost.is_some() {
        Tone::Text
    } else if spot.arms.contains(&Some(Stroke::Best)) {
        Tone::Best
    } else {
        Tone::Value
    }
}

/// Shortens `123456` to `123k`, and anything that still does not fit to a mark that says so.
fn shorten(text: &str, room: usize) -> String {
    if text.len() <= room {
        return text.into();
    }
    let mut number = text.parse::<i64>().unwrap_or(0);
    for unit in ['k', 'M', 'G', 'T', 'P'] {
        number /= 1000;
        let short = format!("{number}{unit}");
        if number != 0 && short.len() <= room {
            return short;
        }
    }
    let start: String = text.chars().take(room.saturating_sub(1)).collect();
    start + "…"
}

/// The character in the middle of a cell that lines run through, and whose line it is.
pub fn junction(arms: [Option<Stroke>; 4]) -> Option<(char, Stroke)> {
    let strokes = [Stroke::Best, Stroke::Trail];
    let stroke = strokes
        .into_iter()
        .find(|&stroke| arms.contains(&Some(stroke)))?;
    // Indexed by a bit for each arm, in the order of `Dir`.
    let symbols = match stroke {
        Stroke::Best => " ╺╻┏╸━┓┳╹┗┃┣┛┻┫╋",
        Stroke::Trail => " ∘∘╭∘┄╮┬∘╰┊├╯┴┤┼",
    };
    let mut index = 0;
    for (bit, arm) in arms.into_iter().enumerate() {
        if arm == Some(stroke) {
            index |= 1 << bit;
        }
    }
    Some((symbols.chars().nth(index)?, stroke))
}

#[cfg(test)]
mod tests {
    use super::shorten;

    #[test]
    fn numbers_shorten_without_lying() {
        assert_eq!(shorten("1234", 4), "1234");
        assert_eq!(shorten("123456", 4), "123k");
        assert_eq!(shorten("100000000000001", 4), "100T");
        assert_eq!(shorten("123", 2), "1…");
    }
}
