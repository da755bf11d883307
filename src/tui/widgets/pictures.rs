//! Things to look at and not to play: small boards, and the stars that a game has earned.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Flex, Layout, Rect,
};

use super::{Column, Page, Pen, short};
use crate::{
    engine::{
        play::Stars,
        puzzle::{Kind, Level, SolvedLevel},
        scene::Scene,
    },
    render::{self, Art, Overview, Picture, Tile, Tone, Window},
    tui::input::Target,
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
    let mut place = area.centered(Length(short(span.width)), Length(short(height)));
    // An odd spare row goes below the board, where words may follow.
    place.y = area.y + (area.height - place.height) / 2;
    page.canvas(place, &canvas);
}

/// A whole board at the foot of an area, or nothing if its cells would not fit.
pub fn glimpse(page: &mut Page, area: Rect, scene: &Scene) {
    let height = |tile: &Tile| tile.span(scene.size()).height + usize::from(tile.is_flat());
    let fits = |tile: &Tile| {
        tile.span(scene.size()).width <= area.width.into() && height(tile) <= area.height.into()
    };
    if let Some(tile) = Tile::sizes_for(scene.level).into_iter().rfind(fits) {
        let [_, foot] = Layout::vertical([Fill(1), Length(short(height(&tile)))]).areas(area);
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
        Some(_) => Rect { width, ..area },
        None => area.centered(Length(width), Length(short(overview.size.rows))),
    };
    page.canvas(area, &overview.paint(scene, window));
    page.targets(area, move |x, y| Target::Map(overview.cell(x, y)));
}

/// From this many free rows on, the stars are the larger ones.
const ROWS_FOR_LARGER_STARS: u16 = 22;

/// They come out one by one, each after a spark, as `progress` goes from 0 to 1.
pub fn draw_stars(column: &mut Column, stars: Stars, progress: f64) {
    let most_width = (column.area.width + 1) / short(Stars::THREE.count());
    let most_height = if column.area.height >= ROWS_FOR_LARGER_STARS {
        6
    } else {
        4
    };
    let Some(size) = column
        .page
        .picture_size(Picture::Star, most_width, most_height)
    else {
        return column.centred_line(&stars.to_string(), Tone::Gold);
    };
    let pitch = (size.width + 2).min(most_width);
    let places = Layout::horizontal([size.width; 3])
        .spacing(pitch.saturating_sub(size.width))
        .flex(Flex::Center)
        .split(column.take(size.height));
    column.gap();

    let shadow = if column.page.theme.is_ascii {
        Tone::Paper
    } else {
        Tone::Shaded
    };
    let shown = progress * stars.count() as f64;
    for (index, &place) in (0..).zip(places.iter()) {
        let middle = place.centered_vertically(Length(1));
        let age = shown - f64::from(index);
        if age >= 1.0 {
            column.page.picture(place, Picture::Star);
        } else if age > 0.0 {
            column.page.picture(place, Picture::Spark);
        } else {
            column.page.silhouette(place, Picture::Star);
            column
                .page
                .write_centred(middle, "☆", Pen::from(Tone::Dim).on(shadow));
        }
    }
}
