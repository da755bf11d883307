//! The few characters that say what is on a cell.

use super::{PieceArt, Tone};
use crate::{
    engine::scene::{CellContents, Mark, Piece},
    grid::Dir,
};

/// A short text to write in a cell.
pub struct Label {
    pub text: String,
    pub ink: Tone,
    pub is_bold: bool,
    pub is_token: bool,
}

impl Label {
    pub fn bold(text: impl Into<String>, ink: Tone) -> Self {
        Self {
            text: text.into(),
            ink,
            is_bold: true,
            is_token: false,
        }
    }

    /// For what should not catch the eye.
    fn dim(text: impl Into<String>) -> Self {
        Self {
            is_bold: false,
            ..Self::bold(text, Tone::Dim)
        }
    }

    pub fn width(&self) -> usize {
        self.text.chars().count()
    }

    /// Both labels in one row, or else the token, or else the other one.
    pub fn followed_by(mut self, other: &Self, room: usize) -> Self {
        if self.width() + other.width() <= room {
            self.text += &other.text;
        } else if !self.is_token {
            self.text.clone_from(&other.text);
        }
        self
    }
}

fn glyph(piece: Piece) -> char {
    PieceArt::of(piece).glyph
}

pub fn arrow(dir: Dir) -> char {
    match dir {
        Dir::Right => '▶',
        Dir::Down => '▼',
        Dir::Left => '◀',
        Dir::Up => '▲',
    }
}

/// What stands on a cell without a drawing, after any sign that marks it, in at most `room` characters.
pub fn main(contents: &CellContents, room: usize) -> Option<Label> {
    let left = room - usize::from(sign(contents).is_some());
    let label = match contents.token {
        Some(token) => Some(token_label(contents, token, left)),
        None => without_token(contents, left),
    };
    signed(contents, label, room)
}

/// The label under a drawing. It leaves out the glyph, since the drawing shows the piece.
pub fn caption(contents: &CellContents, room: usize) -> Option<Label> {
    let left = room - usize::from(sign(contents).is_some());
    let label = match contents.token {
        Some(_) if contents.appearance.keeps_figure => None,
        // The number of a toll would cut a hole in the token.
        Some(_) if !contents.tolls.is_empty() => None,
        Some(_) => Some(Label::bold(number_on_token(contents, left), Tone::Text)),
        None => number(contents),
    };
    signed(contents, label.filter(|label| !label.text.is_empty()), room)
}

/// The character for a cell's mark, if it has one.
fn sign(contents: &CellContents) -> Option<char> {
    match contents.mark? {
        Mark::Mistake(_) => Some('✗'),
        Mark::Advice(dir) => Some(arrow(dir)),
        // The token would hide the one move of a strategy that is needed now.
        Mark::Plan(dir) if contents.token.is_some() && !contents.is_on_best() => Some(arrow(dir)),
        Mark::Look => Some('?'),
        _ => None,
    }
}

fn signed(contents: &CellContents, label: Option<Label>, room: usize) -> Option<Label> {
    let Some(sign) = sign(contents) else {
        return label;
    };
    let text = label.map(|label| label.text).unwrap_or_default();
    Some(Label::bold(spaced(sign, &text, room), Tone::Text))
}

/// As much of both as fits; the text matters more than the symbol.
fn spaced(symbol: char, text: &str, room: usize) -> String {
    let width = text.chars().count();
    if width > 0 && width + 4 <= room {
        format!("{symbol} {text}")
    } else if width < room {
        format!("{symbol}{text}")
    } else if width == room {
        text.into()
    } else {
        symbol.into()
    }
}

