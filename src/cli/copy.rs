use std::io::{Write, stderr, stdout};
use std::time::{Duration, Instant};

use anyhow::ensure;
use clap::Args;
use clap::builder::BoolishValueParser;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::text::printable;
use crate::host::{DECODER, copy};
use crate::store::{Location, Losses, LostResult, Mode, Tally};

#[derive(Args)]
pub(super) struct Copy {
    /// The store to read, with its servers stopped: a SQLite file or a postgres:// URL
    from: String,
    /// The store to fill. It must hold no games
    to: String,
    /// Save what can be read of a damaged store, and list the games and results that cannot
    #[arg(long, env = "SNAKEPIT_SKIP_DAMAGED", value_parser = BoolishValueParser::new())]
    skip_damaged: bool,
}

impl Copy {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        ensure!(self.from != self.to, "the source and the target are the same");
        let (from, to): (Location, Location) = (self.from.parse()?, self.to.parse()?);
        let in_memory = [&from, &to].iter().any(|location| matches!(location, Location::Memory));
        ensure!(!in_memory, "a store in memory cannot be copied, or copied into");
        // A store tells of its damage and its migration in the log.
        let lines = tracing_subscriber::fmt::layer().with_writer(stderr).with_ansi(false).with_target(false);
        let filter = Targets::new().with_target("snakepit", Level::INFO);
        tracing_subscriber::registry().with(lines.without_time()).with(filter).init();
        let (source, mut losses) = match self.skip_damaged {
            true => from.salvage(DECODER).await?,
            false => (from.open(Mode::Existing, DECODER).await?, Losses::default()),
        };
        let target = to.open(Mode::Fill, DECODER).await?;
        let mut next_report = Instant::now();
        let report = |stage: &str, tally| {
            if Instant::now() >= next_report {
                next_report = Instant::now() + Duration::from_secs(1);
                let _ = writeln!(stderr(), "{stage}: {}", counts(tally));
            }
        };
        let (tally, left_out) = copy(source, &*target, self.skip_damaged, report).await?;
        losses.games.extend(left_out);
        for line in describe(&losses) {
            writeln!(stdout(), "{}", printable(&line))?;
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

fn describe(losses: &Losses) -> Vec<String> {
    let Losses { games, results, games_in_doubt, unnamed_games, unnamed_results, salt } = losses;
    let mut lines = Vec::from_iter(games.iter().map(|id| format!("left out the damaged game {id}")));
    for LostResult { game, game_id, group, player } in results {
        let game = game_id.clone().unwrap_or_else(|| format!("with the uid {game}"));
        lines.push(format!("lost the result of {player} in the game {game}, of the group {group}"));
    }
    lines.extend(games_in_doubt.iter().flatten().map(|id| format!("may have lost the last moves of the game {id}")));
    let notes = [
        (games_in_doubt.is_some(), "may have lost events at the end of the log, whose games cannot be told"),
        (*unnamed_games, "lost more games, which cannot be named"),
        (*unnamed_results, "lost results that cannot be named, so the leaderboards lack them"),
        (
            *salt,
            "lost the store's salt: tokens are refused, and a repeated CreateGame with no game_id makes a new game",
        ),
    ];
    lines.extend(notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.into()));
    lines
}
