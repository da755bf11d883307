//! Levels from wherever a person points: a file, a pipe, pasted text, a campaign id or a share code.

#[cfg(test)]
mod tests;
mod whole;

pub use whole::Loaded;

use std::{fs::File, io, path::Path};

use super::{Origin, campaign, code, game_code};
use crate::{
    engine::{
        generate::ProgressMeter,
        puzzle::{Kind, Level},
    },
    format::{
        Collector, Layout, ReadError,
        limits::Total,
        printable,
        stream::{RowSink, Stream},
    },
    puzzles,
};

/// Something that holds levels, opened but not read yet.
pub struct Source<'a> {
    /// What errors call it.
    pub name: String,
    pub origin: Origin,
    content: Content<'a>,
}

enum Content<'a> {
    /// What a campaign id or a code stands for.
    Ready(Loaded),
    Bytes {
        stream: Stream<'a>,
        /// Whether it has been a contest so far.
        is_streaming: bool,
    },
}

impl<'a> Source<'a> {
    pub fn reading(name: &str, bytes: impl io::Read + 'a) -> Self {
        Self {
            name: name.into(),
            origin: Origin::Other(name.into()),
            content: Content::Bytes {
                stream: Stream::new(bytes),
                is_streaming: true,
            },
        }
    }

    /// A file wins over an id or a code of the same spelling.
    pub fn open(path: &Path, meter: &'a ProgressMeter) -> Result<Self, String> {
        let word = path.to_string_lossy();
        let name: String = printable(&word).chars().take(300).collect();
        if path.is_dir() {
            return Err(format!("{name}: this is a folder, not a file"));
        }
        let error = match File::open(path) {
            Ok(file) => {
                return Ok(Self {
                    origin: Origin::of_file(path),
                    ..Self::reading(&name, Watched::new(file, meter))
                });
            }
            Err(error) => error,
        };
        if let Some(found) = campaign::find(&word) {
            return Ok(Self {
                name: found.id.clone(),
                origin: Origin::Campaign(found.id.clone()),
                content: Content::Ready(Loaded::without_notes(vec![found.level.clone()])),
            });
        }
        if code::is_meant(&word) && !word.contains(['.', '/']) {
            let name = String::from("shared board");
            let mut loaded = Loaded::without_notes(vec![whole::level_of_code(word.trim())?]);
            if game_code::is_meant(&word) {
                loaded.notes.push(whole::GAME_CODE_NOTE.into());
            }
            return Ok(Self {
                origin: Origin::Other(name.clone()),
                name,
                content: Content::Ready(loaded),
            });
        }
        Err(format!("{name}: {}", why_not_opened(&word, &error)))
    }

    /// Feeds the next board of a large contest input to `sink`, if it can be had that way.
    pub fn feed(&mut self, sink: &mut dyn RowSink, layout: Layout) -> Result<bool, String> {
        let fed = self.content.feed(sink, layout);
        fed.map_err(|error| format!("{}: {error}", self.name))
    }

    /// The source as it is written. A campaign id or a code that was named directly has no text.
    pub fn text(self) -> Result<Option<String>, String> {
        let Content::Bytes { stream, .. } = self.content else {
            return Ok(None);
        };
        let text = stream
            .whole()
            .map_err(|error| format!("{}: {error}", self.name))?;
        Ok(Some(text))
    }

    /// Everything that has not been fed, once for each puzzle that it could be; there is at least one.
    pub fn load(self, kind: Option<Kind>, layout: Layout) -> Result<Vec<Loaded>, String> {
        let name = self.name;
        let readings = self
            .content
            .load(kind, layout)
            .map_err(|error| format!("{name}: {error}"))?;
        if let Some(kind) = kind
            && let Some(other) = readings[0].levels.iter().find(|level| level.kind != kind)
        {
            return Err(format!(
                "{name}: this is a {} level, not a {kind} one",
                other.kind
            ));
        }
        Ok(readings)
    }
}

