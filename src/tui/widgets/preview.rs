//! Boards to look at and not to play.

use ratatui::layout::Rect;

use super::Page;
use crate::{
    engine::{
        puzzle::{Kind, Level, SolvedLevel},
        scene::Scene,
    },
    render::{self, Art, Overview, Tile, Window},
    tui::{
        area::{centred, cut_last_rows, first_columns, short},
        input::Target,
    },
};

/// A whole board, as large as fits.
pub fn preview(page: &mut Page, area: Rect, scene: &Scene) {
    let fits = |tile: &Tile| {
        let span = tile.span(scene.size());
        span.width <= area.width.into() && span.height <= area.height.into()
    };
    let Some(tile) = Tile::sizes_for(scene.level).into_iter().rfind(fits) else {
        return map(page, area, scene, None);
    };
    let span = tile.span(scene.size());
    // Flat cards go without their lips if the lowest ones would lose theirs.
    let has_spare_row = span.height < area.height.into();
    let art = if tile.is_flat() && !has_spare_row {
        Art::None
    } else {
        page.art()
    };
    let canvas = render::paint(scene, Window::whole(scene.size()), tile, art);
    let height = span.height + usize::from(tile.is_flat());
    page.canvas(centred(area, short(span.width), short(height)), &canvas);
}

/// A whole board at the foot of an area, or nothing if its cells would not fit.
pub fn glimpse(page: &mut Page, area: Rect, scene: &Scene) {
    let height = |tile: &Tile| tile.span(scene.size()).height + usize::from(tile.is_flat());
    let fits = |tile: &Tile| {
        tile.span(scene.size()).width <= area.width.into() && height(tile) <= area.height.into()
    };
    if let Some(tile) = Tile::sizes_for(scene.level).into_iter().rfind(fits) {
        let (_, foot) = cut_last_rows(area, short(height(&tile)));
        preview(page, foot, scene);
    }
}

/// A puzzle's small board with its solution.
pub fn sample(page: &mut Page, area: Rect, kind: Kind) {
    let solved = SolvedLevel::new(Level::preview(kind));
    preview(
        page,
        area,
        &Scene::opening(&solved.level).with_best(solved.solution()),
    );
}

/// A board with many cells to a character. As a minimap of a window it keeps to the left.
pub(super) fn map(page: &mut Page, area: Rect, scene: &Scene, window: Option<Window>) {
    let overview = Overview::new(scene.size(), area.width.into(), area.height.into());
    let width = short(overview.size.cols);
    let area = match window {
        Some(_) => first_columns(area, width),
        None => centred(area, width, short(overview.size.rows)),
    };
    page.canvas(area, &overview.paint(scene, window));
    page.targets(area, move |x, y| Target::Map(overview.cell(x, y)));
}
