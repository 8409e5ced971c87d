//! A server's keys and certificate. They are read at start-up, on SIGHUP, and when their files change.
//!
//! A change is found by reading the files again, since renames, swapped symlinks and network disks defeat every other way.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use tokio::time::timeout;

use super::signals::Signals;
use crate::files;
use crate::server::{self, Controls, Keys, Options, Role};

const CHECK_EVERY: Duration = Duration::from_secs(1);

/// Files that are taken or refused together.
#[derive(Clone)]
pub(super) enum Source {
    Keys(Role, PathBuf),
    Tls { chain: PathBuf, key: PathBuf },
}

#[derive(Clone, PartialEq, Eq)]
enum Contents {
    Keys(Role, Vec<String>),
    Tls { chain: String, key: String },
}

/// The contents of a source, or why it has none.
type Reading = Result<Contents, String>;

struct Watched {
    source: Source,
    last_seen: Reading,
    /// What was last taken or refused, so that neither is logged twice.
    last_tried: Reading,
}

pub(super) struct Credentials {
    watched: Vec<Watched>,
    keys: Keys,
}

impl Source {
    fn read(&self) -> anyhow::Result<Contents> {
        Ok(match self {
            Self::Keys(role, path) => Contents::Keys(*role, files::keys(path)?),
            Self::Tls { chain, key } => Contents::Tls { chain: files::read(chain)?, key: files::read(key)? },
        })
    }

    /// Returns true for the standard input or a pipe, which give their contents once and may then block.
    fn is_stream(&self) -> bool {
        let is_stream = |path: &Path| path == "-" || path.metadata().is_ok_and(|metadata| !metadata.is_file());
        match self {
            Self::Keys(_, path) => is_stream(path),
            Self::Tls { chain, key } => is_stream(chain) || is_stream(key),
        }
    }

    async fn read_again(&self) -> Reading {
        let source = self.clone();
        let reading = tokio::task::spawn_blocking(move || {
            ensure!(!source.is_stream(), "it is no longer a regular file");
            source.read()
        });
        reading.await.map_err(|error| error.to_string())?.map_err(|error| format!("{error:#}"))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Keys(_, path) | Self::Tls { chain: path, .. }) = self;
        path.display().fmt(f)
    }
}

impl Credentials {
    /// Reads every source into `options`.
    pub(super) fn load(sources: Vec<Source>, options: &mut Options) -> anyhow::Result<Self> {
        let mut watched = Vec::new();
        for source in sources {
            let contents = source.read()?;
            match &contents {
                Contents::Keys(role, keys) => options.keys.set(*role, keys),
                Contents::Tls { chain, key } => options.tls = Some(server::acceptor(chain, key)?),
            }
            if !source.is_stream() {
                watched.push(Watched { source, last_seen: Ok(contents.clone()), last_tried: Ok(contents) });
            }
        }
        Ok(Self { watched, keys: options.keys.clone() })
    }

    /// Never returns.
    pub(super) async fn keep_current(mut self, server: Controls, mut hangups: Signals) {
        while self.watched.is_empty() {
            hangups.next().await;
            tracing::info!("there is no file of keys or certificates to reload");
        }
        loop {
            let is_asked_for = timeout(CHECK_EVERY, hangups.next()).await.is_ok();
            for watched in &mut self.watched {
                let reading = watched.source.read_again().await;
                // A file that differs from the last look may be half written, and half a key is a key too.
                let has_settled = reading == watched.last_seen;
                if is_asked_for || (has_settled && reading != watched.last_tried) {
                    let file = watched.source.to_string();
                    match apply(&reading, &mut self.keys, &server) {
                        Ok(()) => tracing::info!(file, "reloaded"),
                        Err(error) => {
                            tracing::error!(
                                file,
                                error = format!("{error:#}"),
                                "cannot reload; keeping what was in use"
                            );
                        }
                    }
                    watched.last_tried = reading.clone();
                }
                watched.last_seen = reading;
            }
        }
    }
}

fn apply(reading: &Reading, all_keys: &mut Keys, server: &Controls) -> anyhow::Result<()> {
    match reading.as_ref().map_err(|cause| anyhow::Error::msg(cause.clone()))? {
        Contents::Keys(role, keys) => {
            all_keys.set(*role, keys);
            server.replace_keys(all_keys)?;
        }
        Contents::Tls { chain, key } => server.replace_tls(server::acceptor(chain, key)?),
    }
    Ok(())
}
