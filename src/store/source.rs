//! Levels from wherever a person points: a file, a pipe, pasted text, a campaign id or a share code.

use std::{fs::File, io, path::Path};

use super::{Origin, campaign, code, level_file};
use crate::{
    engine::{Kind, Level, ProgressMeter},
    format::{
        self, Collector, Fault, Layout, ReadError, Text, printable,
        stream::{RowSink, Stream},
    },
    puzzles,
};

/// One way to read a source.
#[derive(Clone, Default)]
pub struct Loaded {
    pub levels: Vec<Level>,
    pub notes: Vec<String>,
}

pub struct Source<'a> {
    /// What errors call it.
    pub name: String,
    pub origin: Origin,
    content: Content<'a>,
}

enum Content<'a> {
    Level(Level),
    Bytes { stream: Stream<'a>, streaming: bool },
}

impl<'a> Source<'a> {
    pub fn reading(name: &str, bytes: impl io::Read + 'a) -> Self {
        Self {
            name: name.into(),
            origin: Origin::Other(name.into()),
            content: Content::Bytes {
                stream: Stream::new(bytes),
                streaming: true,
            },
        }
    }

    /// A file wins over an id or a code of the same spelling.
    pub fn open(path: &Path, meter: &'a ProgressMeter) -> Result<Self, String> {
        let word = path.to_string_lossy();
        let name: String = printable(&word).chars().take(300).collect();
        let level = |name: &str, origin: fn(String) -> Origin, level| {
            Ok(Self {
                name: name.into(),
                origin: origin(name.into()),
                content: Content::Level(level),
            })
        };
        let course = word
            .split_once('/')
            .and_then(|(puzzle, _)| puzzles::named(puzzle).ok());
        match (File::open(path), campaign::find(&word), course) {
            _ if path.is_dir() => Err(format!("{name}: this is a folder, not a file")),
            (Ok(file), ..) => Ok(Self::reading(
                &name,
                Watched {
                    total: file.metadata().map_or(0, |file| file.len() as usize),
                    file,
                    done: 0,
                    meter,
                },
            )),
            (_, Some(stage), _) => level(&stage.id, Origin::Campaign, stage.level.clone()),
            _ if code::is_meant(&word) && !word.contains(['.', '/']) => {
                level("shared board", Origin::Other, code::decode(word.trim())?)
            }
            (Err(error), ..) if error.kind() != io::ErrorKind::NotFound => {
                Err(format!("{name}: {error}"))
            }
            (.., Some(kind)) => Err(format!(
                "{name}: no such file or level; {kind} has levels 01 to {}",
                campaign::course(kind).count()
            )),
            _ if word.contains(['.', '/']) => Err(format!("{name}: no such file")),
            _ => Err(format!(
                "{name}: no such file. If it is a share code, it is mistyped: a code starts with mg1"
            )),
        }
    }

    /// Feeds the next board of a large contest input to `sink`, if it can be had that way.
    pub fn feed(&mut self, sink: &mut dyn RowSink, layout: Layout) -> Result<bool, String> {
        let Content::Bytes { stream, streaming } = &mut self.content else {
            return Ok(false);
        };
        let is_contest = matches!(layout, Layout::Auto | Layout::Contest);
        *streaming = *streaming
            && is_contest
            && stream
                .feed(sink)
                .map_err(|error| format!("{}: {error}", self.name))?;
        Ok(*streaming)
    }

    /// Everything that has not been fed, once for each puzzle that it could be; there is at least one.
    pub fn load(mut self, kind: Option<Kind>, layout: Layout) -> Result<Vec<Loaded>, String> {
        let mut streamed = Vec::new();
        if let Some(kind) = kind {
            let mut collector = Collector::new(kind.profile().alphabet);
            while self.feed(&mut collector, layout)? {
                streamed.push(Level::new(kind, collector.take()));
            }
        }
        let kinds = kind
            .as_ref()
            .map_or(&puzzles::ALL[..], std::slice::from_ref);
        let mut readings = self
            .content
            .read(kinds, layout)
            .map_err(|error| format!("{}: {error}", self.name))?;
        readings[0].levels.splice(0..0, streamed);
        match readings[0]
            .levels
            .iter()
            .find(|level| !kinds.contains(&level.kind))
        {
            Some(other) => Err(format!(
                "{}: this is a {} level, not a {} one",
                self.name, other.kind, kinds[0]
            )),
            None => Ok(readings),
        }
    }
}

/// A file that tells how far it has been read, and stops when nobody waits for it any more.
struct Watched<'a> {
    file: File,
    done: usize,
    total: usize,
    meter: &'a ProgressMeter,
}

impl io::Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.meter.is_cancelled() {
            return Err(io::Error::other("cancelled"));
        }
        self.meter.report(self.done, self.total);
        self.file.read(buffer).inspect(|length| self.done += length)
    }
}

impl Content<'_> {
    fn read(self, kinds: &[Kind], layout: Layout) -> Result<Vec<Loaded>, ReadError> {
        let just = |levels| {
            Ok(vec![Loaded {
                levels,
                notes: Vec::new(),
            }])
        };
        let stream = match self {
            Self::Level(level) => return just(vec![level]),
            Self::Bytes { stream, .. } => stream,
        };
        if stream.boards_done() > 0 {
            return stream.rest()?.map_or(just(Vec::new()), |text| {
                boards(&text, kinds, Layout::Contest)
            });
        }
        let text = stream.whole(|start| {
            boards(&Text::new(start), kinds, layout)
                .err()
                .filter(ReadError::is_over_limit)
        })?;
        if level_file::is_meant(&text) {
            return just(level_file::parse(&text)?);
        } else if let Some(stage) = campaign::find(text.trim()) {
            return just(vec![stage.level.clone()]);
        }
        let words = || {
            text.split_whitespace()
                .map(|word| word.trim_matches(['`', '"', '\'', '.', ',', '(', ')']))
        };
        if words().take(4).any(code::is_meant) {
            return just(
                words()
                    .filter(|word| code::is_meant(word))
                    .map(code::decode)
                    .collect::<Result<_, _>>()
                    .map_err(ReadError::new)?,
            );
        }
        let folded = Text::new(&text);
        drop(text);
        boards(&folded, kinds, layout)
    }
}

/// The readings that succeed, or the fault of the one that got furthest.
fn boards(text: &Text, kinds: &[Kind], layout: Layout) -> Result<Vec<Loaded>, ReadError> {
    let (mut readings, mut faults) = (Vec::new(), Vec::new());
    for &kind in kinds {
        match format::read(text, kind.profile().alphabet, layout) {
            Ok(reading) => {
                let levels = reading
                    .boards
                    .into_iter()
                    .map(|board| Level::new(kind, board))
                    .collect();
                readings.push(Loaded {
                    levels,
                    notes: reading.notes,
                });
            }
            Err(fault) => faults.push(fault),
        }
    }
    match faults
        .into_iter()
        .max_by_key(|fault| (fault.fault != Fault::NoBoard, fault.progress()))
    {
        Some(fault) if readings.is_empty() => Err(fault),
        _ => {
            if let ([only], [_, _, ..]) = (&mut readings[..], kinds) {
                only.notes.push(format!(
                    "read as {}, the only puzzle that has such cells",
                    only.levels[0].kind
                ));
            }
            Ok(readings)
        }
    }
}
