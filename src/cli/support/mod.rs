//! The commands for support work. Each is one call, printed as a table or as JSON.

mod listings;
mod output;

use std::time::Duration;

use clap::{ArgGroup, Args};

pub(super) use self::listings::{Leaderboard, List};
use self::output::Report;
use crate::proto as pb;
use crate::proto::create_token_request::Scope;
use crate::proto::time::proto_duration;

#[derive(Args)]
pub(super) struct Cancel {
    /// The game to end. If it has finished, its result is withdrawn
    game_id: String,
    /// Shown to everyone who watches the game
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
    #[command(flatten)]
    report: Report,
}

#[derive(Args)]
pub(super) struct Erase {
    /// The player to erase. It cannot be undone
    player_id: String,
    #[command(flatten)]
    report: Report,
}

#[derive(Args)]
#[command(group = ArgGroup::new("scope").required(true))]
pub(super) struct Token {
    /// It may watch this game
    #[arg(long, value_name = "ID", group = "scope")]
    game: Option<String>,
    /// It may also move and leave as this player, and with --game, join. With --group it reaches only their games
    #[arg(long, value_name = "ID")]
    player: Option<String>,
    /// The name that the player joins under [default: the one that they are seated under, or else their own choice]
    #[arg(long, value_name = "NAME", requires = "player", conflicts_with = "group")]
    name: Option<String>,
    /// It may watch this group's games, and read its leaderboard
    #[arg(long, value_name = "NAME", group = "scope")]
    group: Option<String>,
    /// How long it works, from 1s to 30d
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration, default_value = "1h")]
    ttl: Duration,
    #[command(flatten)]
    report: Report,
}

impl Cancel {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        let request = pb::CancelGameRequest {
            game_id: self.game_id.clone(),
            reason: self.reason.unwrap_or_default(),
            ..Default::default()
        };
        let reply = self.report.connection.open().await?.cancel_game(request).await?;
        self.report.print(&reply, |reply| {
            let change = reply.event.as_ref().and_then(|event| event.change.as_ref());
            let is_voided = matches!(change, Some(pb::event::Change::Cancelled(cancelled)) if cancelled.voided);
            vec![format!("cancelled {}{}", self.game_id, if is_voided { ", and withdrew its result" } else { "" })]
        })
    }
}

impl Erase {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        let request = pb::ErasePlayerRequest { player_id: self.player_id };
        let reply = self.report.connection.open().await?.erase_player(request).await?;
        self.report.print(&reply, |reply| vec![format!("erased; games rewritten: {}", reply.game_count)])
    }
}

impl Token {
    pub(super) async fn run(self) -> anyhow::Result<()> {
        let request = pb::CreateTokenRequest {
            player_name: self.name.unwrap_or_default(),
            scope: self.game.map(Scope::GameId).or(self.group.map(Scope::Group)),
            player_id: self.player.unwrap_or_default(),
            ttl: Some(proto_duration(self.ttl)),
        };
        let reply = self.report.connection.open().await?.create_token(request).await?;
        self.report.print(&reply, |reply| vec![reply.token.clone()])
    }
}
