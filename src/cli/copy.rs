use std::io::{Write, stderr, stdout};
use std::time::{Duration, Instant};

use anyhow::ensure;
use clap::Args;
use clap::builder::BoolishValueParser;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::text::printable;
use crate::host::{copy, summarize};
use crate::store::{Location, Mode, Tally};

#[derive(Args)]
pub(super) struct Copy {
    /// The store to read, with its servers stopped: a SQLite file or a postgres:// URL
    from: String,
    /// The store to fill. It must hold no games
    to: String,
    /// Leave out the games that are damaged, name them, and save the rest
    #[arg(long, env = "SNAKEPIT_SKIP_DAMAGED", value_parser = BoolishValueParser::new())]
    skip_damaged: bool,
}

impl Copy {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        ensure!(self.from != self.to, "the source and the target are the same");
        let (from, to): (Location, Location) = (self.from.parse()?, self.to.parse()?);
        let in_memory = [&from, &to].iter().any(|location| matches!(location, Location::Memory));
        ensure!(!in_memory, "a store in memory cannot be copied, or copied into");
        // A store tells of its damage in the log.
        let lines = tracing_subscriber::fmt::layer().with_writer(stderr).with_ansi(false).with_target(false);
        let filter = Targets::new().with_target("snakepit", Level::WARN);
        tracing_subscriber::registry().with(lines.without_time()).with(filter).init();
        let source = from.open(if self.skip_damaged { Mode::Salvage } else { Mode::Existing }, summarize).await?;
        let target = to.open(Mode::Fill, summarize).await?;
        let mut next_report = Instant::now();
        let report = |stage: &str, tally| {
            if Instant::now() >= next_report {
                next_report = Instant::now() + Duration::from_secs(1);
                let _ = writeln!(stderr(), "{stage}: {}", counts(tally));
            }
        };
        let (tally, left_out) = copy(source, &*target, self.skip_damaged, report).await?;
        for game_id in left_out {
            writeln!(stdout(), "left out the damaged game {}", printable(&game_id))?;
        }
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
