//! The player's trail, the rival's and the best route. Each has a shape of its own as well as a colour.

use std::ops::Range;

use super::{Art, CellView, ground::ground_art};
use crate::{
    engine::{puzzle::Side, scene::Stroke},
    grid::Dir,
    render::{Canvas, Tone, label::arrow},
};

/// From this height of cell on, a trail is a broad band.
const LEAST_HEIGHT_FOR_BANDS: usize = 3;

/// How one kind of line is drawn.
struct LineStyle {
    /// The middle of a cell, indexed by a bit for each arm in the order of [`Dir`].
    junctions: &'static str,
    across: char,
    down: char,
    ink: Tone,
    /// Its colour where it is broad.
    band: Option<Tone>,
}

const BEST: LineStyle = LineStyle {
    junctions: " ╺╻┏╸━┓┳╹┗┃┣┛┻┫╋",
    across: '━',
    down: '┃',
    ink: Tone::Best,
    band: None,
};
const TRAIL: LineStyle = LineStyle {
    junctions: " ═║╔══╗╦║╚║╠╝╩╣╬",
    across: '═',
    down: '║',
    ink: Tone::Trail,
    band: Some(Tone::Band),
};
const RIVALS_TRAIL: LineStyle = LineStyle {
    junctions: " ┅┇•┅┅••┇•┇•••••",
    across: '┅',
    down: '┇',
    ink: Tone::Rival,
    band: Some(Tone::RivalBand),
};

/// Under the best route, where the player has taken it.
const CROWNED: LineStyle = LineStyle {
    band: Some(Tone::Route),
    ..BEST
};
const PROPOSED: LineStyle = LineStyle {
    junctions: " ╌╎╭╌╌╮┬╎╰╎├╯┴┤┼",
    across: '╌',
    down: '╎',
    ink: Tone::Text,
    band: Some(Tone::Current),
};

/// Some columns of some rows.
struct Patch {
    columns: Range<usize>,
    rows: Range<usize>,
}

/// Lines must not cover a figure, so on a cell with one they are drawn only in the gaps between cards.
pub fn paint(canvas: &mut Canvas, cell: CellView, has_figure: bool) {
    if cell.is_numbered() && cell.is_card() {
        return paint_bridges(canvas, cell);
    }
    let contents = cell.contents;
    let is_filled = contents.token.is_some() && !cell.is_among_values && cell.art != Art::None;
    let pen = LinePen {
        cell,
        stays_outside: has_figure || is_filled,
    };
    for (side, style) in [(Side::Hero, &TRAIL), (Side::Rival, &RIVALS_TRAIL)] {
        pen.draw(
            canvas,
            contents.walked.map(|mover| mover == Some(side)),
            style,
        );
    }
    let is_crowned = |dir: usize| {
        !cell.is_card()
            && contents.walked[dir].is_some()
            && contents.arms[dir] == Some(Stroke::Best)
    };
    pen.draw(canvas, std::array::from_fn(is_crowned), &CROWNED);
    for (stroke, style) in [(Stroke::Best, &BEST), (Stroke::Proposed, &PROPOSED)] {
        pen.draw(canvas, contents.arms.map(|arm| arm == Some(stroke)), style);
    }
}

/// Draws lines from the middle of one cell to its sides.
#[derive(Clone, Copy)]
struct LinePen<'a> {
    cell: CellView<'a>,
    stays_outside: bool,
}

