//! The stars that a game has earned, drawn large.

use super::{Column, Pen};
use crate::{
    engine::play::Stars,
    render::{Picture, Tone},
    tui::area::{centred, first_columns, row, short, skip_columns},
};

/// From this many free rows on, the stars are the larger ones.
const ROOMY: u16 = 22;

/// They come out one by one, each after a spark, as `progress` goes from 0 to 1.
pub fn draw_stars(column: &mut Column, stars: Stars, progress: f64) {
    let places = short(Stars::THREE.count());
    let most_width = (column.area.width + 1) / places;
    let most_height = if column.area.height >= ROOMY { 6 } else { 4 };
    let Some(size) = column
        .page
        .picture_size(Picture::Star, most_width, most_height)
    else {
        return column.centred_line(&stars.to_string(), Tone::Gold);
    };
    let pitch = (size.width + 2).min(most_width);
    let band = centred(
        column.take(size.height),
        pitch * (places - 1) + size.width,
        size.height,
    );
    column.gap();

    let shadow = if column.page.theme.is_ascii {
        Tone::Paper
    } else {
        Tone::Shaded
    };
    let shown = progress * stars.count() as f64;
    for index in 0..places {
        let place = first_columns(skip_columns(band, index * pitch), size.width);
        let middle = row(place, size.height / 2);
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
