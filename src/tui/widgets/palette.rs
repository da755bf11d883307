//! The 240 numbered colours that are the same in every terminal.

/// Of a terminal's 256 colours, the first 16 are the user's own choice. A 6×6×6 cube follows.
pub const FIRST_OF_CUBE: u8 = 16;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// The last 24 are greys.
const FIRST_GREY: u8 = 232;

/// The number of the colour that comes closest.
pub fn nearest(wanted: [u8; 3]) -> u8 {
    let nearest_level = |channel: u8| {
        let distance = |&step: &u8| CUBE_LEVELS[usize::from(step)].abs_diff(channel);
        (0..6).min_by_key(distance).unwrap_or(0)
    };
    let [red, green, blue] = wanted.map(nearest_level);
    let in_cube = FIRST_OF_CUBE + 36 * red + 6 * green + blue;
    let mean = wanted.into_iter().map(u32::from).sum::<u32>() / 3;
    let grey = FIRST_GREY + (mean.saturating_sub(3) / 10).min(23) as u8;
    if squared_distance(rgb(grey), wanted) < squared_distance(rgb(in_cube), wanted) {
        grey
    } else {
        in_cube
    }
}

/// The number of just this colour, if it has one.
pub fn exact(wanted: [u8; 3]) -> Option<u8> {
    Some(nearest(wanted)).filter(|&index| rgb(index) == wanted)
}

/// The colour with a number from [`FIRST_OF_CUBE`] on.
pub fn rgb(index: u8) -> [u8; 3] {
    if index >= FIRST_GREY {
        return [8 + 10 * (index - FIRST_GREY); 3];
    }
    let place = usize::from(index - FIRST_OF_CUBE);
    [place / 36, place / 6 % 6, place % 6].map(|step| CUBE_LEVELS[step])
}

fn squared_distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    let square = |channel: usize| u32::from(one[channel].abs_diff(other[channel])).pow(2);
    square(0) + square(1) + square(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_numbered_colour_is_found_again() {
        for index in FIRST_OF_CUBE..=u8::MAX {
            assert_eq!(exact(rgb(index)), Some(index));
        }
        assert_eq!(exact([1, 2, 3]), None);
        assert_eq!(nearest([250, 3, 3]), 196);
    }
}
