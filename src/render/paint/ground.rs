//! The colour of a cell, which says the most important thing about it.

use super::{Art, CellView};
use crate::{
    engine::scene::{CellContents, Mark, Relief},
    grid::Dir,
    render::{
        Canvas, Extent, PieceArt, Tone,
        pieces::{cliff_tone, ground_of},
    },
};

/// From this height on, a card has room for a figure.
const LARGE_CARD: usize = 3;
const HUGE_FLOOR_CELL: usize = 6;
/// How often a falling token blinks.
const BLINKS: f64 = 3.0;
/// By grade. A character is twice as high as it is wide, so both kinds are equally thick.
const CLIFFS_ACROSS: [char; 4] = ['▁', '▂', '▃', '▄'];
const UPRIGHT_CLIFFS: [char; 4] = ['▎', '▌', '▊', '█'];
/// These are none of the characters that routes are drawn in.
const ASCII_CLIFFS: [char; 4] = ['.', ':', '%', 'M'];

pub fn paint(canvas: &mut Canvas, cell: CellView, has_figure: bool) {
    let tone = tone(cell, has_figure);
    let Extent { width, height } = cell.inner();
    // Cells that touch are chequered so that they can be counted, unless their shade is their height.
    let is_plain = cell.contents.relief.is_some() || (cell.contents.token.is_some() && !has_figure);
    let is_chequered = cell.tile.is_gapless() && !is_plain;
    for x in cell.left..cell.left + width {
        for y in cell.top..cell.top + height {
            canvas.set_ground(x, y, tone);
            if let Some(dot) = canvas.dot_mut(x, y) {
                dot.is_alternate = is_chequered && cell.is_odd;
            }
        }
        if cell.has_lip() {
            canvas.put(x, cell.top + height, '▀', tone);
        }
    }
    if let Some(relief) = cell.contents.relief {
        paint_cliffs(canvas, cell, relief);
    } else if !has_figure {
        paint_texture(canvas, cell);
    }
}

/// The colour of a mark that makes its cell stand out.
pub fn highlight(contents: &CellContents) -> Option<Tone> {
    match contents.mark? {
        Mark::Current | Mark::Chosen | Mark::Advice(_) | Mark::Look => Some(Tone::Current),
        Mark::Read | Mark::Changed => Some(Tone::Read),
        Mark::Waiting => Some(Tone::Waiting),
        Mark::Mistake(_) => Some(Tone::Alarm),
        Mark::Plan(_) | Mark::Lost => None,
    }
}

pub fn tone(cell: CellView, has_figure: bool) -> Tone {
    if !cell.is_card() {
        return floor_tone(cell, has_figure);
    }
    // A figure would be lost on a ground that is very bright, or reversed.
    match card_tone(cell) {
        Tone::Route if cell.inner().height >= LARGE_CARD => Tone::RouteCard,
        Tone::Hero if has_figure => Tone::HeroCard,
        Tone::Target if has_figure => Tone::TargetCard,
        tone => tone,
    }
}

/// On a floor, white and black are what the player must read, so every tint keeps them apart.
fn floor_tone(cell: CellView, has_figure: bool) -> Tone {
    let contents = cell.contents;
    if contents.token.is_some() && !has_figure && !cell.is_among_values {
        return token_tone(contents);
    }
    if contents.mark == Some(Mark::Chosen) {
        return Tone::Current;
    }
    // Tinting a huge cell would make each step send many bytes.
    let follows_token = cell.art != Art::Still || cell.inner().height < HUGE_FLOOR_CELL;
    let is_walked = follows_token && (contents.is_walked() || contents.token.is_some());
    // In a cell of one row, a value leaves no room for a line that goes up or down.
    let is_route_hidden = cell.tile.height == 1 && contents.is_on_best();
    match ground_art(contents).ground() {
        _ if cell.is_among_values && !is_route_hidden => ground_of(contents),
        Tone::White if contents.is_on_best() => Tone::BestWhite,
        Tone::Black if contents.is_on_best() => Tone::BestBlack,
        Tone::White if contents.is_in_reach => Tone::LitWhite,
        Tone::White if is_walked => Tone::WalkedWhite,
        Tone::Black if is_walked => Tone::WalkedBlack,
        _ => ground_of(contents),
    }
}