impl LinePen<'_> {
    fn draw(self, canvas: &mut Canvas, arms: [bool; 4], style: &LineStyle) {
        let mut junction = 0;
        for &dir in Dir::ALL {
            if arms[dir as usize] {
                junction |= 1 << dir as usize;
                let is_across = dir.row_change() == 0;
                let symbol = if is_across { style.across } else { style.down };
                self.stroke(canvas, self.arm(dir), symbol, style);
            }
        }
        if junction > 0
            && let Some(symbol) = style.junctions.chars().nth(junction)
        {
            let x = self.cell.middle_x();
            let y = self.cell.middle_y();
            let middle = Patch {
                columns: x..x + 1,
                rows: y..y + 1,
            };
            self.stroke(canvas, middle, symbol, style);
        }
    }

    /// A cell draws the gaps to its right and below it.
    fn arm(self, dir: Dir) -> Patch {
        let CellView {
            left, top, tile, ..
        } = self.cell;
        let x = self.cell.middle_x();
        let y = self.cell.middle_y();
        let columns = match dir {
            Dir::Right => x + 1..left + tile.width,
            Dir::Left => left..x,
            Dir::Up | Dir::Down => x..x + 1,
        };
        let rows = match dir {
            Dir::Down => y + 1..top + tile.height,
            Dir::Up => top..y,
            Dir::Left | Dir::Right => y..y + 1,
        };
        Patch { columns, rows }
    }

    fn stroke(self, canvas: &mut Canvas, patch: Patch, symbol: char, style: &LineStyle) {
        let cell = self.cell;
        let inner = cell.inner();
        let is_broad = inner.height >= LEAST_HEIGHT_FOR_BANDS && !cell.is_among_values;
        let band = style.band.filter(|_| is_broad);
        for y in patch.rows {
            for x in patch.columns.clone() {
                let is_inside = x < cell.left + inner.width && y < cell.top + inner.height;
                if is_inside && self.stays_outside {
                    continue;
                }
                // The line is drawn on its band too, since a terminal without colours shows only the line.
                canvas.put(x, y, symbol, band.unwrap_or(style.ink));
                if let Some(band) = band {
                    self.broaden(canvas, x, y, band);
                }
            }
        }
    }

    /// A character is half as wide as it is high, so an upright band takes more than one.
    fn broaden(self, canvas: &mut Canvas, x: usize, y: usize, band: Tone) {
        let width = if x == self.cell.middle_x() { 2 } else { 1 };
        for x in x..x + width {
            if let Some(dot) = canvas.dot_mut(x, y) {
                dot.band = Some(band);
            }
        }
    }
}

/// A line through a number would read as its minus sign. So such cards are filled, and joined by a
/// bridge over the gap to the right or below.
fn paint_bridges(canvas: &mut Canvas, cell: CellView) {
    // Between drawings, a terminal without colours would show the route only by its small arrows.
    if cell.tile.is_packed() && cell.contents.is_on_best() {
        for x in cell.left..cell.left + cell.tile.width {
            canvas.set_ground(x, cell.top + cell.tile.height - 1, Tone::Route);
        }
    }
    let walked = ground_art(cell.contents).walked;
    for &dir in Dir::FORWARD {
        let is_across = dir == Dir::Right;
        let (symbol, tone) = match cell.contents.arms[dir as usize] {
            Some(Stroke::Best) => (arrow(dir), Tone::Route),
            // In ASCII, these arrows would be those of the best route.
            Some(Stroke::Trail) if cell.art == Art::Ascii => (':', walked),
            Some(Stroke::Trail) if is_across => ('→', walked),
            Some(Stroke::Trail) => ('↓', walked),
            Some(Stroke::Proposed) | None => continue,
        };
        let Patch { columns, rows } = bridge(cell, dir);
        let middle = columns.start + (columns.len() - 1) / 2;
        for x in columns {
            canvas.set_ground(x, rows.start, tone);
            canvas.put(x, rows.start, ' ', Tone::Text);
            if is_across && cell.tile.is_flat() && cell.has_lip() {
                canvas.put(x, rows.end, '▀', tone);
            }
        }
        let ink = if tone == Tone::Route {
            Tone::Text
        } else {
            Tone::Trail
        };
        canvas.put(middle, rows.start, symbol, ink);
    }
}

fn bridge(cell: CellView, dir: Dir) -> Patch {
    let inner = cell.inner();
    // A packed card has no gaps, so its way on is shown beside its number.
    if cell.tile.is_packed() {
        let is_fork = cell.contents.arms[Dir::Right as usize].is_some() && dir == Dir::Down;
        let x = cell.left + if is_fork { 0 } else { inner.width - 1 };
        let y = cell.top + inner.height - 1;
        return Patch {
            columns: x..x + 1,
            rows: y..y + 1,
        };
    }
    if dir == Dir::Right {
        return Patch {
            columns: cell.left + inner.width..cell.left + cell.tile.width,
            rows: cell.middle_y()..cell.middle_y() + 1,
        };
    }
    let width = if cell.tile.is_flat() { inner.width } else { 3 };
    let left = cell.centre(width);
    let gap = cell.top + inner.height;
    Patch {
        columns: left..left + width,
        rows: gap..gap + 1,
    }
}
