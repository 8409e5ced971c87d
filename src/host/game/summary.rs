//! What a store is told of a game beside its records, for listings, leaderboards, FindGame and the feed.

use std::collections::BTreeSet;

use prost::Message;

use super::queue_key::stored_queue_key;
use super::seats::{may_change_seats, people_in, still_in};
use super::{Inflater, LoadedGame, Recorded, rename_record};
use crate::engine::AnyView;
use crate::engine::ladders::Player;
use crate::host::Error;
use crate::proto::event::Change;
use crate::proto::time::time;
use crate::proto::{self as pb};
use crate::store::{Decoder, GameResult, Identity, IndexEntries, Record, Summary, Write};

pub(crate) const DECODER: Decoder =
    Decoder { summarize, describe: describe_copied, rename: rename_record, index_entries, queue_key: stored_queue_key };

/// What [`LoadedGame::summary`] was when `latest` was written. `bases` are those that it rests on, in order.
/// `None` if one of them is damaged, or if it is not an event.
fn summarize(identity: &Identity, bases: &[Record], latest: Record) -> Option<Summary> {
    summary_after(&event_of(identity, bases, &latest)?)
}

/// Tells a copy's `write` what its records meant when they were first written. `bases` are those of its last one.
fn describe_copied(write: &mut Write, bases: &[Record]) {
    let game = &write.game;
    let latest = write.records.last().and_then(|latest| event_of(game, bases, latest));
    write.summary = latest.as_ref().and_then(summary_after);
    write.seats =
        latest.as_ref().filter(|_| game.queue.is_some()).map(|event| people_in(event.phase(), event.players()));
    write.finishes =
        write.records.iter().filter(|record| is_result(game, record)).map(|record| record.version).collect();
    write.former_players = lobby_leavers(game, &write.records);
    if latest.is_none() {
        // The game is damaged, and will not be listed by its players.
        let events =
            write.records.iter().filter(|record| record.version > 0).filter_map(|record| record.decode(game).ok());
        write.former_players.extend(BTreeSet::from_iter(events.flat_map(|event| owned_ids(&event))));
    }
}

/// Adds the event that `game` has just made to `write`, with what it means to the store's other tables.
pub(crate) fn add_to_write(write: &mut Write, game: &LoadedGame, Recorded { event, shown, record }: Recorded) {
    write.records.push(record);
    write.shown.push(shown);
    if game.has_finished() {
        write.finishes.push(game.version());
    }
    if game.identity().queue.is_some() && may_change_seats(&event) {
        write.seats = Some(still_in(game));
    }
    write.former_players.extend(event.lobby_leaver().map(String::from));
    match &event.change {
        Some(Change::Erased(_)) => {}
        Some(Change::Cancelled(cancelled)) => {
            write.results.clear();
            write.voids = cancelled.voided && game.identity().ranked;
        }
        _ => write.results.append(&mut results(game)),
    }
}

/// Those who leave the game's lobby in these records.
pub(crate) fn lobby_leavers(identity: &Identity, records: &[Record]) -> Vec<String> {
    let in_lobby =
        records.iter().filter(|record| record.version > 1 && is_in_phase(identity, record, pb::Phase::Lobby));
    let events = in_lobby.filter_map(|record| record.decode::<pb::Event>(identity).ok());
    events.filter_map(|event| event.lobby_leaver().map(String::from)).collect()
}

/// Returns true if the record is of an event whose phase is FINISHED. No compact one is.
pub(crate) fn is_result(identity: &Identity, record: &Record) -> bool {
    is_in_phase(identity, record, pb::Phase::Finished)
}

/// An `Event` that is much quicker to decode.
#[derive(Message)]
struct PhaseOfEvent {
    #[prost(int32, tag = 5)]
    phase: i32,
}

/// An event that cannot be decoded may have been a finish, so readers of results are told of it too.
fn index_entries(encoded: &[u8], is_live: bool) -> IndexEntries {
    let phase = PhaseOfEvent::decode(encoded).map_or(pb::Phase::Finished.into(), |event| event.phase);
    let mut entries = IndexEntries { is_finish: phase == i32::from(pb::Phase::Finished), ..IndexEntries::default() };
    let may_name_someone = entries.is_finish || phase == i32::from(pb::Phase::Lobby) || !is_live;
    let Some(Ok(event)) = may_name_someone.then(|| pb::Event::decode(encoded)) else { return entries };
    entries.former_players.extend(event.lobby_leaver().map(String::from));
    if !is_live {
        entries.former_players.extend(owned_ids(&event));
    }
    if entries.is_finish {
        let named = event.players().iter().filter(|player| player.name != player.id);
        entries.names.extend(named.map(|player| (player.id.clone(), player.name.clone())));
    }
    entries
}

fn owned_ids(event: &pb::Event) -> Vec<String> {
    event.player_ids().map(String::from).collect()
}

fn is_in_phase(identity: &Identity, record: &Record, wanted: pb::Phase) -> bool {
    record.version > 0 && record.decode(identity).is_ok_and(|PhaseOfEvent { phase }| phase == i32::from(wanted))
}

fn event_of(identity: &Identity, bases: &[Record], record: &Record) -> Option<pb::Event> {
    if record.version == 0 {
        return None;
    }
    let mut inflater = Inflater::default();
    bases.iter().for_each(|base| inflater.add_base(identity, base));
    // Decoding it by itself names the damage for the log.
    inflater
        .event(identity, record)
        .or_else(|| record.decode(identity).map_err(|damage| Error::corrupt(identity, damage)).ok())
}

pub(super) fn summary_after(event: &pb::Event) -> Option<Summary> {
    let phase = Some(event.phase()).filter(|phase| *phase != pb::Phase::Unspecified)?;
    Some(Summary {
        phase,
        players: Vec::from_iter(event.player_ids()).join("\n").into(),
        deadline: event.first_deadline(),
        finished: time(event.finished()),
    })
}

/// What the game adds to its leaderboard; nothing unless it counts and has finished.
fn results(game: &LoadedGame) -> Vec<GameResult> {
    let identity = game.identity();
    if !identity.ranked || !game.has_finished() {
        return Vec::new();
    }
    let result = |player: &str| GameResult {
        game: identity.uid,
        group: (*identity.group).into(),
        kind: identity.kind,
        player: player.into(),
        name: None,
        contested: false,
        won: false,
        score: 0,
        finished: game.updated(),
    };
    match game.engine().view() {
        AnyView::Snake(snake) => vec![GameResult { score: snake.score() as i32, ..result(&snake.setup().player_id) }],
        AnyView::Ladders(ladders) => {
            let ranked = || ladders.tokens().enumerate().filter(|(_, token)| token.rank.is_some());
            let people = || ranked().map(|(seat, token)| (seat, token.player)).filter(|(_, player)| !player.is_bot());
            let contested = people().count() >= 2;
            let result = |player: &Player| GameResult {
                name: (player.name() != player.id()).then(|| player.name().into()),
                contested,
                won: contested && ladders.winner() == Some(player),
                ..result(player.id())
            };
            people().filter(|(seat, _)| !game.is_erased(*seat)).map(|(_, player)| result(player)).collect()
        }
    }
}
