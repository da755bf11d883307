//! The levels of a file that the player has opened, such as homework. Each keeps its best stars.

use std::sync::{Arc, OnceLock};

use super::{
    Card, Deal, DealtBoard, Mode, ModeRules, Next, Player, Report, Scoring, Standing,
    free_play::FromSource,
};
use crate::{
    engine::{
        play::Game,
        puzzle::{Kind, Level},
    },
    format::words::shell_word,
    store::{Event, Fingerprint, Origin, OwnGame, Progress, game_code},
};

/// The code of a game on a larger board, or with more moves, would bloat the save.
const MOST_KEPT_CELLS: usize = 2500;
const MOST_KEPT_MOVES: usize = 10_000;

/// A file, at one of its levels.
pub struct OwnLevels {
    source: FromSource,
    file: String,
    /// Of the level as the file has it, whatever terms the player goes on to choose. It takes a while
    /// on a huge board, and a mode is also made just to name what comes next.
    fingerprint: OnceLock<Fingerprint>,
}

impl OwnLevels {
    pub fn new(file: String, levels: Arc<[Level]>, case: usize) -> Self {
        let source = FromSource {
            origin: Origin::Other(file.clone()),
            levels,
            case,
        };
        Self {
            source,
            file,
            fingerprint: OnceLock::new(),
        }
    }

    /// For a saved game, whose level may be on other terms by now.
    pub fn known_as(
        fingerprint: Fingerprint,
        file: String,
        levels: Arc<[Level]>,
        case: usize,
    ) -> Self {
        Self {
            fingerprint: fingerprint.into(),
            ..Self::new(file, levels, case)
        }
    }

    fn level_fingerprint(&self) -> &Fingerprint {
        let level = &self.source.levels[self.source.case];
        self.fingerprint.get_or_init(|| Fingerprint::of(level))
    }

    /// A level's own goal or pledge can put par out of reach, and must not hold the set up for ever.
    fn is_solved_by(&self, game: &Game) -> bool {
        let solved = &game.solved;

        game.is_optimal()
            || (game.is_best_possible()
                && Fingerprint::of(&solved.level) == *self.level_fingerprint())
    }

    fn closing_card(&self, report: &Report, progress: &Progress) -> Card {
        let set = progress.own.of_set(&self.source.levels);
        let text = if set.solved == set.levels {
            "You have solved every level in the file.".into()
        } else {
            format!(
                "You have solved {} of the file's {} levels. It opens again at the first that is left.",
                set.solved, set.levels
            )
        };
        // Bare cells may suit several puzzles, while a file that mixes puzzles names them itself.
        let kind = report.kind();
        let is_of_one_kind = self.source.levels.iter().all(|level| level.kind == kind);
        let mut name = shell_word(&self.file);
        if is_of_one_kind {
            name = format!("{kind} {name}");
        }
        Card {
            puzzle: report.kind(),
            title: "That was the last level".into(),
            text: format!(
                "{text}\nTo hand in your best games, run:\nmagrid levels {name} --hand-in NAME"
            ),
            score: set.stars_earned(),
            is_festive: set.solved == set.levels,
        }
    }
}

impl Mode for OwnLevels {
    fn rules(&self) -> ModeRules {
        ModeRules {
            fingerprint: Some(self.level_fingerprint().clone()),
            // A set is played like a course, so a miss does not force help on a student.
            plays_for_par: self.source.levels.len() > 1,
            ..self.source.rules()
        }
    }

    fn title(&self, level: &Level) -> String {
        self.source.title(level)
    }

    fn next(&self, report: &Report, player: Player) -> Next {
        let levels = &self.source.levels;
        let case = self.source.case + 1;
        if let Some(level) = levels.get(case) {
            let mode = Self::new(self.file.clone(), levels.clone(), case);
            return Deal::new(DealtBoard::Ready(level.clone()), Arc::new(mode)).into();
        }
        let progress = player.progress;
        let mut next = self.source.next(report, player);
        if levels.len() > 1 {
            next.cards.push(self.closing_card(report, progress));
        }
        next
    }

    fn score(&self, report: &Report, _: &Progress) -> Scoring {
        let Some(game) = report.game else {
            return Scoring::default();
        };
        let is_small = game.solved.board().size().cells() <= MOST_KEPT_CELLS
            && game.history.played() <= MOST_KEPT_MOVES;
        Event::OwnLevel(OwnGame {
            file: self.file.clone(),
            fingerprint: self.level_fingerprint().clone(),
            outcome: report.outcome,
            is_solved: self.is_solved_by(game),
            code: is_small.then(|| game_code::encode(game)),
        })
        .into()
    }

    fn standing(&self, _: Kind, progress: &Progress) -> Standing {
        let record = progress.own.record(self.level_fingerprint());
        Standing::labelled(record.tally.grade())
    }
}