fn card_tone(cell: CellView) -> Tone {
    let contents = cell.contents;
    // Filling a large card would make each step send many bytes.
    let follows_token = cell.art != Art::Still || cell.inner().height < LARGE_CARD;
    if let Some(tone) = highlight(contents) {
        tone
    } else if contents.is_target {
        Tone::Target
    } else if contents.token.is_some() && follows_token {
        token_tone(contents)
    } else if cell.is_numbered() && contents.is_on_best() {
        Tone::Route
    } else if cell.is_numbered() && contents.is_walked() && follows_token {
        ground_art(contents).walked
    } else if contents.is_in_reach {
        Tone::LitCard
    } else if contents.is_in_region && contents.appearance.figure.is_none() {
        Tone::Region
    } else {
        ground_art(contents).weighted_ground(cell.tile.weight(contents.appearance.amount))
    }
}

pub fn ground_art(contents: &CellContents) -> &'static PieceArt {
    PieceArt::of(contents.appearance.ground)
}

/// The token flashes as it gains or pays, and blinks as it falls.
fn token_tone(contents: &CellContents) -> Tone {
    let own = contents
        .token
        .map_or(Tone::Hero, |token| PieceArt::of(token).ground());
    let Some(condition) = contents.condition else {
        return own;
    };
    match condition.arrival {
        Some(arrival) if condition.has_fallen => {
            let is_lit = (arrival.progress * BLINKS).fract() < 0.5;
            if is_lit { Tone::Alarm } else { own }
        }
        None if condition.has_fallen => Tone::Alarm,
        Some(_) => ground_art(contents).flash.unwrap_or(own),
        None => own,
    }
}

/// A cell draws the cliffs to its left and below it, since block characters grow from those sides.
fn paint_cliffs(canvas: &mut Canvas, cell: CellView, relief: Relief) {
    let (across, upright) = match cell.art {
        Art::Ascii => (ASCII_CLIFFS, ASCII_CLIFFS),
        _ => (CLIFFS_ACROSS, UPRIGHT_CLIFFS),
    };
    let Extent { width, height } = cell.inner();
    if let Some(grade) = relief.cliffs[Dir::Down as usize] {
        for x in cell.left..cell.left + width {
            canvas.put(x, cell.top + height - 1, across[grade], cliff_tone(grade));
        }
    }
    if let Some(grade) = relief.cliffs[Dir::Left as usize] {
        for y in cell.top..cell.top + height {
            canvas.put(cell.left, y, upright[grade], cliff_tone(grade));
        }
    }
}

/// Shapes that tell bare cells apart without colour.
fn paint_texture(canvas: &mut Canvas, cell: CellView) {
    let contents = cell.contents;
    let is_bare = contents.appearance.figure.is_none()
        && contents.appearance.text.is_empty()
        && contents.token.is_none()
        && contents.value.is_none()
        && (cell.is_numbered() || !contents.has_lines());
    if !is_bare {
        return;
    }
    let art = ground_art(contents);
    let is_black = art.ground() == Tone::Black;
    if is_black && cell.inner().height > 1 {
        paint_outline(canvas, cell);
    } else if is_black {
        canvas.put(cell.middle_x(), cell.top, art.glyph, Tone::Seam);
    } else if contents.is_in_reach {
        canvas.put(cell.middle_x(), cell.middle_y(), '∘', Tone::Faint);
    } else if cell.tile.height > 1 {
        canvas.put(cell.middle_x(), cell.middle_y(), art.glyph, Tone::Faint);
    }
}

/// Each black cell is a block of its own, so that the thickness of a wall can be counted.
fn paint_outline(canvas: &mut Canvas, cell: CellView) {
    let right = cell.left + cell.inner().width - 1;
    let bottom = cell.top + cell.inner().height - 1;
    for x in cell.left..right {
        canvas.put(x, cell.top, '─', Tone::Seam);
        canvas.put(x, bottom, '─', Tone::Seam);
    }
    for y in cell.top..bottom {
        canvas.put(cell.left, y, '│', Tone::Seam);
        canvas.put(right, y, '│', Tone::Seam);
    }
    canvas.put(cell.left, cell.top, '╭', Tone::Seam);
    canvas.put(right, cell.top, '╮', Tone::Seam);
    canvas.put(cell.left, bottom, '╰', Tone::Seam);
    canvas.put(right, bottom, '╯', Tone::Seam);
}
