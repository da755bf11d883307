//! Boards that the player has asked for, which count only in the statistics.

use std::sync::Arc;

use super::{Deal, DealtBoard, Mode, ModeRules, Next, Player, Report};
use crate::{
    engine::{
        generate::{BoardRequest, Tier},
        puzzle::{Kind, Level},
    },
    format::printable,
    store::Origin,
};

/// Boards from the generator, one like another.
pub struct Generated {
    pub request: BoardRequest,
}

/// The boards of a pipe, a code, a paste or the editor, at board `case`.
pub struct FromSource {
    pub origin: Origin,
    pub levels: Arc<[Level]>,
    pub case: usize,
}

pub fn deal(kind: Kind, request: BoardRequest) -> Deal {
    Deal::new(
        DealtBoard::ToGenerate(kind, request),
        Arc::new(Generated { request }),
    )
}

/// A new board of the same puzzle as the last game, against the same opponent.
pub fn deal_after(last: &Report, request: BoardRequest) -> Deal {
    Deal {
        seats: last.game.map(|game| game.seats).unwrap_or_default(),
        ..deal(last.kind(), request)
    }
}

impl Mode for Generated {
    fn rules(&self) -> ModeRules {
        ModeRules {
            origin: Some(Origin::Generated(self.request)),
            tier: self.tier(),
            ..ModeRules::default()
        }
    }

    fn title(&self, level: &Level) -> String {
        let size = level.board.size();
        let seed = self.request.seed;
        match self.tier() {
            Some(tier) => format!("{tier} {size} · seed {seed}"),
            None => format!("{size} · seed {seed}"),
        }
    }

    fn next(&self, report: &Report, player: Player) -> Next {
        let request = BoardRequest {
            seed: player.random.seed(),
            ..self.request
        };
        deal_after(report, request).into()
    }
}

impl Generated {
    /// A size alone promises no tier.
    fn tier(&self) -> Option<Tier> {
        match self.request.size {
            Some(_) => self.request.tier,
            None => Some(self.request.tier.unwrap_or_default()),
        }
    }
}

impl Mode for FromSource {
    fn rules(&self) -> ModeRules {
        ModeRules {
            origin: Some(self.origin.clone()),
            ..ModeRules::default()
        }
    }

    fn title(&self, level: &Level) -> String {
        let mut title = level.title.clone();
        if let Origin::Other(path) = &self.origin
            && title.is_empty()
        {
            title = printable(path.rsplit(['/', '\\']).next().unwrap_or(path));
        }
        if self.levels.len() > 1 {
            title += &format!(" · {} of {}", self.case + 1, self.levels.len());
        }
        title
    }

    fn next(&self, report: &Report, player: Player) -> Next {
        let case = self.case + 1;
        let Some(level) = self.levels.get(case) else {
            let request = BoardRequest {
                seed: player.random.seed(),
                ..BoardRequest::default()
            };
            return deal_after(report, request).into();
        };
        let mode = Self {
            origin: self.origin.clone(),
            levels: self.levels.clone(),
            case,
        };
        Deal::new(DealtBoard::Ready(level.clone()), Arc::new(mode)).into()
    }
}
