//! A whole board, with its rows and columns numbered.

use super::{
    CellPicture, Drawing, Sprites,
    cell::CELL,
    element::{Element, PartedText, text_width},
};
use crate::{
    engine::scene::Scene,
    grid::{Grid, Pos, Size},
    render::Tone,
};

/// Between the numbers and the cells, and after the cells.
const GAP: f64 = 8.0;
/// Up to this many cells, each is a group of its own, which people can edit and a page can redraw.
const MOST_SEPARATE_CELLS: usize = 2_500;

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

    pub fn draw(&self, sprites: &mut Sprites) -> Drawing {
        let layout = BoardLayout::new(self.cells.size());
        let mut drawing = layout.rulers();
        for row in 0..layout.size.rows {
            let cell = |pos| self.cells[pos].clone();
            drawing.elements.extend(layout.row(row, cell, sprites));
        }
        drawing
    }
}

/// Where the cells of a board and the numbers beside them go.
#[derive(Clone, Copy)]
pub struct BoardLayout {
    size: Size,
    /// The font size of the numbers.
    font: f64,
    /// The corner of the first cell.
    left: f64,
    top: f64,
}

impl BoardLayout {
    pub fn new(size: Size) -> Self {
        let font = number_size(size);
        Self {
            size,
            font,
            left: (text_width(&size.rows.to_string(), font) + 2.0 * GAP).round(),
            top: (font + GAP).round(),
        }
    }

    fn column_left(self, col: usize) -> f64 {
        self.left + col as f64 * CELL
    }

    fn row_top(self, row: usize) -> f64 {
        self.top + row as f64 * CELL
    }

    /// The numbers of the rows and columns, in a drawing as large as the whole board.
    pub fn rulers(self) -> Drawing {
        let Size { rows, cols } = self.size;
        let number = |x, y, index: usize| Element::text(x, y, self.font, &(index + 1).to_string());
        let mut drawing = Drawing::new(self.column_left(cols) + GAP, self.row_top(rows) + GAP);

        let above = |col| number(self.column_left(col) + CELL / 2.0, self.top - GAP, col);
        let ruler = Element::new("g").set("class", "columns").fill(Tone::Dim);
        drawing.add(ruler.centred().holding((0..cols).map(above)));

        let baseline = CELL / 2.0 + 0.35 * self.font;
        let beside = |row| number(self.left - GAP, self.row_top(row) + baseline, row);
        let ruler = Element::new("g").set("class", "rows").fill(Tone::Dim);
        drawing.add(ruler.right_aligned().holding((0..rows).map(beside)));
        drawing
    }

    /// The cells of one row. On a small board, each is a group of the class `cell`.
    pub fn row(
        self,
        row: usize,
        cell: impl Fn(Pos) -> CellPicture,
        sprites: &mut Sprites,
    ) -> Vec<Element> {
        if self.size.cells() > MOST_SEPARATE_CELLS {
            return vec![self.compact_row(row, cell, sprites)];
        }
        let mut groups = Vec::new();
        for col in 0..self.size.cols {
            let group = Element::group_at(self.column_left(col), self.row_top(row));
            let elements = cell(Pos::new(row, col)).elements(sprites);
            groups.push(group.set("class", "cell").holding(elements));
        }
        groups
    }

    /// Cells differ mostly in their numbers. So they reuse their shapes, and the texts follow in one
    /// group for each style. No shape lies over a text, so the look is the same.
    fn compact_row(
        self,
        row: usize,
        cell: impl Fn(Pos) -> CellPicture,
        sprites: &mut Sprites,
    ) -> Element {
        let mut cells = Vec::new();
        let mut texts = TextsByStyle::default();
        for col in 0..self.size.cols {
            let left = self.column_left(col);
            let mut shapes = Vec::new();
            for element in cell(Pos::new(row, col)).elements(sprites) {
                match element.into_parted_text(left) {
                    Ok(text) => texts.add(text),
                    Err(shape) => shapes.push(shape),
                }
            }
            cells.push(sprites.reuse(shapes).length("x", left));
        }
        let group = Element::group_at(0.0, self.row_top(row));
        group.holding(cells).holding(texts.into_groups())
    }
}

/// Each style, with the words that have it. A row has only a few styles.
#[derive(Default)]
struct TextsByStyle(Vec<(Element, Vec<Element>)>);

impl TextsByStyle {
    fn add(&mut self, text: PartedText) {
        match self.0.iter_mut().find(|(style, _)| *style == text.style) {
            Some((_, words)) => words.push(text.words),
            None => self.0.push((text.style, vec![text.words])),
        }
    }

    fn into_groups(self) -> impl Iterator<Item = Element> {
        let styles = self.0.into_iter();
        styles.map(|(style, words)| style.holding(words))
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
