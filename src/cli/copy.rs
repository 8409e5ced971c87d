use std::io::{Write, stderr, stdout};
use std::time::{Duration, Instant};

use anyhow::ensure;
use clap::Args;

use crate::host::summarize;
use crate::store::{self, Location, Mode, Tally};

#[derive(Args)]
pub(super) struct Copy {
    /// The store to read, with its servers stopped: a SQLite file or a postgres:// URL
    from: String,
    /// The store to fill. It must hold no games
    to: String,
}

impl Copy {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        ensure!(self.from != self.to, "the source and the target are the same");
        let (from, to): (Location, Location) = (self.from.parse()?, self.to.parse()?);
        let in_memory = [&from, &to].iter().any(|location| matches!(location, Location::Memory));
        ensure!(!in_memory, "a store in memory cannot be copied, or copied into");
        let source = from.open(Mode::Existing, summarize).await?;
        let target = to.open(Mode::Create, summarize).await?;
        let mut next_report = Instant::now();
        let report = |stage: &str, tally| {
            if Instant::now() >= next_report {
                next_report = Instant::now() + Duration::from_secs(1);
                let _ = writeln!(stderr(), "{stage}: {}", counts(tally));
            }
        };
        let tally = store::copy(&*source, &*target, summarize, report).await?;
        writeln!(stdout(), "copied and checked {}, from {from} to {to}", counts(tally))?;
        Ok(writeln!(
            stdout(),
            "feed cursors and page tokens of the old store will be refused; readers begin again with from_start"
        )?)
    }
}

fn counts(Tally { games, events, results, .. }: Tally) -> String {
    format!("{games} games, {events} events and {results} results")
}
