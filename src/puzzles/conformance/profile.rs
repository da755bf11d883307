//! What each puzzle declares of itself.

use std::collections::HashSet;

use super::{kinds, levels};
use crate::{
    engine::{
        puzzle::{Level, Profile, SolvedLevel},
        scene::Scene,
    },
    render::{self, PieceArt},
};

#[test]
fn a_profile_gives_all_that_has_no_default() {
    for kind in kinds() {
        let profile = kind.profile();
        let given = [
            ("name", !profile.name.is_empty()),
            ("tag", profile.tag < 16),
            ("title", !profile.title.is_empty()),
            ("pitch", !profile.pitch.is_empty()),
            ("rules", !profile.rules.is_empty()),
            ("question", !profile.question.is_empty()),
            ("tiers", !profile.tiers.contains(&"")),
            ("token", profile.token != Profile::DEFAULTS.token),
            ("example", !profile.example.is_empty()),
            ("methods", !profile.methods.is_empty()),
        ];
        for (field, is_given) in given {
            assert!(is_given, "the profile of `{kind}` must give its {field}");
        }
    }
}

#[test]
fn no_two_puzzles_share_a_name_or_a_tag() {
    let names: HashSet<_> = kinds().map(|kind| kind.name()).collect();
    let tags: HashSet<_> = kinds().map(|kind| kind.profile().tag).collect();
    assert_eq!(names.len(), kinds().count());
    assert_eq!(tags.len(), kinds().count());
}

#[test]
fn listed_terms_fit_a_share_code_and_are_read_back_from_their_words() {
    for choice in kinds().filter_map(|kind| kind.profile().terms) {
        assert!(choice.listed().len() <= 14, "{}", choice.name);
        for &terms in choice.listed() {
            assert_eq!(terms.option_name(), Some(choice.option));
            assert_eq!(choice.parse(&terms.value().unwrap()), Ok(terms));
        }
    }
}

#[test]
fn values_are_explained_just_where_there_are_any() {
    for kind in kinds() {
        let solved = SolvedLevel::new(Level::example(kind));
        let mut cells = solved.board().positions();
        let has_values = cells.any(|pos| solved.oracle.value(pos).is_some());
        assert_eq!(kind.profile().has_values(), has_values, "{kind}");
    }
}

#[test]
fn every_piece_can_be_drawn() {
    for solved in levels(20) {
        let scene = Scene::opening(&solved.level).with_solution(&solved);
        assert!(!render::text(&scene).trim().is_empty());
        assert!(render::picture(&scene, &[]).contains("<symbol"));
    }
    for kind in kinds() {
        for &(piece, meaning) in kind.profile().legend {
            assert_ne!(PieceArt::of(piece).glyph, ' ', "{meaning}");
        }
    }
}
