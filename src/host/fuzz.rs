//! What `fuzz/` runs. Checksums would stop nearly every input at the door, so each is also given a valid one.
//!
//! Each target returns true if the input was taken whole, so that a test can tell that the seeds still reach that far.

use std::sync::{Arc, LazyLock};

use futures_util::StreamExt;
use prost::Message;
use tokio_util::sync::CancellationToken;

use super::api::seal::Seal;
use super::game::{Header, Holds, LoadedGame};
use super::{DECODER, Host, SaveVerifier, Settings, Signer, World};
use crate::engine::ladders::SetupDraft;
use crate::engine::{Command, Options, Setup, Time};
use crate::proto::presets::Presets;
use crate::proto::request::Retry;
use crate::proto::{self as pb, json};
use crate::store::{Bases, Contents, Identity, Location, Mode, Record, StoreInfo, Uid};

/// Length-delimited messages, and `None` for the first that does not decode.
fn messages<M: Message + Default>(mut input: &[u8]) -> impl Iterator<Item = Option<M>> {
    std::iter::from_fn(move || (!input.is_empty()).then(|| M::decode_length_delimited(&mut input).ok()))
}

/// A header and events, as a store might hold them. Whatever loads must also play on.
pub fn records(input: &[u8]) -> bool {
    let identity =
        Arc::new(Identity::new("g", Uid::default(), "default", false, pb::GameKind::Ladders, Time::default()));
    _ = Record { version: 1, data: input.into() }.show(&identity);
    load(&identity, input).map(play_on).is_some()
}

/// Compact records of a game of `classic`, each as its length in a byte and then its changes.
pub fn moves(mut input: &[u8]) -> bool {
    let Ok(setup) = SetupDraft::new(Options::seeded("abc")).check() else { return false };
    let identity = Identity::new("g", Uid::default(), "default", false, pb::GameKind::Ladders, Time::default());
    let (mut game, header, created) =
        LoadedGame::create(identity, Setup::Ladders(setup), Default::default(), &Retry::default());
    let identity = game.identity().clone();
    let mut records = vec![header, created.record];
    while let Some(&length) = input.split_off_first() {
        let Some(changes) = input.split_off(..length.into()) else { return false };
        // The flags come first, and their seventh bit makes a record a base.
        let is_base = |record: &Record| {
            matches!(record.open(&identity), Ok(Contents::Compact { changes: [0x40..=0x7f, ..], .. }))
        };
        let nearest = records.iter().rfind(|record| is_base(record)).map_or(1, |record| record.version);
        let bases = Bases { whole: 1, nearest };
        let record = Record::seal_compact(&identity, game.version() + 1, 0, bases, 256, |data| data.extend(changes));
        _ = (DECODER.summarize)(
            &identity,
            &Vec::from_iter(record.bases().map(|base| records[base as usize].clone())),
            record.clone(),
        );
        let Ok(replayed) = game.replay(&record) else { return false };
        game = replayed;
        records.push(record);
    }
    play_on(game);
    true
}

fn play_on(mut game: Box<LoadedGame>) {
    let path = "RDRD".parse().map_or(Command::Pause, Command::Slither);
    let plays = [
        Command::Start(String::new()),
        Command::Resume,
        Command::Roll(None),
        Command::TimeOut,
        path,
        Command::Leave("a".into()),
    ];
    let mut holds = Holds::new(Time::default(), Default::default());
    holds.now = Time::from_nanos(i64::MAX);
    for command in plays.iter().chain(&[const { Command::Undo(None) }; 4]).chain(&plays) {
        _ = (game.snapshot(), game.summary(), game.overdue(&holds));
        (game, _) = game.apply(command, &Retry::default(), Time::from_nanos(i64::MAX));
    }
}

fn load(identity: &Arc<Identity>, mut input: &[u8]) -> Option<Box<LoadedGame>> {
    let header = Record::seal(identity, 0, 0, &Header::decode_length_delimited(&mut input).ok()?);
    let events = (1..).zip(messages::<pb::Event>(input));
    let mut records = events.map(|(version, event)| Some(Record::seal(identity, version, 0, &event?)));
    let game = LoadedGame::restore(identity.clone(), &header, &records.next()??).ok()?;
    records.try_fold(game, |game, record| game.replay(&record?).ok())
}

/// A save, as JSON Lines or as the messages that ImportGame takes.
pub fn saves(input: &[u8]) -> bool {
    match std::str::from_utf8(input) {
        Ok(text) if text.starts_with('{') => verify(text.lines().map(|line| json::read(line).ok())).is_some(),
        _ => verify(messages(input)).is_some(),
    }
}

