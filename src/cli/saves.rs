//! Save files: JSON Lines, each line an `ExportGameResponse`.

use std::io::{BufWriter, Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::Args;

use super::client::Connection;
use super::terminal::standing;
use crate::client::Save;
use crate::files;
use crate::host::{SaveVerifier, World};
use crate::proto::game::State;
use crate::proto::json::{self, Zeros};
use crate::proto::presets::Presets;
use crate::proto::{ExportGameRequest, ImportGameRequest};

#[derive(Args)]
pub(super) struct Export {
    /// The game to save
    game_id: String,
    #[command(flatten)]
    connection: Connection,
}

#[derive(Args)]
pub(super) struct Import {
    /// The save file, or - for the standard input
    file: PathBuf,
    /// Import it under this id instead of its own
    #[arg(long, env = "SNAKEPIT_GAME", value_name = "ID")]
    game: Option<String>,
    #[command(flatten)]
    connection: Connection,
}

#[derive(Args)]
pub(super) struct Verify {
    /// The save file, or - for the standard input
    file: PathBuf,
}

impl Export {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        let request = ExportGameRequest { game_id: self.game_id };
        let save = self.connection.open().await?.export_game(request).await?;
        let mut out = BufWriter::new(stdout());
        for record in save.records() {
            writeln!(out, "{}", json::write(&record, Zeros::Hidden)?)?;
        }
        Ok(out.flush()?)
    }
}

impl Import {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        let mut save: Save = read(&self.file)?.collect::<anyhow::Result<_>>()?;
        if let Some(game_id) = self.game {
            save.edit_header(|header| header.game_id = game_id);
        }
        let reply = self.connection.open().await?.import_game(save).await;
        let game = reply.with_context(|| self.file.display().to_string())?.game.unwrap_or_default();
        Ok(writeln!(stdout(), "imported {} at version {}", super::printable(&game.game_id), game.version)?)
    }
}

impl Verify {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        let in_file = |error| anyhow!("{}: {error}", self.file.display());
        let mut records = read(&self.file)?;
        let opening =
            SaveVerifier::open(records.next().transpose()?, &Presets::default(), &World::Real).map_err(in_file)?;
        let (mut verifier, _) = SaveVerifier::begin(opening, records.next().transpose()?).map_err(in_file)?;
        for record in records {
            (verifier, _) = verifier.step(record?).map_err(in_file)?;
        }
        verifier.end().map_err(in_file)?;
        let commitment = verifier.commitment().map_err(in_file)?;
        let game = verifier.snapshot().decode()?;
        writeln!(stdout(), "ok: all {} events follow from the rules and the seed", game.version)?;
        if let Some(commitment) = commitment {
            writeln!(stdout(), "ok: the seed matches the commitment {commitment}")?;
        }
        // The dice belong to seats, so nothing in the file proves who sat in them, or what they said.
        if let Some(State::Ladders(state)) = &game.state {
            let seats: Vec<String> =
                state.players.iter().map(|player| format!("{} {:?}", player.seat, player.id)).collect();
            let entropy = verifier.entropy();
            writeln!(stdout(), "compare with what you saw: the seats {}; the entropy {entropy:?}", seats.join(", "))?;
        }
        Ok(writeln!(stdout(), "{}", standing(&game))?)
    }
}

fn read(path: &Path) -> anyhow::Result<impl Iterator<Item = anyhow::Result<ImportGameRequest>> + Send + use<>> {
    let name = path.display().to_string();
    Ok(files::lines(path)?.enumerate().map(move |(version, line)| {
        let (number, line) = line?;
        json::read(&line).map_err(|error| {
            let record = if version == 0 { "the header".into() } else { format!("version {version}") };
            let cause: String =
                error.to_string().split(" at line ").next().unwrap_or_default().chars().take(200).collect();
            anyhow!(
                "{name}: {record}, on line {number}: {cause}; a save has one JSON record a line, as `export` writes it"
            )
        })
    }))
}
