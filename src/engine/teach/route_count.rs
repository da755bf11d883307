use std::fmt;

use crate::{
    format::words::grouped,
    grid::{Pos, Size},
};

/// A larger count is written with an exponent.
const MOST_WRITTEN_OUT: f64 = 1e12;

/// How many right-and-down routes a board has.
#[derive(Clone, Copy)]
pub struct RouteCount {
    routes: HugeNumber,
    /// The cells that walking them all visits; infinite beyond what a float holds.
    pub visits: f64,
}

impl RouteCount {
    /// Routes end on the last cell, or where `stops` says.
    pub fn new(size: Size, stops: impl Fn(Pos) -> bool) -> Self {
        // For each column, the routes that go on from its latest cell.
        let mut going_on = vec![HugeNumber::default(); size.cols];
        going_on[0].digits = 1.0;
        let mut routes = HugeNumber::default();
        let mut visits = 0.0;
        for pos in size.positions() {
            let mut arriving = going_on[pos.col];
            if pos.col > 0 {
                arriving = arriving.plus(going_on[pos.col - 1]);
            }
            visits += arriving.as_float();
            if pos == size.last() || stops(pos) {
                routes = routes.plus(arriving);
                going_on[pos.col] = HugeNumber::default();
            } else {
                going_on[pos.col] = arriving;
            }
        }
        Self { routes, visits }
    }

    /// The routes that are left after so many.
    pub fn less(mut self, walked: usize) -> Self {
        if self.routes.scale == 0 {
            self.routes.digits -= walked as f64;
        }
        self
    }
}

impl fmt::Display for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let HugeNumber { digits, scale } = self.routes;
        if self.routes.as_float() < MOST_WRITTEN_OUT {
            return f.write_str(&grouped(digits as u64));
        }
        let power = digits.log10().floor();
        let exponent = power as u32 + 100 * scale;
        write!(f, "about {:.1}e{exponent}", digits / 10f64.powf(power))
    }
}

/// `digits * 1e100^scale`, since a 5000x5000 board has about 1e3007 routes.
#[derive(Clone, Copy, Default)]
struct HugeNumber {
    digits: f64,
    scale: u32,
}

impl HugeNumber {
    fn as_float(self) -> f64 {
        if self.scale == 0 {
            self.digits
        } else {
            f64::INFINITY
        }
    }

    fn plus(self, other: Self) -> Self {
        if self.scale < other.scale {
            return other.plus(self);
        }
        let digits = match self.scale - other.scale {
            0 => self.digits + other.digits,
            1 => self.digits + other.digits * 1e-100,
            _ => self.digits,
        };
        if digits < 1e100 {
            Self {
                digits,
                scale: self.scale,
            }
        } else {
            Self {
                digits: digits * 1e-100,
                scale: self.scale + 1,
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
        let count = RouteCount::new(Size::of(3, 3), |pos| pos == Pos::new(0, 1));
        assert_eq!(count.to_string(), "4");
    }
}
