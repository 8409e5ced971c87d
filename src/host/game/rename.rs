//! Replaces a player's id and name with an alias, in events and in stored records.

use super::loaded::Header;
use crate::proto::event::{Change, State};
use crate::proto::request::Method;
use crate::proto::{self as pb, game_spec};
use crate::store::{Contents, Identity, Record, Renaming};

/// Returns true if it has changed the record. A compact one names nobody.
pub(crate) fn rename_record(identity: &Identity, record: &mut Record, renaming: &Renaming) -> bool {
    let renamer = Renamer(renaming);
    let renamed = match record.open(identity) {
        _ if record.version >= renaming.version => return false,
        Ok(Contents::Compact { .. }) => return false,
        Ok(Contents::Whole { digest, .. }) => renamer.whole_record(identity, record, digest),
        Err(_) => None,
    };
    // What is damaged cannot be read, but may still hold the id.
    let renamed = renamed.unwrap_or(Record::missing(record.version));
    std::mem::replace(record, renamed) != *record
}

pub(super) fn rename_event(event: &mut pb::Event, renaming: &Renaming) {
    Renamer(renaming).event(event);
}

struct Renamer<'a>(&'a Renaming);

impl Renamer<'_> {
    fn whole_record(&self, identity: &Identity, record: &Record, digest: u64) -> Option<Record> {
        if record.version == 0 {
            let mut header: Header = record.decode(identity).ok()?;
            self.spec(&mut header.spec);
            return Some(Record::seal(identity, 0, digest, &header));
        }
        let mut event: pb::Event = record.decode(identity).ok()?;
        let digest = if self.could_reveal(digest, &event) { 0 } else { digest };
        self.event(&mut event);
        Some(Record::seal(identity, record.version, digest, &event))
    }

    /// The digest of a short request gives its player's id away. Without one, a repeat is told by its event.
    fn could_reveal(&self, digest: u64, event: &pb::Event) -> bool {
        let id = &self.0.player;
        match &event.change {
            Some(Change::Joined(joined)) => joined.player.as_ref().is_some_and(|player| player.id == *id),
            Some(Change::SnakeMoved(moved)) => digest != Method::SnakeMove.digest(moved.path.as_bytes()),
            Some(Change::Steered(steered)) => digest != Method::SnakeMove.digest(steered.turns.as_bytes()),
            _ => {
                [Method::Leave, Method::Roll, Method::Undo].iter().any(|method| method.digest(id.as_bytes()) == digest)
            }
        }
    }

    fn event(&self, event: &mut pb::Event) {
        match &mut event.state {
            Some(State::Ladders(state)) => {
                state.players.iter_mut().for_each(|player| self.player(&mut player.id, &mut player.name));
                self.id(&mut state.current_player_id);
                self.id(&mut state.winner_id);
            }
            Some(State::Snake(state)) => _ = self.id(&mut state.player_id),
            None => {}
        }
        event.change.iter_mut().for_each(|change| self.change(change));
    }

    fn change(&self, change: &mut Change) {
        match change {
            Change::Created(pb::Created { spec }) | Change::Imported(pb::Imported { spec }) => self.spec(spec),
            Change::Joined(pb::Joined { player }) => {
                player.iter_mut().for_each(|player| self.player(&mut player.id, &mut player.name));
            }
            Change::Left(pb::Left { player_id, .. })
            | Change::TurnSkipped(pb::TurnSkipped { player_id })
            | Change::Erased(pb::Erased { alias: player_id }) => _ = self.id(player_id),
            Change::Rolled(rolled) => {
                self.id(&mut rolled.player_id);
                rolled.captured_player_ids.iter_mut().for_each(|id| _ = self.id(id));
            }
            Change::Started(_)
            | Change::Paused(_)
            | Change::Resumed(_)
            | Change::SnakeMoved(_)
            | Change::Steered(_)
            | Change::Undone(_)
            | Change::Cancelled(_)
            | Change::Deleted(_) => {}
        }
    }

    fn spec(&self, spec: &mut Option<pb::GameSpec>) {
        match spec.as_mut().and_then(|spec| spec.kind.as_mut()) {
            Some(game_spec::Kind::Ladders(spec)) => {
                spec.players.iter_mut().for_each(|player| self.player(&mut player.id, &mut player.name));
            }
            Some(game_spec::Kind::Snake(spec)) => _ = self.id(&mut spec.player_id),
            None => {}
        }
    }

    fn player(&self, id: &mut String, name: &mut String) {
        if self.id(id) {
            name.clone_from(id);
        }
    }

    /// Returns true if it was the player's.
    fn id(&self, id: &mut String) -> bool {
        let is_theirs = *id == self.0.player;
        if is_theirs {
            id.clone_from(&self.0.alias);
        }
        is_theirs
    }
}
