//! Going round a list of choices.

/// An index moved round a list of `count` items.
pub fn wrapped_index(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

/// The choice `by` places on from the current one.
pub fn next_choice<T: Copy + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    let index = choices
        .iter()
        .position(|&choice| choice == current)
        .unwrap_or(0);
    choices[wrapped_index(index, by, choices.len())]
}