fn verify(mut lines: impl Iterator<Item = Option<pb::ImportGameRequest>>) -> Option<()> {
    let opening = SaveVerifier::open(lines.next()?, &Presets::default(), &World::Real).ok()?;
    let (mut verifier, mut records) = SaveVerifier::begin(opening, lines.next()?).ok()?;
    let identity = verifier.game().identity().clone();
    let mut loaded = LoadedGame::restore(identity.clone(), &records[0], &records[1]).ok();
    for line in lines {
        let record;
        (verifier, record) = verifier.step(line?).ok()?;
        let bases: Vec<Record> = record.bases().map(|version| records[version as usize].clone()).collect();
        let summary = (DECODER.summarize)(&identity, &bases, record.clone());
        assert_eq!(summary, Some(verifier.game().summary()), "a crash must not change a listing");
        loaded = loaded.and_then(|game| game.replay(&record).ok());
        records.push(record);
    }
    let loaded = loaded.map(|mut game| game.snapshot().decode());
    assert_eq!(loaded, Some(verifier.snapshot().decode()), "what is imported must load");
    verifier.end().and(verifier.commitment()).ok().map(drop)
}

/// A token, and the claims of one that is well signed.
pub fn tokens(input: &[u8]) -> bool {
    let Ok(signer) = Signer::new(b"salt", None) else { return false };
    let verify = |token: &str| Signer::verify([(&signer, ())].into_iter(), token).map(|(grant, ())| grant);
    assert_eq!(verify(&format!("spt_{}", String::from_utf8_lossy(input))), None, "a token is forged");
    let token = signer.sign_claims(input);
    let Some(grant) = verify(&token) else { return false };
    assert_eq!(verify(&signer.sign(grant)), verify(&token), "a grant must survive its token");
    true
}

/// A host on an empty store.
pub(crate) struct Fixture {
    pub(crate) runtime: tokio::runtime::Runtime,
    pub(crate) host: Arc<Host>,
    store: StoreInfo,
}

pub(crate) static FIXTURE: LazyLock<Option<Fixture>> = LazyLock::new(|| {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().ok()?;
    let store = runtime.block_on(Location::Memory.open(Mode::Create, DECODER)).ok()?;
    let info = store.info().clone();
    // None of these calls needs the host's tasks.
    let (host, _) = Host::new(store, Settings::default(), CancellationToken::new());
    Some(Fixture { runtime, host, store: info })
});

/// Tries the input as a cursor or a page token, and as the contents of a valid one.
fn try_tokens(purpose: &str, input: &[u8], is_taken: impl AsyncFn(&Host, String) -> bool) -> bool {
    let Some(Fixture { runtime, host, store }) = &*FIXTURE else { return false };
    runtime.block_on(is_taken(host, String::from_utf8_lossy(input).into()));
    let mut message = Vec::new();
    prost::encoding::encode_varint(input.len() as u64, &mut message);
    message.extend(input);
    let sealed = Seal::new("token", store, purpose).and_then(|seal| seal.close_bytes(message));
    sealed.is_ok_and(|sealed| runtime.block_on(is_taken(host, sealed)))
}

/// A cursor of the feed.
pub fn cursors(input: &[u8]) -> bool {
    try_tokens("feed\n", input, async |host, cursor| {
        let start = Some(pb::watch_games_request::Start::Cursor(cursor));
        let Ok(feed) =
            host.calls().watches.feed(&host.own_call(), pb::WatchGamesRequest { start, ..Default::default() }).await
        else {
            return false;
        };
        matches!(std::pin::pin!(feed).next().await, Some(Ok(_)))
    })
}

/// A page token of ListGames or of GetLeaderboard.
pub fn page_tokens(input: &[u8]) -> bool {
    let lists_games = try_tokens("games\n\n\n0\n0", input, async |host, page_token| {
        host.calls()
            .pages
            .list(&host.own_call(), pb::ListGamesRequest { page_token, ..Default::default() })
            .await
            .is_ok()
    });
    let lists_standings = try_tokens("standings\ndefault\n1", input, async |host, page_token| {
        host.calls()
            .leaderboards
            .get(&host.own_call(), pb::GetLeaderboardRequest { page_token, kind: 1, ..Default::default() })
            .await
            .is_ok()
    });
    lists_games || lists_standings
}

/// An input that has found a fault is named `finding-...`, and need only not panic. The others are seeds.
#[cfg(test)]
pub(crate) fn check_inputs(name: &str, target: fn(&[u8]) -> bool) {
    assert!(!target(b"\xff"), "{name} takes anything");
    let files: Vec<_> = std::fs::read_dir(format!("tests/data/fuzz/{name}")).unwrap().flatten().collect();
    assert!(!files.is_empty());
    for file in files {
        let is_taken = target(&std::fs::read(file.path()).unwrap());
        assert!(is_taken || file.file_name().to_string_lossy().starts_with("finding-"), "{file:?}");
    }
}

#[test]
fn every_seed_is_taken_whole_and_no_finding_causes_a_panic() {
    check_inputs("records", records);
    check_inputs("moves", moves);
    check_inputs("saves", saves);
    check_inputs("tokens", tokens);
    check_inputs("cursors", cursors);
    check_inputs("page_tokens", page_tokens);
}
