//! Where a demo is in its time, whether it plays, and the track that shows it.

use std::time::Duration;

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    widgets::LineGauge,
};

use super::lanes::Lanes;
use crate::{
    format::words::grouped,
    render::Tone,
    tui::{
        input::Target,
        widgets::{Page, short},
    },
};

/// Steps, or in a race units of work, in a second.
const SPEEDS: [u32; 10] = [1, 2, 4, 8, 16, 60, 300, 3000, 30_000, 300_000];
/// A demo opens at the slowest speed that ends within this many seconds.
const USUAL_SECONDS: usize = 60;
const FRAME: Duration = Duration::from_millis(33);

const PHASE_NAME_WIDTH: u16 = 19;

pub struct Playback {
    pub time: usize,
    end: usize,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// While it plays: how long the present time has been shown.
    playing: Option<Duration>,
}

impl Playback {
    /// Paused at `time`.
    pub fn new(time: usize, end: usize) -> Self {
        let is_fast_enough = |&speed: &u32| speed as usize * USUAL_SECONDS >= end;
        let speed = SPEEDS.iter().position(is_fast_enough);
        Self {
            time: time.min(end),
            end,
            speed: speed.unwrap_or(SPEEDS.len() - 1),
            playing: None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.time == self.end
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn go_faster(&mut self) {
        self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
    }

    pub fn go_slower(&mut self) {
        self.speed = self.speed.saturating_sub(1);
    }

    pub fn pause_at(&mut self, time: usize) {
        self.playing = None;
        self.time = time.min(self.end);
    }

    /// At the end, it plays again from the start.
    pub fn play_or_pause(&mut self) {
        if self.is_at_end() {
            self.time = 0;
        }
        self.playing = match self.playing {
            Some(_) => None,
            None => Some(Duration::ZERO),
        };
    }

    /// Moves on if it is playing, and tells how soon it must do so again.
    pub fn play_on(&mut self, passed: Duration) -> Option<Duration> {
        let mut shown_for = self.playing? + passed;
        let pace = Duration::from_secs(1) / self.speed();
        let steps = (shown_for.as_nanos() / pace.as_nanos()) as usize;
        if steps > 0 {
            shown_for = Duration::ZERO;
            self.time = self.time.saturating_add(steps).min(self.end);
        }
        if self.is_at_end() {
            self.playing = None;
            return None;
        }
        self.playing = Some(shown_for);
        Some(pace.saturating_sub(shown_for).max(FRAME))
    }

    /// A track with a mark where each phase starts, and a knob at the present time.
    pub fn draw_timeline(&self, page: &mut Page, area: Rect, lanes: &Lanes) {
        let total = grouped(self.end as u64);
        let digits = total.len();
        let position = format!(" {:>digits$}/{total}", grouped(self.time as u64));
        let area = page.write_right(area, &position, Tone::Dim);
        let name = if lanes.is_race() {
            "units of work"
        } else {
            lanes.first.demo.phase(self.time)
        };
        let name_width = usize::from(PHASE_NAME_WIDTH);
        let gauge = LineGauge::default()
            .label(page.span(format!("{name:name_width$.name_width$}"), Tone::Accent))
            .ratio(self.time as f64 / self.end.max(1) as f64)
            .filled_symbol("━")
            .filled_style(page.style(Tone::Accent))
            .unfilled_style(page.style(Tone::Faint));
        page.render(gauge, area);

        let [_, track] = Layout::horizontal([Length(PHASE_NAME_WIDTH + 1), Fill(1)]).areas(area);
        let last_column = usize::from(track.width.saturating_sub(1)).max(1);
        let place = |time: usize| Rect {
            x: track.x + short(time * last_column / self.end.max(1)),
            width: 1,
            ..track
        };
        for start in lanes.phase_starts() {
            if start <= self.time {
                page.write(place(start), "╋", Tone::Accent);
            } else {
                page.write(place(start), "┼", Tone::Faint);
            }
        }
        page.write(place(self.time), "●", Tone::Gold);
        page.targets(track, move |x, _| {
            Target::Timeline(x as f64 / last_column as f64)
        });
    }
}
