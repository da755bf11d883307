//! What holds of every idea, and the boards on which a puzzle's own tests check its lines.

use std::collections::HashSet;

use super::{kinds, levels_of};
use crate::{
    engine::{
        generate::{BoardRequest, Idea, ProgressMeter, Tier},
        puzzle::{Kind, Level},
    },
    grid::Pos,
};

/// A line that an idea finds to say of a level.
pub struct Claim {
    pub level: Level,
    pub idea: &'static str,
    pub line: String,
}

impl Claim {
    /// The cell that the line names.
    pub fn cell(&self) -> Pos {
        let mut cells = self.level.board.positions();
        cells
            .find(|cell| self.line.contains(&cell.to_string()))
            .unwrap()
    }

    /// The numbers in the line, but for those of cells.
    pub fn numbers(&self) -> Vec<i64> {
        let words = self
            .line
            .split(' ')
            .map(|word| word.trim_end_matches(['.', ',']));
        words.filter_map(|word| word.parse().ok()).collect()
    }
}

fn built_round(kind: Kind, idea: &'static Idea, seed: u64) -> Level {
    let request = BoardRequest {
        idea: Some(idea),
        ..BoardRequest::varied(kind, Tier::Medium, seed)
    };
    request.generate(kind, &ProgressMeter::default()).unwrap()
}

/// All that the ideas say of small random boards, and of boards built round each. Every idea speaks.
pub fn claims_of(kind: Kind) -> Vec<Claim> {
    let random = levels_of(kind, 300);
    let mut levels: Vec<_> = random
        .iter()
        .map(|solved| solved.level.clone().on(solved.terms()))
        .collect();
    for idea in kind.ideas() {
        levels.extend((0..3).map(|seed| built_round(kind, idea, seed)));
    }
    let mut claims = Vec::new();
    for idea in kind.ideas() {
        let before = claims.len();
        for level in &levels {
            if let Some(line) = (idea.find)(&level.board, level.terms) {
                assert!(line.len() <= 78, "{line}");
                claims.push(Claim {
                    level: level.clone(),
                    idea: idea.name,
                    line,
                });
            }
        }
        assert!(claims.len() > before, "{kind} {idea:?}");
    }
    claims
}

#[test]
fn a_board_is_built_round_the_idea_that_is_asked_for() {
    for kind in kinds() {
        let names: HashSet<_> = kind.ideas().iter().map(|idea| idea.name).collect();
        assert_eq!(names.len(), kind.ideas().len(), "{kind}");

        let terms = BoardRequest::varied(kind, Tier::Medium, 1).terms;
        for idea in kind.ideas_to_deal(terms, Tier::Medium) {
            let shown = built_round(kind, idea, 1).idea();
            assert_eq!(shown.map(|shown| shown.idea), Some(idea), "{kind}");
        }
    }
}

#[test]
fn seeds_pick_different_ideas() {
    for kind in kinds() {
        if kind
            .ideas_to_deal(kind.terms_to_deal()[0], Tier::Easy)
            .len()
            > 2
        {
            let generated = |seed| {
                BoardRequest::varied(kind, Tier::Easy, seed)
                    .generate(kind, &ProgressMeter::default())
            };
            let ideas = (0..12).filter_map(|seed| Some(generated(seed).unwrap().idea()?.idea.name));
            assert!(ideas.collect::<HashSet<_>>().len() > 2, "{kind}");
        }
    }
}
