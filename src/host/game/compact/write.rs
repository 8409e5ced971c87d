use prost::encoding::encode_varint;
use prost_types::Timestamp;
use uuid::Uuid;

use super::BaseValues;
use super::flags::{
    BY_TOKEN, EXTRA_TURN, FOR_ANYONE, FOR_MOVER, HAS_DEADLINE, HAS_IDLE_DEADLINE, ID_IS_UUID, IS_BASE, SKIPPED,
    digest_of, winner,
};
use crate::proto as pb;
use crate::proto::event::{Change, State};
use crate::proto::time::time;
use crate::store::{Bases, Identity, Record};

/// A record that would hold this many pairs becomes a base itself.
const MAX_PAIRS: usize = 12;

/// `None` if the event has no compact form. Also returns true if the record is a base.
pub(crate) fn compress(
    identity: &Identity,
    event: &pb::Event,
    digest: u64,
    bases: &BaseValues,
    whole_bytes: usize,
) -> Option<(Record, bool)> {
    // Named in full, so that a new field cannot be left out unawares. The first five are the envelope's.
    let pb::Event {
        game_id: _,
        game_uid: _,
        group: _,
        ranked: _,
        metadata: _,
        idle_deadline,
        finish_time: None,
        version,
        time: stamp,
        request_id,
        by_token,
        phase: _,
        end_reason: 0,
        state: Some(State::Ladders(state)),
        fairness: None,
        change: Some(change),
    } = event
    else {
        return None;
    };
    let pb::LaddersState {
        players,
        current_player_id,
        turn_deadline,
        streak,
        winner_id,
        move_count,
        start_deadline: None,
    } = state
    else {
        return None;
    };
    (event.phase() == pb::Phase::Playing && winner_id == winner(players)).then_some(())?;
    let place = |id: &str| players.iter().position(|player| player.id == id).map(|place| place as u64);
    let (mover, rolled) = mover_and_roll(change)?;
    let mover_place = place(mover)?;
    let current_place = place(current_player_id)?;
    let captured = rolled.iter().flat_map(|rolled| &rolled.captured_player_ids).map(|id| place(id));
    let captured: Vec<u64> = captured.collect::<Option<_>>()?;
    let now = time(*stamp)?;
    let wait_for = |deadline: Option<Timestamp>| match deadline {
        Some(_) => u64::try_from(time(deadline)?.nanos().checked_sub(now.nanos())?).ok().map(Some),
        None => Some(None),
    };
    let wait = wait_for(*turn_deadline)?;
    let idle_wait = wait_for(*idle_deadline)?;
    let uuid = pack_uuid(request_id);
    let request = [0, FOR_ANYONE, FOR_MOVER].into_iter().find(|flags| digest_of(*flags, mover) == digest)?;

    let latest = bases.compact.as_ref().unwrap_or(&bases.whole);
    let is_base = latest.1.changes(players).count() >= MAX_PAIRS;
    let (nearest, tokens) = if is_base { &bases.whole } else { latest };
    let flag = |flag, is_set: bool| if is_set { flag } else { 0 };
    let flags = request
        | flag(SKIPPED, rolled.is_none())
        | flag(HAS_DEADLINE, wait.is_some())
        | flag(HAS_IDLE_DEADLINE, idle_wait.is_some())
        | flag(ID_IS_UUID, uuid.is_some())
        | flag(EXTRA_TURN, rolled.is_some_and(|rolled| rolled.extra_turn))
        | flag(BY_TOKEN, *by_token)
        | flag(IS_BASE, is_base);

    let versions = Bases { whole: bases.whole.0, nearest: *nearest };
    let record = Record::seal_compact(identity, *version as u32, now.nanos(), versions, whole_bytes, |data| {
        put(data, [flags, mover_place]);
        if let Some(rolled) = rolled {
            put_roll(data, rolled, &captured);
        }
        put(data, [current_place, number(*streak), number(*move_count)]);
        put(data, wait.into_iter().chain(idle_wait));
        let id = uuid.as_ref().map_or(request_id.as_bytes(), |uuid| uuid);
        put(data, uuid.is_none().then_some(id.len() as u64));
        data.extend_from_slice(id);
        tokens.changes(players).for_each(|(place, value)| put(data, [place as u64, value.into()]));
    });
    Some((record, is_base))
}

/// `None` for the changes that are stored whole: those that are rare, or change who is playing.
fn mover_and_roll(change: &Change) -> Option<(&str, Option<&pb::Rolled>)> {
    match change {
        Change::Rolled(rolled) => Some((&rolled.player_id, Some(rolled))),
        Change::TurnSkipped(pb::TurnSkipped { player_id }) => Some((player_id, None)),
        Change::Created(_)
        | Change::Joined(_)
        | Change::Left(_)
        | Change::Started(_)
        | Change::Paused(_)
        | Change::Resumed(_)
        | Change::SnakeMoved(_)
        | Change::Steered(_)
        | Change::Undone(_)
        | Change::Cancelled(_)
        | Change::Erased(_)
        | Change::Deleted(_)
        | Change::Imported(_) => None,
    }
}

fn put_roll(data: &mut Vec<u8>, rolled: &pb::Rolled, captured: &[u64]) {
    let pb::Rolled {
        player_id: _,
        captured_player_ids: _,
        extra_turn: _,
        total: _,
        roller,
        outcome,
        faces,
        from_cell,
        landed_cell,
        jumps,
        to_cell,
    } = rolled;
    put(data, [*roller, *outcome, *from_cell, *landed_cell, *to_cell, faces.len() as i32].map(number));
    put(data, faces.iter().copied().map(number));
    put(data, [jumps.len() as u64]);
    put(data, jumps.iter().flat_map(|jump| [jump.from_cell, jump.to_cell]).map(number));
    put(data, [captured.len() as u64]);
    put(data, captured.iter().copied());
}

fn put(data: &mut Vec<u8>, numbers: impl IntoIterator<Item = u64>) {
    numbers.into_iter().for_each(|number| encode_varint(number, data));
}

fn number(value: i32) -> u64 {
    value.cast_unsigned().into()
}

/// `None` unless the id is a UUID as they are usually written, in lower case with hyphens.
fn pack_uuid(id: &str) -> Option<[u8; 16]> {
    let uuid = Uuid::try_parse(id).ok()?;
    (uuid.hyphenated().encode_lower(&mut Uuid::encode_buffer()) == id).then(|| uuid.into_bytes())
}
