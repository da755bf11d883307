use std::io;

/// How a command ends.
pub type Done = Result<(), Failure>;

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Something is wrong with a board, a file or a game.
    #[error("{0}")]
    Input(String),
    /// The arguments do not go together.
    #[error("{0}")]
    Usage(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// The command has said all there is to say.
    #[error("exit {0}")]
    Exit(u8),
}

impl Failure {
    pub fn usage(message: impl Into<String>) -> Self {
        Self::Usage(message.into())
    }

    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Input(_) | Self::Output(_) => 1,
            Self::Usage(_) => 2,
            Self::Exit(code) => *code,
        }
    }
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self::Input(cause)
    }
}
