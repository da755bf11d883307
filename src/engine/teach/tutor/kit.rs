//! The parts that a method is assembled from, and the verdict on an assembly.
//!
//! There is no answer key: an assembly is right if no board is found that it gets wrong.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Assembly, Comparison, Tutor, counterexample::Trial};
use crate::{
    engine::puzzle::{Answer, Kind, Level},
    grid::Board,
};

/// Stands in the pseudocode for what has not been picked yet.
const BLANK: &str = "___";

/// The id of the picked option, by the id of its part.
pub type Picks = BTreeMap<String, String>;

/// The parts of a puzzle's method, in a teacher's words.
#[derive(Deserialize)]
pub struct Kit {
    /// The pseudocode, with a `{name}` for each piece that an option fills in.
    code: String,
    #[serde(rename = "part")]
    parts: Vec<Part>,
    /// The first that fits a right assembly is told.
    #[serde(rename = "reason")]
    reasons: Vec<Reason>,
}

/// Why some of the right assemblies work, and what they cost.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Reason {
    /// It fits the assemblies that have these picks.
    #[serde(default)]
    with: Picks,
    text: String,
}

/// One decision about the method.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub id: String,
    pub name: String,
    pub question: String,
    /// The part is asked for only with these picks.
    #[serde(default)]
    only_with: Picks,
    /// Something to think about, for someone whose pick has led to a wrong cell.
    pub tip: String,
    #[serde(rename = "option")]
    pub options: Vec<PartOption>,
}

/// One way to make a decision.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartOption {
    pub id: String,
    pub label: String,
    /// Its pieces of the pseudocode, by name.
    code: BTreeMap<String, String>,
}

/// A line of an assembly's pseudocode.
pub struct AssembledLine<'a> {
    pub text: String,
    /// The parts that have a piece in it.
    pub parts: Vec<&'a Part>,
}

/// What running an assembly has shown.
pub enum AssemblyVerdict<'a> {
    Right(Success),
    Wrong(Defeat<'a>),
}

/// What there is to show of an assembly that nothing has defeated.
pub struct Success {
    /// How many were tried.
    pub boards: usize,
    /// Its table for the puzzle's example.
    pub example: Comparison,
    /// Whether that is the table of the puzzle's default method.
    pub is_usual: bool,
    pub waste: Option<String>,
    /// Why it works, and what it costs.
    pub reason: String,
}

/// A board that an assembly gets wrong.
pub struct Defeat<'a> {
    pub level: Level,
    pub given: Answer,
    pub expected: Answer,
    pub tables: Comparison,
    /// A part that the nearest right assembly picks otherwise.
    pub suspect: Option<&'a Part>,
}

impl Defeat<'_> {
    /// A duel is to be played for a goal that was answered wrongly.
    fn on(board: Board, kind: Kind, assembly: &dyn Assembly) -> Self {
        let given = assembly.answer(&board);
        let expected = kind.answer(&board);
        Self {
            given,
            expected,
            tables: assembly.compare(&board),
            suspect: None,
            level: Level::new(kind, board).on(given.disputed_terms(expected)),
        }
    }
}

impl Part {
    pub fn picked<'a>(&'a self, picks: &Picks) -> Option<&'a PartOption> {
        let id = picks.get(&self.id)?;
        self.options.iter().find(|option| option.id == *id)
    }

    fn is_asked_with(&self, picks: &Picks) -> bool {
        includes(picks, &self.only_with)
    }
}

fn includes(picks: &Picks, some: &Picks) -> bool {
    some.iter()
        .all(|(part, option)| picks.get(part) == Some(option))
}

impl Kit {
    /// The parts to pick, given the picks so far.
    pub fn parts(&self, picks: &Picks) -> Vec<&Part> {
        let parts = self.parts.iter();
        parts.filter(|part| part.is_asked_with(picks)).collect()
    }

    /// Without the picks that are left over from another choice, or from an earlier release.
    fn only_asked(&self, picks: &Picks) -> Picks {
        let parts = self.parts(picks);
        let mut picks = picks.clone();
        picks.retain(|id, _| parts.iter().any(|part| part.id == *id));
        picks
    }

    /// Every way to pick the parts.
    pub fn combinations(&self) -> Vec<Picks> {
        let mut combinations = vec![Picks::new()];
        for part in &self.parts {
            let mut longer = Vec::new();
            for picks in combinations {
                if !part.is_asked_with(&picks) {
                    longer.push(picks);
                    continue;
                }
                for option in &part.options {
                    let mut picks = picks.clone();
                    picks.insert(part.id.clone(), option.id.clone());
                    longer.push(picks);
                }
            }
            combinations = longer;
        }
        combinations
    }

