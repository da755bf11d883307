//! Choosing where to pay the next toll: the ground that is lit, and the keys that go round its edge.

use std::sync::Arc;

use crate::{
    engine::{
        play::{Game, Reach, WalkTargets},
        puzzle::Tolls,
        scene::{Lines, Scene},
    },
    grid::Pos,
    tui::{
        input::{Command, Offer},
        widgets::wrapped_index,
    },
};

/// The walks that the token can take from where it stands. There are none in a puzzle without tolls.
pub struct Walks {
    reach: Option<Arc<Reach>>,
    /// The reach as it is shown. It changes only once the token has come to rest, so that a run of
    /// steps does not make the board flicker.
    lit: Option<Arc<Reach>>,
    proposal: Option<Proposal>,
}

/// The walk that Enter would take.
struct Proposal {
    cells: Vec<Pos>,
    /// Of the chosen one among the cells.
    index: usize,
    lines: Lines,
}

impl Walks {
    pub fn new(game: &Game) -> Self {
        let reach = Reach::of(game).map(Arc::new);
        Self {
            lit: reach.clone(),
            reach,
            proposal: None,
        }
    }

    /// Looks round again if the token has moved.
    pub fn follow(&mut self, game: &Game, is_at_rest: bool) {
        let origin = self.reach.as_ref().map(|reach| reach.origin());
        if origin != Some(game.now().at) {
            self.reach = Reach::of(game).map(Arc::new);
            self.proposal = None;
        }
        if is_at_rest {
            self.lit.clone_from(&self.reach);
        }
    }

    pub fn has_proposal(&self) -> bool {
        self.proposal.is_some()
    }

    /// With nothing to walk to, Enter is left to the screen.
    pub fn offers(&self, tolls: Tolls) -> Vec<Offer> {
        let Some(reach) = &self.reach else {
            return Vec::new();
        };
        let name = tolls.name;
        let mut offers = Vec::new();
        if reach.exit().is_some() {
            let walk = Offer::group([Command::Accept], "walk to the exit");
            offers.push(walk.in_footer_as("to the exit"));
            offers.push(Offer::hidden([Command::Next, Command::Previous]));
        } else {
            let next = Offer::new(Command::Next, format!("pick the next {name}"));
            offers.push(next.in_footer_as(&format!("pick a {name}")));
            let previous = Offer::group([Command::Previous], format!("the {name} before"));
            offers.push(previous);
        }
        if self.has_proposal() {
            offers.push(Offer::group([Command::Accept], tolls.action).in_footer());
            offers.push(Offer::group([Command::Dismiss], "cancel").in_footer());
        }
        offers
    }

    /// Carries out one of those offers, and gives the route to walk if it asks for that.
    pub fn run(&mut self, command: Command, game: &Game) -> Option<Vec<Pos>> {
        match command {
            Command::Next => self.proposal = self.neighbouring_proposal(1, game),
            Command::Previous => self.proposal = self.neighbouring_proposal(-1, game),
            Command::Dismiss => self.proposal = None,
            Command::Accept => {
                let chosen = self.proposal.as_ref().map(|it| it.cells[it.index]);
                return self.route_to(chosen.or(self.reach.as_ref()?.exit())?);
            }
            _ => {}
        }
        None
    }

    /// `None` if the cell is out of reach.
    pub fn route_to(&self, cell: Pos) -> Option<Vec<Pos>> {
        self.reach.as_ref()?.route_to(cell)
    }

    /// Going back before anything is chosen starts from the last of the new choices.
    fn neighbouring_proposal(&mut self, change: isize, game: &Game) -> Option<Proposal> {
        let reach = self.reach.as_ref()?;
        let (index, cells) = match self.proposal.take() {
            Some(Proposal { cells, index, .. }) => {
                (wrapped_index(index, change, cells.len()), cells)
            }
            None => {
                let WalkTargets { cells, new } = reach.choices(game);
                (if change > 0 { 0 } else { new.saturating_sub(1) }, cells)
            }
        };
        let lines = Lines::through(&reach.route_to(*cells.get(index)?)?);
        Some(Proposal {
            cells,
            index,
            lines,
        })
    }

    pub fn add_to<'a>(&'a self, mut scene: Scene<'a>) -> Scene<'a> {
        scene.reach = self.lit.as_deref();
        match &self.proposal {
            Some(proposal) => scene.with_proposal(&proposal.lines),
            None => scene,
        }
    }
}
