//! The real server on a store that fails on a seeded schedule.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tonic::Status;
use tonic::transport::Channel;
use tonic_types::StatusExt;

use super::{Options, Server};
use crate::engine::Time;
use crate::proto::game_service_client::GameServiceClient;
use crate::proto::{self as pb, json};
use crate::store::*;

struct Faulty {
    store: Arc<dyn Store>,
    schedule: Mutex<Xoshiro256PlusPlus>,
    fails: AtomicBool,
    /// Commits wait while this is held.
    gate: tokio::sync::RwLock<()>,
}

impl Faulty {
    fn maybe_fail(&self) -> Result<()> {
        let fails = self.fails.load(Ordering::Relaxed) && self.schedule.lock().unwrap().random_bool(0.15);
        if fails { Err(StoreError("injected".into())) } else { Ok(()) }
    }
}

#[async_trait]
impl Store for Faulty {
    fn traits(&self) -> &Traits {
        self.store.traits()
    }

    /// It may fail before it has stored anything, or after it has stored everything.
    async fn commit(&self, writes: Arc<Vec<Write>>) -> Result<Vec<Uid>> {
        let _open = self.gate.read().await;
        self.maybe_fail()?;
        let conflicts = self.store.commit(writes).await?;
        self.maybe_fail().map(|()| conflicts)
    }

    async fn find(&self, game_id: &str) -> Result<Option<Identity>> {
        self.maybe_fail()?;
        self.store.find(game_id).await
    }

    async fn read(&self, wanted: Vec<Wanted>) -> Result<Vec<Option<Page>>> {
        self.maybe_fail()?;
        self.store.read(wanted).await
    }

    async fn feed_end(&self, settled: bool) -> Result<FeedEnd> {
        self.store.feed_end(settled).await
    }

    async fn feed(&self, after: Position, group: Option<String>) -> Result<FeedPage> {
        self.maybe_fail()?;
        self.store.feed(after, group).await
    }

    async fn list(&self, filter: Filter, before: i64, limit: usize) -> Result<(Vec<Listed>, bool)> {
        self.store.list(filter, before, limit).await
    }

    async fn standings(
        &self,
        group: String,
        kind: pb::GameKind,
        after: (i32, String),
        limit: usize,
    ) -> Result<Vec<pb::Standing>> {
        self.store.standings(group, kind, after, limit).await
    }

    async fn claim_deadlines(&self, now: Time) -> Result<Vec<(Time, String)>> {
        self.store.claim_deadlines(now).await
    }

    async fn finished_before(&self, time: Time, limit: usize) -> Result<Vec<(Identity, u32)>> {
        self.store.finished_before(time, limit).await
    }

    async fn tidy(&self, now: Time) -> Result<bool> {
        self.store.tidy(now).await
    }

    async fn inventory(&self, after: i64, limit: usize) -> Result<Vec<Entry>> {
        self.store.inventory(after, limit).await
    }

    async fn results(&self, after: (Uid, String), limit: usize) -> Result<Vec<GameResult>> {
        self.store.results(after, limit).await
    }

    async fn adopt(&self, salt: Vec<u8>, results: Vec<GameResult>) -> Result<()> {
        self.store.adopt(salt, results).await
    }
}

type Games = GameServiceClient<Channel>;

async fn serve(seed: u64) -> (Arc<Faulty>, Server, Games) {
    let (store, schedule) = (
        Location::Memory.open(crate::store::Mode::Create).await.unwrap(),
        Xoshiro256PlusPlus::seed_from_u64(seed).into(),
    );
    let store = Arc::new(Faulty { store, schedule, fails: false.into(), gate: Default::default() });
    let listener = super::listen(([127, 0, 0, 1], 0).into()).unwrap();
    let server = Server::on(listener, store.clone(), Options::default()).await.unwrap();
    let games = GameServiceClient::connect(format!("http://{}", server.address())).await.unwrap();
    (store, server, games)
}

fn reason(status: &Status) -> String {
    status.get_details_error_info().unwrap().reason
}

