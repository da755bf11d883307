//! What a game counts for.

use super::ScoredGame;
use crate::{
    engine::{BoardRequest, Review, Seats, Terms, Tier},
    store::{Event, Origin, Outcome, code, practice::Attempt},
    tui::context::{Context, Save},
};

/// Grading a larger board at the end of a game would be a wait.
const MOST_GRADED_CELLS: usize = 2500;

impl ScoredGame {
    /// With the goal or the pledge that its origin set changed, the game is another one.
    pub(super) fn counted_origin(&self) -> Origin {
        let set = self
            .stage()
            .map_or(self.first_terms, |stage| stage.level.terms);
        if set == Terms::Open || set == self.solved().terms() {
            self.origin.clone()
        } else {
            Origin::Other("on other terms".into())
        }
    }

    pub fn is_call_right(&self) -> Option<bool> {
        self.called
            .as_ref()
            .map(|call| *call == self.solved().answer().to_string())
    }

    /// Counts a finished game, and gives the practice rating before and after if it was rated.
    pub fn record(&mut self, review: &Review, cx: &mut Context) -> Option<[i64; 2]> {
        let (game, kind, origin, is_retry) =
            (&self.game, self.kind(), self.counted_origin(), self.retried);
        cx.save(Save::Game(
            self.solved().level.clone(),
            origin.clone(),
            None,
        ));
        if !game.counts() || game.history.played() == 0 {
            return None;
        }
        let (stars, optimal, ms) = (
            game.stars(),
            game.is_optimal(),
            self.time.as_millis() as u64,
        );
        let (tier, temptation) = (
            self.tier(),
            review.temptation.map(|temptation| temptation.method.name),
        );
        cx.save(Save::Event(
            kind,
            Event::Finished(Outcome {
                tier,
                origin,
                stars,
                optimal,
                is_retry,
                ms,
                temptation,
            }),
        ));
        if let (Some(right), false) = (self.is_call_right(), is_retry) {
            cx.save(Save::Event(kind, Event::Called { right }));
        }
        let ratings = self.practise(optimal && self.is_call_right() != Some(false), cx);
        self.retried = true;
        ratings
    }

    /// Skipping a practice board that one has begun is a miss.
    pub fn give_up(&mut self, cx: &mut Context) {
        if self.game.counts()
            && !self.game.history.letters().is_empty()
            && matches!(self.origin, Origin::Practice { .. })
        {
            self.practise(false, cx);
            cx.save(Save::Game(
                self.solved().level.clone(),
                self.counted_origin(),
                None,
            ));
            self.retried = true;
        }
    }

    fn practise(&self, is_right: bool, cx: &mut Context) -> Option<[i64; 2]> {
        let (Origin::Practice { tier, returned, .. }, false) =
            (self.counted_origin(), self.retried)
        else {
            return None;
        };
        let is_fair = !self.game.aided && self.game.seats == Seats::PerfectRival;
        let (solved, rated, code) = (
            is_fair && is_right,
            is_fair && !returned,
            code::encode(&self.solved().level),
        );
        let rating = |cx: &Context| cx.progress.record(self.kind()).practice.rating();
        let before = rating(cx);
        cx.save(Save::Event(
            self.kind(),
            Event::Practised(Attempt {
                code,
                tier,
                date: cx.today,
                solved,
                rated,
            }),
        ));
        rated.then(|| [before, rating(cx)])
    }

    fn tier(&self) -> Option<Tier> {
        match self.counted_origin() {
            Origin::Generated(BoardRequest {
                tier: Some(tier), ..
            })
            | Origin::Practice { tier, .. } => Some(tier),
            Origin::Generated(BoardRequest { size: None, .. }) => Some(Tier::default()),
            _ => (self.solved().board().size().cells() <= MOST_GRADED_CELLS)
                .then(|| self.solved().tier())
                .flatten(),
        }
    }
}
