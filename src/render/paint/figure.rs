//! What stands on a cell that has room for a drawing, with its caption under it.

use super::{Art, CellView, words};
use crate::{
    engine::scene::{Arrival, Mark},
    grid::Dir,
    render::{
        Canvas, Extent, Picture, PieceArt, Sprite, Tone, Weight, label,
        sprite::LEAST_MAGNIFIED_HEIGHT,
    },
};

/// From this height of card on, its number is in large print.
const LEAST_HEIGHT_FOR_LARGE_PRINT: usize = 8;
/// In [`Art::Still`], a higher token or figure would take too many bytes to redraw.
const MOST_STILL_TOKEN_HEIGHT: usize = 3;
const MOST_STILL_HEIGHT: usize = 4;
/// The token slides for this share of its arrival, and then only flashes.
const SLIDE: f64 = 0.4;

/// A drawing that fits a cell.
pub enum Figure {
    Blocks(Sprite),
    Letters(&'static str, Tone),
}

/// `None` if nothing stands on the cell, or its drawing would not fit.
pub fn choose(cell: CellView) -> Option<Figure> {
    let contents = cell.contents;
    if let Some(Mark::Plan(dir)) = contents.mark
        && contents.token.is_none()
    {
        return planned_move(cell, dir);
    }
    let piece = match contents.appearance.figure {
        Some(figure) if contents.appearance.keeps_figure => figure,
        figure => contents.token.or(figure)?,
    };
    // A route would be lost behind a row of drawings. Where it ends, the drawing says why.
    let is_passed_through = contents.has_lines() && contents.token.is_none();
    let appearance = &contents.appearance;
    if is_passed_through && appearance.keeps_figure && appearance.ending.is_none() {
        return None;
    }
    let is_token = contents.token == Some(piece);
    let is_spent = if is_token {
        contents
            .condition
            .is_some_and(|it| it.has_fallen && it.arrival.is_none())
    } else {
        contents.is_spent()
    };
    let room = room(cell)?;
    let art = PieceArt::of(piece);
    if cell.art == Art::Ascii {
        let letters = art.in_ascii(is_spent)?;
        let fits = letters.lines().count() <= room.height
            && letters.lines().all(|line| line.len() <= room.width);
        let ink = if contents.is_target || (contents.token.is_some() && !is_token) {
            Tone::Text
        } else if is_spent {
            Tone::Dim
        } else {
            art.ink
        };
        return fits.then_some(Figure::Letters(letters, ink));
    }

    let most_height = match cell.art {
        Art::Still if is_token || is_spent => MOST_STILL_TOKEN_HEIGHT,
        Art::Still if cell.is_numbered() => MOST_STILL_HEIGHT,
        _ => room.height,
    };
    let room = Extent {
        height: room.height.min(most_height),
        ..room
    };
    let drawings = art.in_blocks(is_spent);
    let sprite = if cell.is_numbered() && art.is_amount {
        by_weight(drawings, room, cell.tile.weight(contents.appearance.amount))?
    } else {
        Sprite::largest(drawings, room)?
    };
    let is_under_token = contents.token.is_some() && !is_token;
    let is_still_token = is_token && cell.art == Art::Still && cell.is_card();
    let is_in_one_colour = contents.is_target || is_under_token || is_still_token;
    Some(Figure::Blocks(if is_in_one_colour {
        sprite.tinted(Tone::Text)
    } else {
        sprite
    }))
}

/// A large arrow, unless lines need the room.
fn planned_move(cell: CellView, dir: Dir) -> Option<Figure> {
    if cell.contents.has_lines() || !cell.art.has_blocks() {
        return None;
    }
    let picture = match dir {
        Dir::Right => Picture::RightArrow,
        _ => Picture::DownArrow,
    };
    Sprite::largest(Sprite::of_picture(picture), room(cell)?).map(Figure::Blocks)
}

/// The room for a drawing on a cell, or `None` if the cell may have no drawing.
fn room(cell: CellView) -> Option<Extent> {
    let inner = cell.inner();
    if cell.art == Art::None || cell.is_among_values || !cell.tile.has_room_for_figures() {
        return None;
    }
    // On packed cards, letters would run into each other.
    let margins = if cell.tile.is_packed() && cell.contents.appearance.ending.is_some() {
        2
    } else {
        0
    };
    Some(Extent {
        width: inner.width - margins,
        height: inner.height - caption_rows(cell),
    })
}

/// A numbered card keeps these rows with a number or without, so that its figures match in size.
fn caption_rows(cell: CellView) -> usize {
    if has_large_caption(cell) {
        words::LARGE_ROWS
    } else {
        cell.inner().height - cell.tile.figure_rows()
    }
}

fn has_large_caption(cell: CellView) -> bool {
    let is_high = cell.inner().height >= LEAST_HEIGHT_FOR_LARGE_PRINT;
    cell.is_numbered() && cell.art == Art::All && is_high
}

/// Of the drawings that fit, a heavy number gets the largest, a medium one the next and a light one the
/// third. So size tells weight however little room there is.
fn by_weight(drawings: &[Sprite], room: Extent, weight: Weight) -> Option<Sprite> {
    let fits = |drawing: &&Sprite| drawing.width() <= room.width && drawing.height() <= room.height;
    let largest = drawings.iter().take_while(fits).count().checked_sub(1)?;
    let (smaller_by, fifths) = match weight {
        Weight::Light => (2, 3),
        Weight::Medium => (1, 4),
        Weight::Heavy => (0, 5),
    };
    let drawing = &drawings[largest.saturating_sub(smaller_by)];
    if drawing.height() < LEAST_MAGNIFIED_HEIGHT {
        return Some(drawing.clone());
    }
    let height = (room.height * fifths / 5).max(drawing.height());
    drawing.grown_to(Extent { height, ..room })
}

pub fn paint(canvas: &mut Canvas, cell: CellView, figure: &Figure) {
    let inner = cell.inner();
    let caption = label::caption(cell.contents, inner.width);
    let room = inner.height - caption_rows(cell);
    match figure {
        Figure::Blocks(sprite) => {
            let left = cell.centre(sprite.width());
            let top = cell.top + top_margin(cell, room - sprite.height());
            let back = match cell
                .contents
                .condition
                .and_then(|condition| condition.arrival)
            {
                Some(arrival) => still_to_slide(cell, arrival),
                None => Extent::default(),
            };
            sprite.draw(
                canvas,
                left.saturating_sub(back.width),
                top.saturating_sub(back.height),
            );
        }
        Figure::Letters(letters, ink) => {
            let width = letters.lines().map(str::len).max().unwrap_or(0);
            let top = cell.top + top_margin(cell, room - letters.lines().count());
            for (y, line) in (top..).zip(letters.lines()) {
                for (x, symbol) in (cell.centre(width)..).zip(line.chars()) {
                    canvas.put(x, y, symbol, *ink);
                }
            }
        }
    }

    let bottom = cell.top + inner.height - 1;
    if let Some(caption) = caption {
        let is_large = has_large_caption(cell)
            && words::print_large(canvas, cell, &caption, bottom - 2..bottom + 1);
        if !is_large {
            words::write(
                canvas,
                cell,
                &caption,
                bottom + 1 - caption_rows(cell).max(1),
            );
        }
    }
    if let Some(token) = cell
        .contents
        .token
        .filter(|_| cell.contents.appearance.keeps_figure)
    {
        canvas.put(cell.left, cell.top, PieceArt::of(token).glyph, Tone::Text);
    }
    if words::brackets(cell.contents).is_some() {
        words::paint_sides(canvas, cell);
    } else if cell.contents.is_target {
        canvas.put(cell.left, cell.middle_y(), '›', Tone::Text);
        canvas.put(
            cell.left + inner.width - 1,
            cell.middle_y(),
            '‹',
            Tone::Text,
        );
    }
}

/// The rows above a figure. An odd row goes above it if there is a number below, to keep the two close.
fn top_margin(cell: CellView, spare_rows: usize) -> usize {
    if cell.is_numbered() {
        spare_rows.div_ceil(2)
    } else {
        spare_rows / 2
    }
}

/// How far left of its place, or above it, an arriving token still is. Going left or up it would be
/// painted over by the cell that it leaves, so it does not slide then.
fn still_to_slide(cell: CellView, arrival: Arrival) -> Extent {
    let share = (1.0 - arrival.progress / SLIDE).max(0.0) / 2.0;
    let distance =
        |length: usize, change: isize| (length as f64 * change.max(0) as f64 * share) as usize;
    Extent {
        width: distance(cell.tile.width, arrival.dir.col_change()),
        height: distance(cell.tile.height, arrival.dir.row_change()),
    }
}
