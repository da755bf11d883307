//! A whole board, with its rows and columns numbered.

use super::{
    CellPicture, Drawing, Sprites,
    cell::CELL,
    element::{Element, text_width},
};
use crate::{
    engine::scene::Scene,
    grid::{Grid, Size},
    render::Tone,
};

/// Between the numbers and the cells, and after the cells.
const GAP: f64 = 8.0;

/// How every cell of a scene looks.
pub struct BoardPicture {
    pub cells: Grid<CellPicture>,
}

impl BoardPicture {
    /// With `has_room_for_values`, figures leave the middle of their cells free.
    pub fn new(scene: &Scene, has_room_for_values: bool) -> Self {
        let cell = |pos| CellPicture::new(scene, pos, has_room_for_values);
        Self {
            cells: Grid::from_fn(scene.size(), cell),
        }
    }

    /// Each cell is a group of the class `cell`, in reading order.
    pub fn draw(&self, sprites: &mut Sprites) -> Drawing {
        let size = self.cells.size();
        let font = number_size(size);
        let left = (text_width(&size.rows.to_string(), font) + 2.0 * GAP).round();
        let top = (font + GAP).round();
        let column_left = |col: usize| left + col as f64 * CELL;
        let row_top = |row: usize| top + row as f64 * CELL;
        let number = |x, y, index: usize| Element::text(x, y, font, &(index + 1).to_string());

        let mut drawing = Drawing::new(column_left(size.cols) + GAP, row_top(size.rows) + GAP);
        let columns =
            (0..size.cols).map(|col| number(column_left(col) + CELL / 2.0, top - GAP, col));
        let ruler = Element::new("g").set("class", "columns").fill(Tone::Dim);
        drawing.add(ruler.centred().holding(columns));
        let baseline = CELL / 2.0 + 0.35 * font;
        let rows = (0..size.rows).map(|row| number(left - GAP, row_top(row) + baseline, row));
        let ruler = Element::new("g").set("class", "rows").fill(Tone::Dim);
        drawing.add(ruler.right_aligned().holding(rows));

        for pos in size.positions() {
            let group = Element::group_at(column_left(pos.col), row_top(pos.row));
            let elements = self.cells[pos].elements(sprites);
            drawing.add(group.set("class", "cell").holding(elements));
        }
        drawing
    }
}

/// A large board will be shrunk, so its numbers start larger, as far as they fit over a column.
fn number_size(size: Size) -> f64 {
    let longer_side = size.rows.max(size.cols) as f64;
    let widest = text_width(&size.cols.to_string(), 1.0);
    (12.0 + longer_side)
        .clamp(15.0, 30.0)
        .min(0.85 * CELL / widest)
}