fn token_label(contents: &CellContents, token: Piece, room: usize) -> Label {
    let beside = match contents.appearance.figure {
        Some(figure) if contents.appearance.keeps_figure => glyph(figure).to_string(),
        _ => number_on_token(contents, room),
    };
    // Beside the glyph, the cell's own number would read as the token's, which only a height is.
    let is_own_number = beside == contents.appearance.text && contents.relief.is_none();
    let text = if is_own_number && !beside.is_empty() {
        beside
    } else if matches!(room, 2 | 4)
        && let Some(wide_glyph) = &PieceArt::of(token).wide_glyph
        && beside.is_empty()
        && contents.value.is_none()
    {
        wide_glyph.clone()
    } else if contents.tolls.is_empty() || beside.len() < room {
        spaced(glyph(token), &beside, room)
    } else {
        glyph(token).into()
    };
    Label {
        is_token: true,
        ..Label::bold(text, Tone::Text)
    }
}

/// The number on the token: its strength, or the cell's number for a moment as it arrives.
fn number_on_token(contents: &CellContents, room: usize) -> String {
    let number = &contents.appearance.text;
    let is_arriving = contents.condition.is_some_and(|it| it.arrival.is_some());
    match contents.condition.and_then(|condition| condition.strength) {
        Some(_) if is_arriving && !number.is_empty() => number.clone(),
        Some(strength) => format!(
            "♥{}",
            shorten(&strength.to_string(), room.saturating_sub(1))
        ),
        None if number.is_empty() && contents.value.is_some() => String::new(),
        None if number.is_empty() => tolls(contents, room.saturating_sub(1)),
        None if contents.relief.is_none() && number.len() + 3 <= room => format!("on {number}"),
        None => number.clone(),
    }
}

/// A cell without the token.
fn without_token(contents: &CellContents, room: usize) -> Option<Label> {
    match contents.appearance.figure.map(PieceArt::of) {
        Some(figure) if figure.is_amount => return number(contents),
        Some(figure) if contents.is_target && room >= 3 => {
            return Some(Label::bold(figure.targeted(), Tone::Text));
        }
        Some(figure) => {
            let text = spaced(figure.glyph, &contents.appearance.text, room);
            return Some(Label::bold(text, figure.ink));
        }
        None if !contents.appearance.text.is_empty() => return number(contents),
        None => {}
    }
    match contents.mark {
        Some(Mark::Plan(dir)) => Some(Label::bold(arrow(dir), Tone::Best)),
        Some(Mark::Lost) if !contents.has_lines() => Some(Label::dim('×')),
        // Beside the cross, a toll's number would read as the mistake's cost.
        Some(Mark::Mistake(_)) => None,
        _ if contents.tolls.is_empty() || contents.value.is_some() => None,
        _ => Some(Label::bold(tolls(contents, room), Tone::Text)),
    }
}

/// A cell's own number, which fades once it has been used.
fn number(contents: &CellContents) -> Option<Label> {
    let text = &contents.appearance.text;
    if text.is_empty() {
        None
    } else if contents.relief.is_some() {
        // Colours and cliffs say the same at a glance, so a height stays in the background.
        Some(Label {
            is_bold: false,
            ..Label::bold(text, Tone::Text)
        })
    } else if contents.is_spent() {
        Some(Label::dim(text))
    } else {
        Some(Label::bold(text, Tone::Text))
    }
}

/// Every toll paid on a cell, or the last one if they do not all fit.
fn tolls(contents: &CellContents, room: usize) -> String {
    let numbers: Vec<_> = contents.tolls.iter().map(i64::to_string).collect();
    let all = numbers.join(",");
    match numbers.last() {
        Some(last) if all.len() > room => shorten(last, room),
        _ => all,
    }
}

/// What a solver's table holds for the cell.
pub fn value(contents: &CellContents, room: usize) -> Option<Label> {
    let value = contents.value.as_ref()?;
    let text = shorten(&value.text, room);
    Some(if value.is_placeholder {
        Label::dim(text)
    } else if value.cost.is_some() || contents.is_on_best() {
        Label::bold(text, Tone::Text)
    } else {
        Label::bold(text, Tone::Value)
    })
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
