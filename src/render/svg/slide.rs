//! One step of a demo as a 16:9 slide.

use unicode_width::UnicodeWidthStr;

use super::{
    BoardPicture, Drawing, Legend, Sprites,
    element::{Area, Element, MONOSPACE, MONOSPACE_LETTER, SANS_LETTER, text_width},
    picture::lines_within,
    structures,
};
use crate::{
    engine::{
        puzzle::Reading,
        teach::{CodeLine, Demo, Frame},
    },
    format::words::grouped,
    render::{Tone, heading},
};

const WIDTH: f64 = 1280.0;
const HEIGHT: f64 = 720.0;
const MARGIN: f64 = 48.0;
const GAP: f64 = 14.0;
const BOARD: Area = Area {
    left: MARGIN,
    top: 104.0,
    width: 660.0,
    height: 468.0,
};
/// For the pseudocode, the counters and the structure.
const PANEL: Area = Area {
    left: 740.0,
    top: BOARD.top,
    width: WIDTH - 740.0 - MARGIN,
    height: 494.0,
};
const WORDS: Area = Area {
    left: MARGIN,
    top: 610.0,
    width: WIDTH - 2.0 * MARGIN,
    height: 88.0,
};
/// A small board is magnified no more than this.
const MOST_BOARD_SCALE: f64 = 1.9;
/// This leaves room for the verdict beside it, even in a wide font.
const SUBTITLE_LETTERS: usize = 56;
const CODE_FONT: f64 = 18.0;
/// Longer pseudocode gets a smaller font, to leave room for a tree under it.
const MOST_CODE_HEIGHT: f64 = 250.0;
const CODE_LINE_SPACING: f64 = 1.36;
const COUNTER_FONT: f64 = 17.0;
/// The first at which a sentence fits is used.
const SENTENCE_FONTS: [f64; 6] = [26.0, 23.0, 20.5, 18.0, 15.5, 13.5];

/// The slide of step `index`, which is at most the demo's last.
pub fn slide(demo: &Demo, index: usize) -> String {
    let frame = demo.frame(index);
    let mut sprites = Sprites::default();
    let mut slide = Drawing::new(WIDTH, HEIGHT);
    draw_heading(&mut slide, demo, index);
    draw_board(&mut slide, demo, &frame, &mut sprites);
    draw_panel(&mut slide, demo, &frame);
    draw_words(&mut slide, &frame);

    let done = WIDTH * index as f64 / demo.last.max(1) as f64;
    slide.add(Element::rect(0.0, HEIGHT - 6.0, WIDTH, 6.0).fill(Tone::Shaded));
    slide.add(Element::rect(0.0, HEIGHT - 6.0, done, 6.0).fill(Tone::Accent));
    slide.document(&sprites)
}

fn draw_heading(slide: &mut Drawing, demo: &Demo, index: usize) {
    slide.add(Element::text(MARGIN, 56.0, 32.0, &heading::title(demo)).bold());
    for title in lines_within(&demo.solved.level.title, SUBTITLE_LETTERS, 1) {
        slide.add(Element::text(MARGIN, 86.0, 18.0, &title).fill(Tone::Dim));
    }

    let right = WIDTH - MARGIN;
    let place = format!(
        "Step {} of {}",
        grouped(index as u64),
        grouped(demo.last as u64)
    );
    slide.add(Element::text(right, 56.0, 22.0, &place).right_aligned());
    let remark = match heading::verdict(demo) {
        Some(verdict) if index == demo.last => Element::text(right, 86.0, 20.0, verdict)
            .bold()
            .fill(Tone::Bad),
        _ => Element::text(right, 86.0, 18.0, demo.phase(index)).fill(Tone::Accent),
    };
    slide.add(remark.right_aligned());
}

/// The board has the same place at every step, so that a row of slides does not jump.
fn draw_board(slide: &mut Drawing, demo: &Demo, frame: &Frame, sprites: &mut Sprites) {
    let picture = BoardPicture::new(&frame.scene(&demo.solved), heading::has_table(demo));
    let board = picture.draw(sprites);
    let scale = board.scale_to_fill(BOARD).min(MOST_BOARD_SCALE);
    let board = board.scaled(scale);
    let left = BOARD.left + (BOARD.width - board.width) / 2.0;
    let top = BOARD.top + (BOARD.height - board.height) / 2.0;
    slide.place(board, left, top);

    let legend = Legend::of(&picture).draw(demo.solved.kind().profile());
    let scale = (BOARD.width / legend.width).min(1.0);
    let legend = legend.scaled(scale);
    let left = BOARD.left + (BOARD.width - legend.width) / 2.0;
    slide.place(legend, left, BOARD.bottom() + 2.0);
}

