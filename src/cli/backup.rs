use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use clap::Args;

use super::signals;
use super::text::printable;
use crate::store::Location;

#[derive(Args)]
pub(super) struct Backup {
    /// The file to write. It must not exist
    file: PathBuf,
    /// The SQLite store to read, which a server may be using
    #[arg(long, env = "SNAKEPIT_STORE", hide_env_values = true, default_value = "snakepit.db")]
    store: String,
}

impl Backup {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        ensure!(self.file != Path::new("-"), "a backup cannot go to the standard output; name a file");
        let store: Location = self.store.parse()?;
        let mut interruptions = signals::told_to_stop()?;
        tokio::select! {
            written = store.back_up(&self.file) => written?,
            () = interruptions.next() => bail!("interrupted; no backup was written"),
        }
        Ok(writeln!(stdout(), "{}", printable(&format!("backed up {store} to {}", self.file.display())))?)
    }
}
