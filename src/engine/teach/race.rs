//! Two demos on one clock, which counts work. So the method that does less work finishes first,
//! however many steps its demo takes to tell it.

use super::{Demo, Work};

/// The two lanes of a race.
#[derive(Clone, Copy)]
pub struct Race<'a> {
    pub demos: [&'a Demo; 2],
}

impl Race<'_> {
    /// The time at which both lanes have finished.
    pub fn end(self) -> Work {
        self.demos[0].work().max(self.demos[1].work())
    }

    /// The frame that a lane shows at this time: the latest whose work is done.
    pub fn frame_at(demo: &Demo, time: Work) -> usize {
        later_frames(demo).partition_point(|&work| work <= time)
    }

    /// The next time at which a lane moves on.
    pub fn time_after(self, time: Work) -> Work {
        let next = |demo| later_frames(demo).get(Self::frame_at(demo, time));
        let times = self.demos.into_iter().filter_map(next);
        times.min().copied().unwrap_or(self.end())
    }

    /// The time before this one at which a lane moved on, or else the start.
    pub fn time_before(self, time: Work) -> Work {
        let before = |demo| {
            let times = later_frames(demo);
            times[..times.partition_point(|&work| work < time)].last()
        };
        let times = self.demos.into_iter().filter_map(before);
        times.max().copied().unwrap_or(0)
    }
}

/// The work of each frame but the first, which is shown from the start.
fn later_frames(demo: &Demo) -> &[Work] {
    &demo.work_by_frame[1..]
}