    pub fn pseudocode(&self, picks: &Picks) -> Vec<AssembledLine<'_>> {
        let lines = self.code.lines();
        lines.map(|line| self.filled_in(line, picks)).collect()
    }

    /// A piece may itself name pieces.
    fn filled_in(&self, template: &str, picks: &Picks) -> AssembledLine<'_> {
        let mut text = template.to_owned();
        let mut parts = Vec::new();
        while let Some((before, rest)) = text.split_once('{')
            && let Some((name, after)) = rest.split_once('}')
        {
            let has_piece = |part: &&Part| part.options[0].code.contains_key(name);
            let part = self.parts.iter().find(has_piece);
            let option = part.and_then(|part| part.picked(picks));
            let piece = option.and_then(|option| option.code.get(name));
            parts.extend(part);
            text = format!("{before}{}{after}", piece.map_or(BLANK, String::as_str));
        }
        AssembledLine { text, parts }
    }

    /// Why a right assembly works.
    pub fn reason(&self, picks: &Picks) -> &str {
        let reason = self
            .reasons
            .iter()
            .find(|reason| includes(picks, &reason.with));
        reason.map_or("", |reason| &reason.text)
    }

    /// Runs an assembly. `None` if the picks are not complete.
    pub fn judge(&self, kind: Kind, picks: &Picks) -> Option<AssemblyVerdict<'_>> {
        let tutor = kind.tutor()?;
        let picks = &self.only_asked(picks);
        let assembly = tutor.assemble(picks)?;
        Some(match Trial::run(kind, &*assembly, tutor.plain_cells()) {
            Trial::RightOnAll { boards } => AssemblyVerdict::Right(Success {
                boards,
                example: assembly.compare(&Level::example(kind).board),
                is_usual: fills_usual_table(kind, &*assembly),
                waste: assembly.waste(),
                reason: self.reason(picks).into(),
            }),
            Trial::WrongOn(board) => AssemblyVerdict::Wrong(Defeat {
                suspect: self.suspect(kind, tutor, picks, &board),
                ..Defeat::on(board, kind, &*assembly)
            }),
        })
    }

    /// The same verdict, without the search for a part to suspect.
    #[cfg(test)]
    pub fn defeat(&self, kind: Kind, picks: &Picks) -> Option<Defeat<'_>> {
        let tutor = kind.tutor()?;
        let assembly = tutor.assemble(picks)?;
        match Trial::run(kind, &*assembly, tutor.plain_cells()) {
            Trial::RightOnAll { .. } => None,
            Trial::WrongOn(board) => Some(Defeat::on(board, kind, &*assembly)),
        }
    }

    /// Of the parts that have to change, the first that changes the table of this board.
    fn suspect(
        &self,
        kind: Kind,
        tutor: &dyn Tutor,
        picks: &Picks,
        board: &Board,
    ) -> Option<&Part> {
        let right = self.nearest_right(kind, tutor, picks, board)?;
        let table = tutor.assemble(picks)?.compare(board).own;
        let changes_the_table = |part: &&Part| {
            let mut changed = picks.clone();
            changed.insert(part.id.clone(), right[&part.id].clone());
            let assembly = tutor.assemble(&changed);
            assembly.is_some_and(|it| it.compare(board).own != table)
        };
        let differing = self.differing(picks, &right);
        let first = differing.first().copied();
        differing.into_iter().find(changes_the_table).or(first)
    }

    /// The right assembly that takes the fewest changes, given a board that defeats this one. Tips
    /// lead only to those that fill the usual table without waste, since the next steps use that.
    fn nearest_right(
        &self,
        kind: Kind,
        tutor: &dyn Tutor,
        picks: &Picks,
        board: &Board,
    ) -> Option<Picks> {
        let mut others = self.combinations();
        others.sort_by_key(|other| self.changes(picks, other));
        // A board that has defeated one assembly saves the search for most others.
        let mut tests = vec![board.clone()];
        for other in others {
            let assembly = tutor.assemble(&other)?;
            let is_candidate = passes(kind, &*assembly, &tests)
                && fills_usual_table(kind, &*assembly)
                && assembly.waste().is_none();
            if !is_candidate {
                continue;
            }
            match Trial::run(kind, &*assembly, tutor.plain_cells()) {
                Trial::RightOnAll { .. } => return Some(other),
                Trial::WrongOn(board) => tests.push(board),
            }
        }
        None
    }

    /// How many of one assembly's picks the other does not keep.
    fn changes(&self, from: &Picks, to: &Picks) -> usize {
        let parts = self.parts(from).into_iter();
        parts
            .filter(|part| from.get(&part.id) != to.get(&part.id))
            .count()
    }

    /// The parts that both assemblies have, and pick differently.
    fn differing(&self, one: &Picks, other: &Picks) -> Vec<&Part> {
        let mut parts = self.parts(one);
        parts.retain(|part| part.is_asked_with(other) && one.get(&part.id) != other.get(&part.id));
        parts
    }
}

fn fills_usual_table(kind: Kind, assembly: &dyn Assembly) -> bool {
    let board = Level::example(kind).board;
    let mut usual = kind.default_method().table.iter();
    usual.all(|table| table.values(&board) == assembly.compare(&board).own)
}

fn passes(kind: Kind, assembly: &dyn Assembly, boards: &[Board]) -> bool {
    let mut boards = boards.iter();
    boards.all(|board| assembly.answer(board) == kind.answer(board))
}
