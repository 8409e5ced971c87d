//! What only PostgreSQL brings: locks, other nodes, and polling.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use snakepit::proto::{GameSpec, WatchGameRequest};
use tokio::time::sleep;
use tonic::Status;

use super::games::{self, roll};
use super::scene::Scene;
use super::waits::{Waits, time};
use crate::database::Database;
use crate::process::{Games, Server, cpu};
use crate::workload::during;

const PAUSE: Duration = Duration::from_millis(50);

/// Another transaction holds one game's row, while a client rolls in that game.
pub async fn locked_row(scene: &mut Scene<'_>) -> String {
    let game_id = games::create(&scene.server.connect().await, games::endless(2)).await;
    scene.restart().await;
    let client = scene.server.connect().await;
    let locker = scene.database().connect().await;
    locker.batch_execute("BEGIN").await.unwrap();
    locker.query_one("SELECT 1 FROM snakepit.games WHERE id = $1 FOR UPDATE", &[&game_id]).await.unwrap();
    let rolls = Waits::of(&scene.refusals, PAUSE, async || client.clone().roll(roll(&game_id)).await);
    let waits = scene.beside_burst(rolls).await.unwrap_or_default();
    format!("the locked game's Roll {}", waits.in_full())
}

/// A second node is frozen while it finishes ranked games. The first is then asked to roll in those games, and to
/// finish others between the same players, whose standings the frozen node may hold.
pub async fn frozen_node(scene: &mut Scene<'_>) -> String {
    scene.restart().await;
    let spec = GameSpec { ranked: true, max_moves: 1, ..games::classic(2) };
    let other = scene.storage.serve();
    let far = other.connect().await;
    let latest = vec![RefCell::new(String::new()); 16];
    let finish = join_all(latest.iter().map(async |latest| {
        loop {
            scene.refusals.back_off(finish_game(&far, &spec, latest).await).await;
        }
    }));
    let caught = during(async { drop(finish.await) }, freeze_in_commit(&other, scene.database())).await;

    let client = scene.server.connect().await;
    let ids: Vec<String> = latest.into_iter().map(RefCell::into_inner).collect();
    let its_games = ids.iter().map(async |id| time(&scene.refusals, client.clone().roll(roll(id))).await);
    let same_players =
        Waits::of(&scene.refusals, PAUSE, async || finish_game(&client, &spec, &RefCell::default()).await);
    let both = async { tokio::join!(join_all(its_games), same_players) };
    let (its_games, same_players) = scene.beside_burst(both).await.unwrap_or_default();
    format!(
        "frozen {}; a Roll in its games {}; a game of the same players {}",
        if caught { "in a transaction" } else { "with no transaction open" },
        Waits::from_iter(its_games).in_full(),
        same_players.in_full()
    )
}

/// Creates a game of one move, notes its id in `latest`, and makes the move.
async fn finish_game(client: &Games, spec: &GameSpec, latest: &RefCell<String>) -> Result<(), Status> {
    let creation = games::creation(spec.clone());
    let last_move = roll(&creation.game_id);
    client.clone().create_game(creation).await?;
    latest.replace(last_move.game_id.clone());
    client.clone().roll(last_move).await.map(drop)
}

/// Stops the node again and again until it is caught holding locks. Returns false if it never is, as when each of
/// its commits is one statement. Either way it is left frozen.
async fn freeze_in_commit(node: &Server, database: &Database) -> bool {
    sleep(Duration::from_millis(300)).await;
    let began = Instant::now();
    loop {
        node.signal("STOP");
        // A statement that was already sent ends meanwhile.
        sleep(PAUSE).await;
        let caught = !database.backends("wait_event = 'ClientRead' AND backend_xid IS NOT NULL").await.is_empty();
        if caught || began.elapsed() > Duration::from_secs(3) {
            return caught;
        }
        node.signal("CONT");
        sleep(Duration::from_millis(rand::random_range(5..20))).await;
    }
}

/// 9,000 games in which nothing happens, each with a watcher.
pub async fn idle_watched(scene: &mut Scene<'_>) -> String {
    let ids = games::create_many(&scene.server.connect().await, 9000, || games::classic(2)).await;
    scene.restart().await;
    let clients = scene.connections(90).await;
    let calls = stream::iter(ids.into_iter().zip(clients.iter().cycle())).map(async |(game_id, client)| {
        let mut updates = client.clone().watch_game(WatchGameRequest { game_id, ..Default::default() }).await?;
        updates.get_mut().message().await?;
        Ok(updates)
    });
    let answers = calls.buffer_unordered(256).take_until(sleep(Duration::from_secs(15)));
    let watchers: Vec<_> = answers.filter_map(async |answer| scene.refusals.note(answer)).collect().await;
    // The database's share is read before the bystander joins, whose Rolls would count in it.
    let share = share_of_core(scene.database()).await;
    scene.beside(async {}).await;
    format!("{} watched games take {:.1}% of a database core", watchers.len(), share * 100.0)
}

async fn share_of_core(database: &Database) -> f64 {
    let times = async || -> HashMap<u32, Duration> {
        database.backends("backend_type = 'client backend'").await.into_iter().map(|pid| (pid, cpu(pid))).collect()
    };
    let before = times().await;
    let began = Instant::now();
    sleep(Duration::from_secs(3)).await;
    let after = times().await;
    let used = after.iter().map(|(pid, time)| time.saturating_sub(before.get(pid).copied().unwrap_or_default()));
    used.sum::<Duration>().div_duration_f64(began.elapsed())
}

/// One game of 50,000 moves, in which a client of each of two nodes rolls as fast as it can.
pub async fn raced_game(scene: &mut Scene<'_>) -> String {
    let client = scene.server.connect().await;
    let ids = games::create_many(&client, 1, || games::endless(2)).await;
    games::advance(&client, &ids, 50_000).await;
    scene.restart().await;
    let other = scene.storage.serve();
    let clients = [scene.server.connect().await, other.connect().await];
    // Each node's first load is no part of the race.
    for client in &clients {
        games::advance(client, &ids, 1).await;
    }
    let race = clients.iter().map(async |client| {
        Waits::of(&scene.refusals, Duration::ZERO, async || client.clone().roll(roll(&ids[0])).await).await.in_full()
    });
    let waits = scene.beside_burst(join_all(race)).await.unwrap_or_default();
    format!("a raced Roll {}", waits.join("; on the other node "))
}
