//! A binary heap, for `dijkstra`. Rust has one, but this one counts its comparisons for the races.
//!
//! It is a tree kept in an array: the children of entry `i` are `2i + 1` and `2i + 2`. No entry is
//! less than its parent, so the least is at the top. A push or a pop mends one path of the tree, in
//! O(log n) comparisons.

pub struct Heap<T> {
    entries: Vec<T>,
    comparisons: usize,
}

impl<T> Default for Heap<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            comparisons: 0,
        }
    }
}

impl<T: Ord> Heap<T> {
    /// Adds an entry at the bottom, and lets it rise past every larger parent.
    pub fn push(&mut self, entry: T) {
        let mut at = self.entries.len();
        self.entries.push(entry);
        while at > 0 {
            let parent = (at - 1) / 2;
            if !self.is_less(at, parent) {
                break;
            }
            self.entries.swap(at, parent);
            at = parent;
        }
    }

    /// Takes the least entry. The last one fills its place, and sinks past every smaller child.
    pub fn pop(&mut self) -> Option<T> {
        if self.entries.is_empty() {
            return None;
        }
        let least = self.entries.swap_remove(0);
        let mut at = 0;
        while let Some(child) = self.smaller_child(at) {
            if !self.is_less(child, at) {
                break;
            }
            self.entries.swap(at, child);
            at = child;
        }
        Some(least)
    }

    /// Level by level, from the top.
    pub fn entries(&self) -> &[T] {
        &self.entries
    }

    /// How many comparisons all the pushes and pops have made.
    pub fn comparisons(&self) -> usize {
        self.comparisons
    }

    fn smaller_child(&mut self, parent: usize) -> Option<usize> {
        let left = 2 * parent + 1;
        let right = left + 1;
        if left >= self.entries.len() {
            None
        } else if right < self.entries.len() && self.is_less(right, left) {
            Some(right)
        } else {
            Some(left)
        }
    }

    fn is_less(&mut self, one: usize, other: usize) -> bool {
        self.comparisons += 1;
        self.entries[one] < self.entries[other]
    }
}

#[cfg(test)]
mod tests {
    use super::Heap;

    #[test]
    fn entries_leave_in_order_and_every_comparison_counts() {
        let mut heap = Heap::default();
        for entry in [5, 3, 8, 1, 3] {
            heap.push(entry);
        }
        // 3 rises once, 8 stays, 1 rises twice, and the second 3 stays.
        assert_eq!(heap.comparisons(), 5);
        let popped: Vec<_> = std::iter::from_fn(|| heap.pop()).collect();
        assert_eq!(popped, [1, 3, 3, 5, 8]);
        assert_eq!(heap.comparisons(), 10);
    }
}