fn draw_panel(slide: &mut Drawing, demo: &Demo, frame: &Frame) {
    let mut room = PANEL;
    if frame.step.structure.is_some() {
        room.height = WORDS.bottom() - room.top;
    }
    let code = pseudocode(demo.method.pseudocode, frame.step.line);
    for part in [code, counters(&frame.step.counters)] {
        let taken = part.height + GAP;
        slide.place(part, room.left, room.top);
        room.top += taken;
        room.height -= taken;
    }
    let mut rest = structures(&frame.step);
    if rest.elements.is_empty() {
        let is_last = frame.answer.is_some();
        rest = paragraph(if is_last {
            demo.method.reason()
        } else {
            demo.method.idea()
        });
    } else {
        let group = Element::new("g").set("class", "structure");
        rest.elements = vec![group.holding(rest.elements)];
    }
    let scale = rest.scale_to_fill(room).min(1.25);
    slide.place(rest.scaled(scale), room.left, room.top);
}

/// A part of the method's lesson, for the room that no structure takes.
fn paragraph(text: &str) -> Drawing {
    let font = 19.0;
    let letters = PANEL.width / (font * SANS_LETTER);
    let mut drawing = Drawing::new(PANEL.width, 0.0);
    for line in textwrap::wrap(text, letters as usize) {
        drawing.height += 1.45 * font;
        drawing.add(Element::text(4.0, drawing.height, font, &line).fill(Tone::Dim));
    }
    drawing
}

fn pseudocode(lines: &[&str], live: Option<CodeLine>) -> Drawing {
    let indent = 30.0;
    let padding = 10.0;
    let longest = lines.iter().map(|line| line.width()).max().unwrap_or(1);
    let fitting = (PANEL.width - indent - padding) / (longest as f64 * MONOSPACE_LETTER);
    let fitting_height = MOST_CODE_HEIGHT / (lines.len() as f64 * CODE_LINE_SPACING);
    let font = CODE_FONT.min(fitting).min(fitting_height);
    let row = CODE_LINE_SPACING * font;

    let mut code = Drawing::new(PANEL.width, lines.len() as f64 * row + 2.0 * padding);
    let card = Element::rect(0.0, 0.0, code.width, code.height).rounded(12.0);
    code.add(card.fill(Tone::Card).stroke(Tone::Shaded, 1.0));
    for (index, line) in lines.iter().enumerate() {
        let top = padding + index as f64 * row;
        let text = Element::text(indent, top + font, font, line)
            .set("font-family", MONOSPACE)
            .set("xml:space", "preserve");
        if live == Some(CodeLine(index)) {
            let band = Element::rect(6.0, top, code.width - 12.0, row).rounded(6.0);
            code.add(band.fill(Tone::Current));
            code.add(Element::path(format!(
                "M13 {:.1}l10 6l-10 6z",
                top + row / 2.0 - 6.0
            )));
            code.add(text.set("class", "live").bold());
        } else {
            code.add(text.fill(Tone::Dim));
        }
    }
    code
}

/// A plate for each, in as many rows as they need.
fn counters(readings: &[Reading]) -> Drawing {
    let height = 30.0;
    let mut plates = Drawing::new(PANEL.width, height);
    let mut left = 0.0;
    for reading in readings {
        let words = format!("{} {}", reading.name, reading.value);
        let width = text_width(&words, COUNTER_FONT) + 22.0;
        if left > 0.0 && left + width > PANEL.width {
            left = 0.0;
            plates.height += height + 6.0;
        }
        let top = plates.height - height;
        let plate = Element::rect(left, top, width, height).rounded(height / 2.0);
        plates.add(plate.fill(Tone::Chosen));
        let text = Element::text(left + width / 2.0, top + 21.0, COUNTER_FONT, &words);
        plates.add(text.bold().centred());
        left += width + 8.0;
    }
    plates
}

/// The step in words, after the answer if it is the last. A structure takes the room to their right.
fn draw_words(slide: &mut Drawing, frame: &Frame) {
    let mut area = WORDS;
    if frame.step.structure.is_some() {
        area.width = BOARD.width;
    }
    let card = area.rect().rounded(12.0).fill(Tone::Card);
    slide.add(card.stroke(Tone::Shaded, 1.0));
    let middle = WORDS.top + WORDS.height / 2.0;
    let mut left = WORDS.left + 24.0;
    if let Some(answer) = frame.answer {
        let words = format!("Answer {answer}");
        let width = text_width(&words, 26.0) + 44.0;
        let plate = Element::rect(left - 8.0, middle - 26.0, width, 52.0).rounded(10.0);
        slide.add(plate.fill(Tone::Current));
        let text = Element::text(left - 8.0 + width / 2.0, middle + 9.0, 26.0, &words);
        slide.add(text.bold().centred());
        left += width + GAP;
    }

    let width = area.right() - 20.0 - left;
    let wrap = |font: f64| {
        let letters = width / (font * SANS_LETTER);
        textwrap::wrap(&frame.step.sentence, letters as usize)
    };
    let fits = |&font: &f64| wrap(font).len() as f64 * 1.25 * font <= WORDS.height - 10.0;
    let font = SENTENCE_FONTS.into_iter().find(fits).unwrap_or(12.0);
    let lines = wrap(font);
    let row = 1.25 * font;
    let top = middle - lines.len() as f64 * row / 2.0;
    for (index, line) in lines.iter().enumerate() {
        let baseline = top + index as f64 * row + 0.96 * font;
        slide.add(Element::text(left, baseline, font, line));
    }
}
