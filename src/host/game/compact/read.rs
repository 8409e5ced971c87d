use prost::encoding::decode_varint;
use uuid::Uuid;

use super::flags::{
    BY_TOKEN, EXTRA_TURN, HAS_DEADLINE, HAS_IDLE_DEADLINE, ID_IS_UUID, IS_BASE, SKIPPED, digest_of, winner,
};
use super::tokens::set_value;
use crate::engine::Time;
use crate::proto::event::{Change, State};
use crate::proto::time::timestamp;
use crate::proto::{self as pb, PlayerState};

/// An event as it is read from a compact record.
pub(crate) struct Expanded {
    pub(crate) event: pb::Event,
    pub(crate) digest: u64,
    pub(crate) is_base: bool,
}

/// `players` are as they were at the record's nearest base. `None` if the bytes do not fit them.
pub(crate) fn expand(version: u32, nanos: i64, changes: &[u8], mut players: Vec<PlayerState>) -> Option<Expanded> {
    let mut input = Input(changes);
    let flags = input.varint()?;
    let mover = input.id(&players)?;
    let digest = digest_of(flags, &mover);
    let change = match flags & SKIPPED {
        0 => Change::Rolled(input.roll(mover, flags, &players)?),
        _ => Change::TurnSkipped(pb::TurnSkipped { player_id: mover }),
    };
    let current_player_id = input.id(&players)?;
    let streak = input.number()?;
    let move_count = input.number()?;
    let mut deadline = |flag: u64| match flags & flag {
        0 => Some(None),
        _ => Some(Some(timestamp(Time::from_nanos(nanos.checked_add_unsigned(input.varint()?)?)))),
    };
    let turn_deadline = deadline(HAS_DEADLINE)?;
    let idle_deadline = deadline(HAS_IDLE_DEADLINE)?;
    let request_id = match flags & ID_IS_UUID {
        0 => {
            let length = input.varint()?;
            String::from_utf8(input.0.split_off(..length.try_into().ok()?)?.into()).ok()?
        }
        _ => Uuid::from_slice(input.0.split_off(..16)?).ok()?.to_string(),
    };
    while !input.0.is_empty() {
        set_value(&mut players, input.varint()?.try_into().ok()?, input.number()?.cast_unsigned())?;
    }
    let winner_id = winner(&players).into();
    let state = pb::LaddersState {
        players,
        current_player_id,
        turn_deadline,
        streak,
        winner_id,
        move_count,
        start_deadline: None,
    };
    let event = pb::Event {
        version: version.into(),
        time: Some(timestamp(Time::from_nanos(nanos))),
        request_id,
        by_token: flags & BY_TOKEN != 0,
        idle_deadline,
        phase: pb::Phase::Playing.into(),
        state: Some(State::Ladders(state)),
        change: Some(change),
        ..pb::Event::default()
    };
    Some(Expanded { event, digest, is_base: flags & IS_BASE != 0 })
}

struct Input<'a>(&'a [u8]);

impl Input<'_> {
    fn varint(&mut self) -> Option<u64> {
        decode_varint(&mut self.0).ok()
    }

    fn number(&mut self) -> Option<i32> {
        u32::try_from(self.varint()?).ok().map(u32::cast_signed)
    }

    fn id(&mut self, players: &[PlayerState]) -> Option<String> {
        Some(players.get(usize::try_from(self.varint()?).ok()?)?.id.clone())
    }

    fn list<T>(&mut self, mut entry: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.varint()?).map(|_| entry(self)).collect()
    }

    /// The fields are read in the order that they are written here.
    fn roll(&mut self, player_id: String, flags: u64, players: &[PlayerState]) -> Option<pb::Rolled> {
        let rolled = pb::Rolled {
            roller: self.number()?,
            outcome: self.number()?,
            from_cell: self.number()?,
            landed_cell: self.number()?,
            to_cell: self.number()?,
            faces: self.list(Self::number)?,
            jumps: self.list(|input| Some(pb::Jump { from_cell: input.number()?, to_cell: input.number()? }))?,
            captured_player_ids: self.list(|input| input.id(players))?,
            player_id,
            extra_turn: flags & EXTRA_TURN != 0,
            total: 0,
        };
        Some(pb::Rolled { total: rolled.faces.iter().try_fold(0i32, |sum, face| sum.checked_add(*face))?, ..rolled })
    }
}
