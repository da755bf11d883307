//! A binary search as a number line, on which the part that holds the answer shrinks.

use super::text::Text;
use crate::{
    algorithms::binary_search::Interval,
    engine::{
        puzzle::Strength,
        teach::{NumberLine, TestedGuess},
    },
    render::{Canvas, Extent, Tone},
};

/// The guess, the line and the numbers under it.
const LEAST_HEIGHT: usize = 3;
/// The view closes in when the range is down to one part in this many of it.
const MOST_SHRINKAGE: Strength = 16;

/// Where the numbers of an interval lie on a canvas.
#[derive(Clone, Copy)]
struct Scale {
    shown: Interval,
    width: usize,
}

impl Scale {
    /// The earliest range in which the present one is still easy to see.
    fn of(line: &NumberLine, width: usize) -> Self {
        let most_numbers = (line.range.count() * MOST_SHRINKAGE).max(width as Strength);
        let mut earlier = line.tested.iter().map(|tested| tested.range);
        let shown = earlier.find(|range| range.count() <= most_numbers);
        Self {
            shown: shown.unwrap_or(line.range),
            width,
        }
    }

    /// The first column of a number.
    fn start(self, number: Strength) -> usize {
        let numbers_before = (number - self.shown.low).clamp(0, self.shown.count());
        (numbers_before as u128 * self.width as u128 / self.shown.count() as u128) as usize
    }

    fn middle(self, number: Strength) -> usize {
        (self.start(number) + self.start(number + 1)) / 2
    }

    fn columns(self, range: Interval) -> std::ops::Range<usize> {
        let start = self.start(range.low);
        start..self.start(range.high + 1).max(start + 1)
    }
}

pub fn draw(canvas: &mut Canvas, room: Extent, line: &NumberLine) {
    let scale = Scale::of(line, room.width);
    let spare_rows = room.height.saturating_sub(LEAST_HEIGHT);
    let in_view = |tested: &&TestedGuess| tested.range.count() <= scale.shown.count();
    let latest = line.tested.iter().filter(in_view).rev();
    for (y, tested) in (0..spare_rows).rev().zip(latest) {
        draw_tested(canvas, y, scale, tested);
    }

    let y = spare_rows;
    if let Some(guess) = line.guess {
        let x = scale.middle(guess);
        canvas.put(x, y, '▼', Tone::Gold);
        write_beside(
            canvas,
            x,
            y,
            &Text::new(format!("guess {guess}"), Tone::Gold),
        );
    }
    draw_range(canvas, y + 1, scale, line.range);
    draw_numbers(canvas, y + 2, scale, line);
}

/// An earlier range as a thin line, with what became of its guess.
fn draw_tested(canvas: &mut Canvas, y: usize, scale: Scale, tested: &TestedGuess) {
    for x in scale.columns(tested.range) {
        canvas.put(x, y, '─', Tone::Faint);
    }
    let guess = tested.guess;
    let text = if tested.is_enough {
        Text::new(format!(" {guess} is enough "), Tone::Good)
    } else {
        Text::new(format!(" {guess} is too little "), Tone::Bad)
    };
    let x = scale.middle(guess);
    canvas.put(x, y, '●', text.ink);
    if x + 1 + text.width() <= canvas.width {
        text.write(canvas, x + 1, y);
    } else {
        text.write(canvas, x.saturating_sub(text.width()), y);
    }
}

fn write_beside(canvas: &mut Canvas, x: usize, y: usize, text: &Text) {
    if x + 2 + text.width() <= canvas.width {
        text.write(canvas, x + 2, y);
    } else {
        text.write(canvas, x.saturating_sub(text.width() + 1), y);
    }
}

/// Too little on the left, more than is needed on the right, and the answer in between.
fn draw_range(canvas: &mut Canvas, y: usize, scale: Scale, range: Interval) {
    let open = scale.columns(range);
    for x in 0..scale.width {
        if open.contains(&x) {
            canvas.put(x, y, '█', Tone::Accent);
        } else if x < open.start {
            canvas.put(x, y, '×', Tone::Bad);
        } else {
            canvas.put(x, y, '·', Tone::Good);
        }
    }
}

/// The ends of the range come first, and the other numbers go where there is room.
fn draw_numbers(canvas: &mut Canvas, y: usize, scale: Scale, line: &NumberLine) {
    let mut write = |number: Strength, words: String, ink: Tone| {
        let text = Text::new(words, ink);
        let x = text.start_around(scale.middle(number), canvas);
        text.write_if_free(canvas, x, y);
    };
    let Interval { low, high } = line.range;
    let digits = scale.shown.high.to_string().len();
    if low == high || scale.middle(high) - scale.middle(low) > 2 * digits {
        write(low, low.to_string(), Tone::Accent);
        write(high, high.to_string(), Tone::Accent);
    } else {
        write(low, format!("{low}..{high}"), Tone::Accent);
    }

    let shown = scale.shown;
    let has_room_for_all = shown.count() <= (scale.width / (digits + 1)) as Strength;
    let others = if has_room_for_all {
        (shown.low..=shown.high).collect()
    } else {
        vec![shown.low, shown.high]
    };
    for number in others {
        write(number, number.to_string(), Tone::Dim);
    }
}