async fn create(games: &Games, id: &str, rules: &str) {
    let spec = format!(
        r#"{{"ladders": {{"board": {{"width": 50}}, "players": [{{"id": "a"}}], "rules": {rules}}}, "ranked": true, "maxMoves": 30}}"#
    );
    let request: pb::CreateGameRequest = json::read(&format!(r#"{{"gameId": "{id}", "spec": {spec}}}"#)).unwrap();
    games.clone().create_game(request).await.unwrap();
}

async fn watch(games: &Games, id: &str) -> impl Future<Output = Vec<pb::Event>> + use<> {
    let request = pb::WatchGameRequest { game_id: id.into(), after_version: Some(1), ..Default::default() };
    let updates = games.clone().watch_game(request).await.unwrap().into_inner();
    let event = |response: Result<pb::WatchGameResponse, Status>| match response.unwrap().update {
        Some(pb::watch_game_response::Update::Event(event)) => std::future::ready(Some(event)),
        _ => std::future::ready(None),
    };
    updates.filter_map(event).collect()
}

fn roll(id: &str, number: usize) -> pb::RollRequest {
    pb::RollRequest { game_id: id.into(), request_id: number.to_string(), ..Default::default() }
}

async fn roll_by_calls(mut games: Games, id: &str) -> Vec<pb::Event> {
    let mut answers = Vec::new();
    while answers.len() < 30 {
        match games.roll(roll(id, answers.len())).await {
            Ok(reply) => answers.extend(reply.into_inner().event),
            Err(status) => assert_eq!(reason(&status), "STORE_UNAVAILABLE"),
        }
    }
    answers
}

/// Each new stream sends again what is unanswered, a few requests at a time.
async fn roll_by_play(mut games: Games, id: &str) -> Vec<pb::Event> {
    let mut answers = Vec::new();
    while answers.len() < 30 {
        let request = |number| pb::PlayRequest { command: Some(pb::play_request::Command::Roll(roll(id, number))) };
        let requests: Vec<_> = (answers.len()..30).take(4).map(request).collect();
        let mut replies = games.play(stream::iter(requests)).await.unwrap().into_inner();
        while let Some(reply) = replies.next().await {
            match reply.map(|reply| reply.result.unwrap()) {
                Ok(pb::play_response::Result::Event(event)) => answers.push(event),
                Ok(refusal) => panic!("{refusal:?}"),
                Err(status) => assert_eq!(reason(&status), "STORE_UNAVAILABLE"),
            }
        }
    }
    answers
}

#[tokio::test]
async fn through_failing_commits_everyone_sees_only_and_all_that_was_stored() {
    let run = async |seed| {
        let (store, server, mut games) = serve(seed).await;
        join_all(
            [("calls", "{}"), ("play", "{}"), ("timed", r#"{"turnTimeout": "0.01s"}"#)]
                .map(|(id, rules)| create(&games, id, rules)),
        )
        .await;
        let ids = ["calls", "play", "timed"];
        let watchers = join_all(join_all(ids.map(|id| watch(&games, id))).await);
        let from_start = pb::WatchGamesRequest {
            start: Some(pb::watch_games_request::Start::FromStart(true)),
            ..Default::default()
        };
        let feed = games.watch_games(from_start).await.unwrap().into_inner();
        let feed = feed.flat_map(|response| stream::iter(response.unwrap().events)).take(93).collect::<Vec<_>>();

        store.fails.store(true, Ordering::Relaxed);
        let (by_calls, by_play, watched, fed) =
            tokio::join!(roll_by_calls(games.clone(), "calls"), roll_by_play(games.clone(), "play"), watchers, feed);
        store.fails.store(false, Ordering::Relaxed);

        for ((id, watched), answers) in ids.iter().zip(watched).zip([Some(by_calls), Some(by_play), None]) {
            let stored = watch(&games, id).await.await;
            assert!(
                stored.len() == 30 && watched == stored && answers.is_none_or(|answers| answers == stored),
                "{id}, seed {seed}"
            );
            assert!(fed.iter().filter(|event| event.game_id == *id).skip(1).eq(&stored), "{id}, seed {seed}");
        }
        let leaders = games.get_leaderboard(pb::GetLeaderboardRequest { kind: 1, ..Default::default() }).await.unwrap();
        assert_eq!(leaders.into_inner().standings[0].game_count, 3);
        server.host.health().wait_for(|healthy| *healthy).await.unwrap();
    };
    tokio::time::timeout(std::time::Duration::from_secs(180), join_all((0..6).map(run))).await.unwrap();
}

#[tokio::test]
async fn a_stuck_store_sheds_calls_instead_of_queueing_them() {
    let (store, _server, games) = serve(0).await;
    create(&games, "g", "{}").await;
    let stuck = store.gate.write().await;
    let call = |number| {
        let mut games = games.clone();
        tokio::spawn(async move { games.roll(roll("g", number)).await })
    };
    let mut calls: stream::FuturesUnordered<_> = (0..super::router::MAX_CALLS + 100).map(call).collect();
    for _ in 0..100 {
        assert_eq!(reason(&calls.next().await.unwrap().unwrap().unwrap_err()), "OVERLOADED");
    }
    drop(stuck);
    assert_eq!(calls.filter(|answer| std::future::ready(matches!(answer, Ok(Ok(_))))).count().await, 30);
}
