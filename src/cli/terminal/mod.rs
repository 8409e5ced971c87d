//! `play` and `watch`. Both are gRPC clients, and know no rules.

mod draw;
mod interactive;
mod plain;
mod role;
mod screen;
mod session;
mod words;

use std::io::{IsTerminal, stdin, stdout};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use clap::{Args, ValueEnum};

pub(super) use self::words::standing;

use self::role::Role;
use self::session::Session;
use super::board_file;
use super::client::Connection;
use crate::proto::game::State;
use crate::proto::game_spec::Kind;
use crate::proto::time::proto_duration;
use crate::proto::{GameSpec, LaddersSpec, Player, SnakeSpec};
use crate::server::Server;

const TICK: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Which {
    /// Snakes & Ladders
    Ladders,
    /// Snake, in real time on the arrow keys
    Snake,
}

#[derive(Args)]
pub(super) struct Play {
    /// The game to play [default: ladders]
    #[arg(value_enum, value_name = "KIND", ignore_case = true)]
    which: Option<Which>,
    /// The people at this keyboard: their names, such as ann,bob, or how many [default: 2, or 1 with --bots]
    #[arg(long, env = "SNAKEPIT_PLAYERS", value_name = "NAMES", value_delimiter = ',')]
    players: Vec<String>,
    /// Bots to seat after them
    #[arg(long, env = "SNAKEPIT_BOTS", value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=64))]
    bots: u8,
    /// A board file, or a preset: classic, quick, kids, tournament, or one of the server's
    #[arg(long, env = "SNAKEPIT_BOARD", value_name = "FILE|PRESET", visible_alias = "preset")]
    board: Option<String>,
    /// The side of Snake's grid [default: 20]
    #[arg(long, env = "SNAKEPIT_SIZE", value_name = "N", value_parser = clap::value_parser!(u16).range(2..=10_000))]
    size: Option<u16>,
    /// Any text; the same seed gives the same dice and food
    #[arg(long, env = "SNAKEPIT_SEED", value_name = "TEXT")]
    seed: Option<String>,
    /// Play this game on the server, and create it if it is not there
    #[arg(long, env = "SNAKEPIT_GAME", value_name = "ID", requires = "server")]
    game: Option<String>,
    /// Move only for this player, and join the game if need be
    #[arg(long = "as", env = "SNAKEPIT_AS", value_name = "PLAYER", requires = "game")]
    me: Option<String>,
    #[command(flatten)]
    connection: Connection,
}

#[derive(Args)]
pub(super) struct Watch {
    /// The game to follow
    game_id: String,
    #[command(flatten)]
    connection: Connection,
}

fn has_screen() -> bool {
    stdin().is_terminal() && stdout().is_terminal()
}

impl Play {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        let spec = self.spec()?;
        let (client, _own_server) = if self.connection.server.is_some() {
            (self.connection.open().await?, None)
        } else {
            let server = Server::start(([127, 0, 0, 1], 0).into(), "memory").await?;
            (server.client(), Some(server))
        };
        let mut session = Session::enter(&client, self.game.unwrap_or_default(), spec).await?;
        let found = match session.game.state {
            Some(State::Ladders(_)) => Which::Ladders,
            Some(State::Snake(_)) => Which::Snake,
            None => bail!("that game is of a kind that this release does not know; use a newer snakepit"),
        };
        ensure!(self.which.is_none_or(|which| which == found), "that game is of the other kind; choose another --game");
        if let Some(me) = &self.me {
            session.join(me).await?;
        }
        let role = self.me.map_or(Role::Everyone, Role::Only);
        if has_screen() { interactive::run(session, role).await } else { plain::run(session, role).await }
    }

    fn spec(&self) -> anyhow::Result<GameSpec> {
        let kind = match self.which.unwrap_or(Which::Ladders) {
            Which::Ladders => Kind::Ladders(self.ladders()?),
            Which::Snake => {
                ensure!(
                    self.bots == 0 && self.board.is_none() && self.players.len() < 2,
                    "Snake has one player, no bots and no board; --size sets its grid"
                );
                let player_id = self.me.iter().chain(&self.players).next().cloned().unwrap_or_default();
                let tick = has_screen().then(|| proto_duration(TICK));
                Kind::Snake(SnakeSpec { width: self.size.unwrap_or(0).into(), player_id, tick, ..SnakeSpec::default() })
            }
        };
        Ok(GameSpec { kind: Some(kind), seed: self.seed.clone().unwrap_or_default(), ..GameSpec::default() })
    }

    fn ladders(&self) -> anyhow::Result<LaddersSpec> {
        ensure!(self.size.is_none(), "--size is for Snake; --board chooses a board");
        let mut spec = match self.board.as_deref() {
            None => LaddersSpec::default(),
            Some(name)
                if self.connection.server.is_some()
                    && !name.contains(['.', '/'])
                    && !std::path::Path::new(name).exists() =>
            {
                LaddersSpec {
                    layout: Some(crate::proto::ladders_spec::Layout::Preset(name.into())),
                    ..LaddersSpec::default()
                }
            }
            Some(name) => board_file::named(name)?.0,
        };
        let person = |id: String| Player { id, ..Player::default() };
        let numbered = |count: u8| (1..=count).map(|seat| person(format!("p{seat}"))).collect();
        spec.players = match (self.players.as_slice(), &self.me) {
            ([count], _) if count.bytes().all(|byte| byte.is_ascii_digit()) => {
                numbered(count.parse().context("--players is too large")?)
            }
            ([_, ..], _) => self.players.iter().map(|name| person(name.trim().into())).collect(),
            ([], _) if !spec.players.is_empty() => spec.players,
            ([], Some(me)) => vec![person(me.clone())],
            ([], None) => numbered(if self.bots > 0 { 1 } else { 2 }),
        };
        spec.players.extend((1..=self.bots).map(|number| Player { bot: true, ..person(format!("bot{number}")) }));
        ensure!(!spec.players.is_empty(), "a game needs a player or a bot");
        // One player on a server waits for an opponent at another terminal.
        spec.lobby = self.me.is_some() && spec.players.len() == 1;
        if !has_screen() {
            spec.rules.get_or_insert_default().bot_delay = Some(prost_types::Duration::default());
        }
        Ok(spec)
    }
}

impl Watch {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        let client = self.connection.open().await?;
        if has_screen() {
            interactive::run(Session::open(&client, self.game_id, None).await?, Role::Nobody).await
        } else {
            plain::run(Session::open(&client, self.game_id, Some(1)).await?, Role::Nobody).await
        }
    }
}
