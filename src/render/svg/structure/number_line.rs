//! A binary search as a number line, on which the part that holds the answer shrinks.

use super::{FONT, LINE, WIDTH, named, note};
use crate::{
    algorithms::binary_search::Interval,
    engine::{
        puzzle::Strength,
        teach::{NumberLine, TestedGuess},
    },
    render::{
        Tone,
        svg::{
            Drawing,
            element::{Element, Point, text_width},
        },
    },
};

/// The view closes in as older guesses leave it, so that the range stays easy to see.
const MOST_GUESSES_SHOWN: usize = 4;
const MARGIN: f64 = 8.0;
const AXIS: f64 = (MOST_GUESSES_SHOWN as f64 + 3.0) * LINE;
/// Up to this many numbers, each has a tick.
const MOST_TICKS: Strength = 64;

/// Where the numbers of an interval lie across the drawing. Each takes a stretch of it.
#[derive(Clone, Copy)]
struct Scale(Interval);

impl Scale {
    fn start(self, number: Strength) -> f64 {
        let share = (number - self.0.low) as f64 / self.0.count() as f64;
        MARGIN + share * (WIDTH - 2.0 * MARGIN)
    }

    fn middle(self, number: Strength) -> f64 {
        self.start(number).midpoint(self.start(number + 1))
    }

    fn bar(self, range: Interval, y: f64, height: f64) -> Element {
        let left = self.start(range.low);
        let width = self.start(range.high + 1) - left;
        Element::rect(left, y - height / 2.0, width, height).rounded(3.0)
    }
}

pub fn draw(line: &NumberLine) -> Drawing {
    let latest = &line.tested[line.tested.len().saturating_sub(MOST_GUESSES_SHOWN)..];
    let scale = Scale(latest.first().map_or(line.range, |oldest| oldest.range));
    let Interval { low, high } = line.range;
    let name = if low == high {
        format!("The answer is {low}")
    } else {
        format!("The answer is from {low} to {high}")
    };
    let mut drawing = named(&name, AXIS + LINE + 12.0);
    let first_row = MOST_GUESSES_SHOWN - latest.len();
    for (row, tested) in (first_row..).zip(latest) {
        draw_tested(&mut drawing, scale, tested, (row as f64 + 1.7) * LINE);
    }

    drawing.add(scale.bar(scale.0, AXIS, 14.0).fill(Tone::Shaded));
    drawing.add(scale.bar(line.range, AXIS, 14.0).fill(Tone::Accent));
    draw_numbers(&mut drawing, scale);
    if let Some(guess) = line.guess {
        let x = scale.middle(guess);
        let pointer = Element::path(format!("M{x:.1} {}l-8 -14h16z", AXIS - 10.0));
        drawing.add(pointer.fill(Tone::Current).stroke(Tone::Text, 1.5));
        let words = beside(x, AXIS - 14.0, &format!("guess {guess}"));
        drawing.add(words.bold());
    }
    drawing
}

/// An earlier range as a thin line, with what became of its guess.
fn draw_tested(drawing: &mut Drawing, scale: Scale, tested: &TestedGuess, y: f64) {
    let guess = tested.guess;
    let tone = if tested.is_enough {
        Tone::Good
    } else {
        Tone::Bad
    };
    let verdict = if tested.is_enough {
        "enough"
    } else {
        "too little"
    };
    let x = scale.middle(guess);
    drawing.add(scale.bar(tested.range, y + 6.0, 3.0).fill(Tone::Faint));
    drawing.add(Element::circle(x, y + 6.0, 5.0).fill(tone));
    drawing.add(beside(x, y, &format!("{guess} is {verdict}")).fill(tone));
}

/// Every number if there is room, and otherwise the two ends.
fn draw_numbers(drawing: &mut Drawing, scale: Scale) {
    let Interval { low, high } = scale.0;
    let y = AXIS + LINE + 2.0;
    if scale.0.count() <= MOST_TICKS {
        for x in (low + 1..=high).map(|number| scale.start(number)) {
            let top = Point { x, y: AXIS - 7.0 };
            let bottom = Point { x, y: AXIS + 7.0 };
            drawing.add(Element::line(top, bottom).stroke(Tone::Paper, 1.5));
        }
    }
    let room_each = scale.start(low + 1) - scale.start(low);
    if room_each >= text_width(&high.to_string(), FONT) + 4.0 {
        for number in low..=high {
            drawing.add(note(scale.middle(number), y, &number.to_string()).centred());
        }
    } else {
        drawing.add(note(MARGIN, y, &low.to_string()));
        drawing.add(note(WIDTH - MARGIN, y, &high.to_string()).right_aligned());
    }
}

/// Words to the right of `x`, or to its left where there is more room.
fn beside(x: f64, y: f64, words: &str) -> Element {
    if x < WIDTH * 0.6 {
        Element::text(x + 12.0, y, FONT, words)
    } else {
        Element::text(x - 12.0, y, FONT, words).right_aligned()
    }
}
