//! The arguments that describe a board to generate.

use clap::{
    Arg, ArgMatches, Command, FromArgMatches,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{
    cli::{failure::Failure, output::tell},
    engine::{
        generate::{BoardRequest, Random, Tier},
        puzzle::{Kind, Terms, TermsChoice, TermsInput},
    },
    grid::Size,
    puzzles,
};

// What to ask of the generator.
#[derive(clap::Args)]
pub struct NewBoardArgs {
    /// The same seed gives the same board [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard a new board is [default: medium]
    #[arg(long, value_name = "TIER", ignore_case = true)]
    difficulty: Option<Tier>,
    /// The rows and columns of a new board, such as 7x9
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    #[command(flatten)]
    terms: TermsArgs,
}

/// The terms to play on, which also go with a board from a source. There is an option for each sort
/// of terms that some puzzle takes.
pub struct TermsArgs {
    terms: Terms,
}

impl TermsArgs {
    pub fn terms(&self) -> Terms {
        self.terms
    }
}

impl clap::Args for TermsArgs {
    fn augment_args(command: Command) -> Command {
        let mut choices = puzzles::terms_choices();
        choices.sort_by_key(|choice| choice.option);
        let mut command = command;
        for (index, &choice) in choices.iter().enumerate() {
            let later_options = choices[index + 1..].iter().map(|other| other.option);
            command = command.arg(option_for(choice).conflicts_with_all(later_options));
        }
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for TermsArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut choices = puzzles::terms_choices().into_iter();
        let chosen = choices.find_map(|choice| matches.get_one(choice.option).copied());
        Ok(Self {
            terms: chosen.unwrap_or_default(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// A number is checked only once the puzzle is known, since the puzzle may not take it at all.
fn option_for(choice: TermsChoice) -> Arg {
    let option = Arg::new(choice.option)
        .long(choice.option)
        .value_name(choice.placeholder)
        .help(choice.help);
    match choice.input {
        TermsInput::Typed { .. } => option
            .allow_negative_numbers(true)
            .value_parser(clap::value_parser!(i64).map(move |number| choice.with_number(number))),
        TermsInput::Listed(_) => {
            let words = PossibleValuesParser::new(choice.words());
            option
                .ignore_case(true)
                .value_parser(words.try_map(move |word| choice.parse(&word)))
        }
    }
}

impl NewBoardArgs {
    pub fn terms(&self) -> Terms {
        self.terms.terms()
    }

    /// Whether an option is given that only the generator takes.
    pub fn needs_generator(&self) -> bool {
        self.seed.is_some() || self.difficulty.is_some() || self.size.is_some()
    }

    pub fn is_empty(&self) -> bool {
        !self.needs_generator() && self.terms() == Terms::Open
    }

    pub fn request(&self, kind: Kind) -> Result<BoardRequest, Failure> {
        Ok(BoardRequest {
            tier: self.difficulty,
            size: self.size,
            terms: kind.admit(self.terms()).map_err(Failure::Usage)?,
            seed: self.seed.unwrap_or_else(|| Random::fresh().seed()),
            idea: None,
        })
    }

    /// Tells a seed that the person did not choose, so that they can have the board again.
    pub fn tell_fresh_seed(&self, request: &BoardRequest) {
        if self.seed.is_none() {
            tell("note", format!("seed {}", request.seed));
        }
    }
}
