use std::fmt;

use crate::{
    format::words::grouped,
    grid::{Pos, Size},
};

/// How many right-and-down routes a board has.
#[derive(Clone, Copy)]
pub struct RouteCount {
    routes: Vast,
    /// The cells that walking them all visits; infinite beyond what a float holds.
    pub visits: f64,
}

impl RouteCount {
    /// Routes end on the last cell, or where `stops` says.
    pub fn new(size: Size, stops: impl Fn(Pos) -> bool) -> Self {
        let mut leaving = vec![Vast::default(); size.cols];
        leaving[0].digits = 1.0;
        let (mut routes, mut visits) = (Vast::default(), 0.0);
        for pos in size.positions() {
            let here = if pos.col == 0 {
                leaving[0]
            } else {
                leaving[pos.col].plus(leaving[pos.col - 1])
            };
            visits += if here.scale == 0 {
                here.digits
            } else {
                f64::INFINITY
            };
            let ends = pos == size.last() || stops(pos);
            routes = if ends { routes.plus(here) } else { routes };
            leaving[pos.col] = if ends { Vast::default() } else { here };
        }
        Self { routes, visits }
    }

    pub fn less(mut self, walked: usize) -> Self {
        if self.routes.scale == 0 {
            self.routes.digits -= walked as f64;
        }
        self
    }
}

impl fmt::Display for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Vast { digits, scale } = self.routes;
        if scale == 0 && digits < 1e12 {
            return f.write_str(&grouped(digits as u64));
        }
        let power = digits.log10().floor();
        write!(
            f,
            "about {:.1}e{}",
            digits / 10f64.powf(power),
            power as u32 + 100 * scale
        )
    }
}

/// `digits * 1e100^scale`: a 5000x5000 board has about 1e3007 routes.
#[derive(Clone, Copy, Default)]
struct Vast {
    digits: f64,
    scale: u32,
}

impl Vast {
    fn plus(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale {
            (self, other)
        } else {
            (other, self)
        };
        let digits = large.digits
            + small.digits
                * [1.0, 1e-100]
                    .get((large.scale - small.scale) as usize)
                    .unwrap_or(&0.0);
        if digits < 1e100 {
            Self { digits, ..large }
        } else {
            Self {
                digits: digits * 1e-100,
                scale: large.scale + 1,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_the_binomials() {
        let count = |rows, cols| RouteCount::new(Size::of(rows, cols), |_| false).to_string();
        assert_eq!(count(1, 9), "1");
        assert_eq!(count(9, 9), "12,870");
        assert_eq!(count(60, 60), "about 2.4e34");
        assert_eq!(count(1001, 1001), "about 2.0e600");
    }

    #[test]
    fn a_stop_ends_the_routes_through_it() {
        assert_eq!(
            RouteCount::new(Size::of(3, 3), |pos| pos == Pos::new(0, 1)).to_string(),
            "4"
        );
    }
}
