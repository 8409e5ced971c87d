//! Readers of a quiet group's feed, while Play runs at full speed in another group.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures_util::future::join_all;
use snakepit::proto::prost_types::Timestamp;
use snakepit::proto::{GameSpec, WatchGamesRequest, WatchGamesResponse};
use tokio::time::{MissedTickBehavior, interval};
use tonic::{Status, Streaming};

use super::bystander::Bystander;
use super::games::{self, roll};
use super::refusals::Refusals;
use super::scene::Scene;
use super::waits::{Waits, patiently};
use crate::cost::measure_each;
use crate::process::{Games, Server};
use crate::workload::{in_turns, play_until_refused, since};

pub const GROUP: &str = "quiet";
/// Its readers get no events, so they cost only what they add to the moves of others.
pub const SILENT_GROUP: &str = "silent";
/// The time between the quiet group's events.
const PACE: Duration = Duration::from_millis(250);

/// From an event's time until it reaches a reader. Each reader has a connection of its own, as a dashboard does.
pub async fn lag(scene: &mut Scene<'_>, readers: usize) -> String {
    scene.restart().await;
    let load = Load::new(&scene.server, &scene.refusals).await;
    let feeds = open_feeds(&scene.connections(readers).await, GROUP, &scene.refusals).await;
    let lags = vec![RefCell::new(Vec::new()); feeds.len()];
    let read = join_all(feeds.into_iter().zip(&lags).map(|(feed, lags)| read(feed, lags, &scene.refusals)));
    scene.beside(async { tokio::join!(load.run(), read) }).await;

    // An event that has not arrived is at least as late as it is old.
    let mut all = Waits::default();
    for arrived in lags.into_iter().map(RefCell::into_inner) {
        load.quiet_events.borrow().iter().skip(arrived.len()).for_each(|time| all.push(since(*time)));
        arrived.into_iter().for_each(|lag| all.push(lag));
    }
    format!("feed lag {}; Play made {} moves", all.in_full(), load.moves.get())
}

/// What 1,000 readers add to a move's CPU time, against a twin server that has none. The two take turns.
/// There is no bystander, since its Rolls would count as part of the cost.
pub async fn cost(scene: &mut Scene<'_>, group: &str) -> String {
    let twin = scene.twin_storage.serve();
    // The twin stores the same games as the scene's server, so that readers are all that differs.
    Bystander::new(&twin.connect().await).await;
    let watched = Load::new(&scene.server, &scene.refusals).await;
    let unwatched = Load::new(&twin, &scene.refusals).await;
    let feeds = open_feeds(&scene.connections(1000).await, group, &scene.refusals).await;
    let readers = feeds.len();
    let lags = RefCell::new(Vec::new());
    let load = async {
        // A turn is just short of the quiet group's pace, so that each has exactly one of its events.
        let turns = in_turns(PACE - Duration::from_millis(10), watched.run(), unwatched.run());
        tokio::join!(turns, join_all(feeds.into_iter().map(|feed| read(feed, &lags, &scene.refusals))));
    };
    let [with, without] = measure_each([(&scene.server, &watched.moves), (&twin, &unwatched.moves)], 7.0, load).await;
    format!(
        "{readers} readers add {:.1}% to a move: {:.2} µs against {:.2}; {} events arrived",
        (with.micros / without.micros - 1.0) * 100.0,
        with.micros,
        without.micros,
        lags.borrow().len(),
    )
}

/// Play in 1,024 games, and a Roll now and then in the quiet group.
struct Load<'a> {
    client: Games,
    quiet_client: Games,
    busy_games: Vec<String>,
    quiet_game: String,
    refusals: &'a Refusals,
    moves: Cell<u64>,
    /// The time of each.
    quiet_events: RefCell<Vec<Option<Timestamp>>>,
}

impl<'a> Load<'a> {
    async fn new(server: &Server, refusals: &'a Refusals) -> Self {
        let client = server.connect().await;
        Self {
            quiet_client: server.connect().await,
            busy_games: games::create_many(&client, 1024, || games::endless(2)).await,
            quiet_game: games::create(&client, GameSpec { group: GROUP.into(), ..games::endless(2) }).await,
            client,
            refusals,
            moves: Cell::new(0),
            quiet_events: RefCell::default(),
        }
    }

    async fn run(&self) {
        tokio::join!(self.play(), self.roll_quietly());
    }

    async fn play(&self) {
        let spec = games::endless(2);
        loop {
            let end = play_until_refused(&self.client, &spec, self.busy_games.clone(), &self.moves).await;
            self.refusals.back_off(end).await;
        }
    }

    async fn roll_quietly(&self) {
        let mut beats = interval(PACE);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            beats.tick().await;
            if let Some(answer) = self.refusals.note(self.quiet_client.clone().roll(roll(&self.quiet_game)).await) {
                self.quiet_events.borrow_mut().push(answer.into_inner().event.unwrap().time);
            }
        }
    }
}

type Feed = Streaming<WatchGamesResponse>;

/// Returns once the server has said where the feed begins.
pub async fn open_feed(client: &Games, group: &str) -> Result<Feed, Status> {
    let request = WatchGamesRequest { group: group.into(), ..Default::default() };
    let mut feed = client.clone().watch_games(request).await?.into_inner();
    feed.message().await?;
    Ok(feed)
}

async fn open_feeds(clients: &[Games], group: &str, refusals: &Refusals) -> Vec<Feed> {
    let feeds = clients.iter().map(|client| patiently(open_feed(client, group)));
    join_all(feeds).await.into_iter().filter_map(|feed| refusals.note(feed)).collect()
}

async fn read(mut feed: Feed, lags: &RefCell<Vec<Duration>>, refusals: &Refusals) {
    while let Some(batch) = refusals.note(feed.message().await).flatten() {
        // On PostgreSQL a feed may begin a little early, with the game's creation.
        let rolls = batch.events.iter().filter(|event| event.version > 1);
        lags.borrow_mut().extend(rolls.map(|event| since(event.time)));
    }
}
