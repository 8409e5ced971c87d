//! What `fuzz/` runs. Checksums would stop nearly every input at the door, so each is also given a valid one.

use std::sync::Arc;

use futures_util::StreamExt;
use prost::Message;
use tokio_util::sync::CancellationToken;

use super::live::{Header, Live};
use super::{Host, Replayer, Settings};
use crate::engine::{Command, Time};
use crate::proto::presets::Presets;
use crate::proto::request::Retry;
use crate::proto::{self as pb, json};
use crate::store::{Identity, Location, Mode, Record, Uid};

/// Length-delimited messages, for as long as they decode.
fn messages<M: Message + Default>(mut input: &[u8]) -> impl Iterator<Item = M> {
    std::iter::from_fn(move || M::decode_length_delimited(&mut input).ok())
}

fn block_on(work: impl Future<Output = Option<()>>) {
    thread_local! {
        static RUNTIME: std::io::Result<tokio::runtime::Runtime> = tokio::runtime::Builder::new_current_thread().enable_time().build();
    }
    RUNTIME.with(|runtime| runtime.as_ref().ok().and_then(|runtime| runtime.block_on(work)));
}

/// A header and events, as a store might hold them. Whatever loads must also play on.
pub fn records(input: &[u8]) {
    let game = Arc::new(Identity::new("g", Uid::default(), "default", false, None, Time::default()));
    let _ = Record { version: 1, data: input.into() }.show(&game);
    let mut rest = input;
    let Ok(header) = Header::decode_length_delimited(&mut rest) else { return };
    let mut events =
        (1..).zip(messages::<pb::Event>(rest)).map(|(version, event)| Record::seal(&game, version, 0, &event));
    let restored = events
        .next()
        .and_then(|created| Live::restore(game.clone(), &Record::seal(&game, 0, 0, &header), &created).ok());
    let Some(mut live) = restored.and_then(|live| events.try_fold(live, |live, record| live.replay(&record)).ok())
    else {
        return;
    };
    let path = "RDRD".parse().map_or(Command::Pause, Command::Slither);
    let plays = [
        Command::Start(String::new()),
        Command::Resume,
        Command::Roll(None),
        Command::TimeOut,
        path,
        Command::Leave("a".into()),
    ];
    for command in plays.iter().chain(&[const { Command::Undo(None) }; 4]).chain(&plays) {
        let _ = (live.snapshot(), live.results());
        let change;
        (live, change) = live.apply(command, Time::from_nanos(i64::MAX));
        let _ = change.map(|change| live.record(change, &Retry::default(), Time::default()));
    }
}

/// A save, as JSON Lines or as the messages that ImportGame takes.
pub fn saves(input: &[u8]) {
    let mut lines: Box<dyn Iterator<Item = pb::ImportGameRequest>> = match std::str::from_utf8(input) {
        Ok(text) if text.starts_with('{') => Box::new(text.lines().map_while(|line| json::read(line).ok())),
        _ => Box::new(messages(input)),
    };
    block_on(async {
        let opening = Replayer::open(lines.next(), &Presets::default()).await.ok()?;
        let (replayer, records) = Replayer::begin(opening, lines.next()).ok()?;
        let mut loaded = Live::restore(replayer.live.identity.clone(), &records[0], &records[1]).ok();
        let replayer = lines.try_fold(replayer, |replayer, line| {
            let (replayer, record) = replayer.step(line).ok()?;
            loaded = loaded.take().and_then(|live| live.replay(&record).ok());
            Some(replayer)
        })?;
        assert_eq!(loaded.map(|live| live.snapshot()), Some(replayer.live.snapshot()), "what is imported must load");
        replayer.end().and(replayer.commitment()).ok().map(drop)
    });
}

/// A host on an empty store. None of these calls needs its commit loop.
async fn host() -> Option<Host> {
    static HOST: tokio::sync::OnceCell<Option<Host>> = tokio::sync::OnceCell::const_new();
    let open = async || {
        Some(
            Host::new(Location::Memory.open(Mode::Create).await.ok()?, Settings::default(), CancellationToken::new()).0,
        )
    };
    HOST.get_or_init(open).await.clone()
}

/// The input as a token, and as the contents of a valid one.
fn tokens(host: &Host, purpose: &str, input: &[u8]) -> [String; 2] {
    [String::from_utf8_lossy(input).into(), host.seal("token", purpose).close_bytes(input.into())]
}

/// A cursor of the feed.
pub fn cursors(input: &[u8]) {
    block_on(async {
        let host = host().await?;
        for cursor in tokens(&host, "feed\n", input) {
            let request = pb::WatchGamesRequest {
                start: Some(pb::watch_games_request::Start::Cursor(cursor)),
                group: String::new(),
            };
            if let Ok(feed) = host.feed(request).await {
                std::pin::pin!(feed).next().await;
            }
        }
        None
    });
}

/// A page token of ListGames or of GetLeaderboard.
pub fn page_tokens(input: &[u8]) {
    block_on(async {
        let host = host().await?;
        for page_token in tokens(&host, "games\n\n\n0\n0", input) {
            let _ = host.list(pb::ListGamesRequest { page_token, ..Default::default() }).await;
        }
        for page_token in tokens(&host, "standings\ndefault\n1", input) {
            let _ = host.leaderboard(pb::GetLeaderboardRequest { page_token, kind: 1, ..Default::default() }).await;
        }
        None
    });
}

/// The inputs that fuzzing begins from, and those that it has found faults with.
#[test]
fn no_kept_input_causes_a_panic() {
    let targets: [fn(&[u8]); 4] = [records, saves, cursors, page_tokens];
    for (name, target) in ["records", "saves", "cursors", "page_tokens"].into_iter().zip(targets) {
        let files = std::fs::read_dir(format!("tests/data/fuzz/{name}")).unwrap();
        assert!(files.map(|file| target(&std::fs::read(file.unwrap().path()).unwrap())).count() > 0);
    }
}
