//! Keeps a few games going, so that the dashboard has something to show.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::autopilot::next_step;
use crate::host::Host;
use crate::proto::request::IntoChange;
use crate::proto::{self as pb, json};

/// How long a finished game stays.
pub(super) const RETAIN: Duration = Duration::from_secs(300);

const NAMES: [&str; 8] = ["Adder", "Boa", "Cobra", "Garter", "Krait", "Mamba", "Taipan", "Viper"];

/// A table where one game follows another.
#[derive(Clone, Copy)]
enum Table {
    /// Bots, which leaderboards leave out.
    Friendly(&'static str, usize),
    /// Ranked players whom the timer rolls for.
    Cup(&'static str, usize),
    Snake(i32),
}

const TABLES: [Table; 9] = [
    Table::Cup("classic", 4),
    Table::Cup("quick", 3),
    Table::Cup("kids", 4),
    Table::Snake(10),
    Table::Snake(20),
    Table::Friendly("classic", 3),
    Table::Friendly("tournament", 4),
    Table::Friendly("kids", 2),
    Table::Snake(60),
];

/// Never returns.
pub(super) async fn run(host: Arc<Host>) {
    let keep_playing = async |table: Table| {
        for round in 1.. {
            if let Err(error) = table.play(&host, round).await {
                tracing::debug!(%error, "a game of the demo broke off");
            }
            sleep(Duration::from_secs(3)).await;
        }
    };
    join_all(TABLES.map(keep_playing)).await;
}

impl Table {
    fn request(self, round: u32) -> Value {
        let players = |count, bot| {
            NAMES.sample(&mut rand::rng(), count).map(|id| json!({"id": id, "bot": bot})).collect::<Vec<_>>()
        };
        let (name, spec) = match self {
            Self::Cup(preset, seats) => {
                let ladders = json!({"preset": preset, "players": players(seats, false), "rules": {"turnTimeout": "0.9s", "overshoot": "OVERSHOOT_WIN"}});
                (format!("cup-{preset}"), json!({"ladders": ladders, "group": "cup", "ranked": true}))
            }
            Self::Friendly(preset, seats) => {
                let rules = json!({"botDelay": "1.2s", "capture": true, "extraTurnOnDoubles": true, "overshoot": "OVERSHOOT_BOUNCE"});
                let ladders =
                    json!({"preset": preset, "players": players(seats, true), "dice": {"count": 2}, "rules": rules});
                (format!("bots-{preset}"), json!({"ladders": ladders, "group": "friendly"}))
            }
            Self::Snake(width) => {
                let snake = json!({"width": width, "playerId": NAMES.choose(&mut rand::rng())});
                let in_cup = width <= 20;
                (
                    format!("snake{width}"),
                    json!({"snake": snake, "group": if in_cup { "cup" } else { "friendly" }, "ranked": in_cup}),
                )
            }
        };
        json!({"gameId": format!("{name}-{round}"), "spec": spec})
    }

    async fn play(self, host: &Host, round: u32) -> anyhow::Result<()> {
        let call = host.own_call();
        let mut game = host.calls().creator.create(&call, json::from_value(self.request(round))?).await?.decode()?;
        while game.phase() != pb::Phase::Finished {
            let game_id = game.game_id.clone();
            if let Self::Snake(_) = self {
                let path = next_step(&game).letter().into();
                let request = pb::SnakeMoveRequest { game_id: game_id.clone(), path, ..Default::default() };
                host.calls().games.change(&call, request.into_change()?).await?;
            }
            sleep(Duration::from_millis(130)).await;
            game = host.calls().games.get(&call, pb::GetGameRequest { game_id, version: None }).await?.decode()?;
        }
        Ok(())
    }
}
