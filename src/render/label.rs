//! The few characters that say what is on a cell.

use super::Tone;
use crate::{
    engine::{Mark, Piece, Spot, Stroke},
    grid::Dir,
};

pub struct Label {
    pub text: String,
    pub ink: Tone,
    /// A ground of its own, which makes it stand out.
    pub chip: Option<Tone>,
}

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
    ['▶', '▼', '◀', '▲'][dir as usize]
}

/// What stands on the cell, with its number.
pub fn main(spot: &Spot, room: usize) -> Option<Label> {
    let label = |symbol: char, ink| {
        Some(Label {
            text: symbol.into(),
            ink,
            chip: None,
        })
    };
    let (figure, number) = (spot.face.figure, &spot.face.text);
    let Some(piece) = spot.token.or(figure) else {
        return match spot.mark {
            Some(Mark::Plan(dir)) => label(arrow(dir), Tone::Best),
            Some(Mark::Reply(dir)) => label(arrow(dir), Tone::Bob),
            Some(Mark::Lost) if spot.arms == [None; 4] => label('×', Tone::Dim),
            _ => None,
        };
    };
    // The token must not hide the letter that ended the game.
    let under = figure
        .filter(|figure| spot.token.is_some() && glyph(*figure).is_ascii())
        .map(glyph);
    let (symbol, rest) = (glyph(piece), under.map_or(number.clone(), String::from));
    let spaced = (!rest.is_empty() && rest.len() + 4 <= room).then(|| format!("{symbol} {rest}"));
    let mut spellings = spaced.into_iter().chain([format!("{symbol}{rest}"), rest]);
    let text = spellings
        .find(|text| text.chars().count() <= room)
        .unwrap_or(symbol.into());
    let text = if spot.token.is_some() {
        padded(text, room)
    } else {
        text
    };
    Some(Label {
        text,
        ink: Tone::ink(piece),
        chip: spot.token.map(Tone::ground),
    })
}

/// What is said about the cell: advice, a mistake, or a solver's value.
pub fn note(spot: &Spot, room: usize) -> Option<Label> {
    let (text, ink, chip) = match spot.mark {
        Some(Mark::Mistake(cost)) => {
            let cost = cost.map(|cost| fit(&cost.to_string(), room.saturating_sub(1).max(1)));
            let word = if cost.as_ref().is_some_and(|cost| cost.len() + 9 <= room) {
                " cost "
            } else {
                ""
            };
            (
                format!("✗{word}{}", cost.unwrap_or_default()),
                Tone::Text,
                Some(Tone::Alarm),
            )
        }
        Some(Mark::Advice(dir)) => (arrow(dir).into(), Tone::Text, Some(Tone::Current)),
        Some(Mark::Look) => ("?".into(), Tone::Text, Some(Tone::Current)),
        _ => {
            let ink = if spot.arms.contains(&Some(Stroke::Best)) {
                Tone::Best
            } else {
                Tone::Value
            };
            let value = spot.value.as_ref()?;
            (
                fit(value, room),
                if matches!(value.as_str(), "or" | "and" | "-") {
                    Tone::Dim
                } else {
                    ink
                },
                None,
            )
        }
    };
    Some(Label {
        text: if chip.is_some() {
            padded(text, room)
        } else {
            text
        },
        ink,
        chip,
    })
}

/// A chip stands out better with a margin.
fn padded(text: String, room: usize) -> String {
    if text.chars().count() + 2 <= room {
        format!(" {text} ")
    } else {
        text
    }
}

/// Shortens `123456` to `123k`, and anything that still does not fit to a mark that says so.
fn fit(text: &str, room: usize) -> String {
    if text.len() <= room {
        return text.into();
    }
    let number = text.parse::<i64>().unwrap_or(0);
    let rounded = (1..)
        .zip("kMGTP".chars())
        .map(|(power, unit)| (number / 1000_i64.pow(power), unit));
    let mut short = rounded
        .filter(|&(count, _)| count != 0)
        .map(|(count, unit)| format!("{count}{unit}"));
    short.find(|short| short.len() <= room).unwrap_or_else(|| {
        text.chars()
            .take(room.saturating_sub(1))
            .chain(['…'])
            .collect()
    })
}

/// The middle of a cell that lines run through.
pub fn junction(arms: [Option<Stroke>; 4]) -> Option<(char, Stroke)> {
    let stroke = [Stroke::Best, Stroke::Trail]
        .into_iter()
        .find(|&stroke| arms.contains(&Some(stroke)))?;
    let bits = arms
        .iter()
        .rfold(0, |bits, &arm| bits << 1 | usize::from(arm == Some(stroke)));
    let symbols = if stroke == Stroke::Best {
        " ╺╻┏╸━┓┳╹┗┃┣┛┻┫╋"
    } else {
        " ∘∘╭∘┄╮┬∘╰┊├╯┴┤┼"
    };
    Some((symbols.chars().nth(bits)?, stroke))
}

#[cfg(test)]
mod tests {
    use super::fit;

    #[test]
    fn numbers_shorten_without_lying() {
        assert_eq!(fit("1234", 4), "1234");
        assert_eq!(fit("123456", 4), "123k");
        assert_eq!(fit("100000000000001", 4), "100T");
        assert_eq!(fit("123", 2), "1…");
    }
}