/// What is wrong with a `word` that names no file, level or code, going by what it looks like.
fn why_not_opened(word: &str, error: &io::Error) -> String {
    if error.kind() != io::ErrorKind::NotFound {
        return error.to_string();
    }
    if let Some((puzzle, _)) = word.split_once('/')
        && let Ok(kind) = puzzles::named(puzzle)
        && let last @ 1.. = campaign::course(kind).count()
    {
        return format!("no such file or level; {kind} has levels 01 to {last}");
    }
    if word.contains(['.', '/']) {
        return "no such file".into();
    }
    "no such file. If it is a share code, it is mistyped: a code starts with mg1 or mg2".into()
}

impl Content<'_> {
    fn feed(&mut self, sink: &mut dyn RowSink, layout: Layout) -> Result<bool, ReadError> {
        let Self::Bytes {
            stream,
            is_streaming,
        } = self
        else {
            return Ok(false);
        };
        *is_streaming = *is_streaming && may_be_contest(layout) && stream.feed(sink)?;
        Ok(*is_streaming)
    }

    fn load(mut self, named: Option<Kind>, layout: Layout) -> Result<Vec<Loaded>, ReadError> {
        let streamed_kind = match named {
            Some(kind) => Some(kind),
            None => self.only_kind_of_contest(layout)?,
        };
        let mut streamed = Vec::new();
        if let Some(kind) = streamed_kind {
            streamed = self.collect(kind, layout)?;
        }
        let stream = match self {
            Self::Ready(loaded) => return Ok(vec![loaded]),
            Self::Bytes { stream, .. } => stream,
        };
        let Some(kind) = streamed_kind.filter(|_| stream.boards_done() > 0) else {
            return whole::read(stream.whole()?, named, layout);
        };
        let mut loaded = Loaded::without_notes(streamed);
        if let Some(text) = stream.rest()? {
            let rest = whole::boards(&text, kind, Layout::Contest)?;
            loaded.levels.extend(rest.levels);
            loaded.notes = rest.notes;
        }
        if named.is_none() {
            loaded.notes.push(whole::only_puzzle_note(kind));
        }
        Ok(vec![loaded])
    }

    /// The puzzle of a large contest, if its first row has cells that only one has. It can then be
    /// streamed, which takes a third of the memory.
    fn only_kind_of_contest(&mut self, layout: Layout) -> Result<Option<Kind>, ReadError> {
        let Self::Bytes {
            stream,
            is_streaming,
        } = self
        else {
            return Ok(None);
        };
        if !*is_streaming || !may_be_contest(layout) || stream.boards_done() > 0 {
            return Ok(None);
        }
        let mut kinds = Vec::new();
        for kind in puzzles::FIRST_THREE {
            if stream.suits(&mut Collector::new(kind.profile().alphabet))? {
                kinds.push(kind);
            }
        }
        match kinds[..] {
            [only] => Ok(Some(only)),
            _ => Ok(None),
        }
    }

    /// All the boards that can be streamed.
    fn collect(&mut self, kind: Kind, layout: Layout) -> Result<Vec<Level>, ReadError> {
        let mut collector = Collector::new(kind.profile().alphabet);
        let mut total = Total::default();
        let mut levels = Vec::new();
        while self.feed(&mut collector, layout)? {
            let board = collector.take();
            total
                .add_board(board.size().cells())
                .map_err(|limit| limit.error())?;
            levels.push(Level::new(kind, board));
        }
        Ok(levels)
    }
}

fn may_be_contest(layout: Layout) -> bool {
    matches!(layout, Layout::Auto | Layout::Contest)
}

/// A file that tells how far it has been read, and stops when nobody waits for it any more.
struct Watched<'a> {
    file: File,
    done: usize,
    total: usize,
    meter: &'a ProgressMeter,
}

impl<'a> Watched<'a> {
    fn new(file: File, meter: &'a ProgressMeter) -> Self {
        let total = file.metadata().map_or(0, |about| about.len() as usize);
        Self {
            file,
            done: 0,
            total,
            meter,
        }
    }
}

impl io::Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.meter.is_cancelled() {
            return Err(io::Error::other("cancelled"));
        }
        self.meter.report(self.done, self.total);
        let length = self.file.read(buffer)?;
        self.done += length;
        Ok(length)
    }
}
