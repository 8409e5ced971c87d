use foldhash::HashMap;

use super::{Expanded, expand};
use crate::proto::event::State;
use crate::proto::{self as pb, PlayerState};
use crate::store::{Contents, Identity, Record, Uid};

/// Makes compact records whole, without their games.
#[derive(Default)]
pub(crate) struct Inflater {
    /// The players at each base, by game and version.
    bases: HashMap<(Uid, u32), Vec<PlayerState>>,
}

impl Inflater {
    /// A game's bases must come in order. One that is damaged is left out, and so is all that rests on it.
    pub(crate) fn add_base(&mut self, identity: &Identity, base: &Record) {
        if let Some(pb::Event { state: Some(State::Ladders(state)), .. }) = self.event(identity, base) {
            self.bases.insert((identity.uid, base.version), state.players);
        }
    }

    /// `None` if the record or one of its bases is damaged.
    pub(crate) fn event(&self, identity: &Identity, record: &Record) -> Option<pb::Event> {
        if record.is_compact() {
            self.expand(identity, record).map(|expanded| expanded.event)
        } else {
            record.decode(identity).ok()
        }
    }

    /// A record that cannot be made whole becomes a missing one, which its reader finds damaged.
    pub(crate) fn make_whole(&self, identity: &Identity, record: &mut Record) {
        if record.is_compact() {
            *record = match self.expand(identity, record) {
                Some(Expanded { event, digest, .. }) => Record::seal(identity, record.version, digest, &event),
                None => Record::missing(record.version),
            };
        }
    }

    fn expand(&self, identity: &Identity, record: &Record) -> Option<Expanded> {
        let Ok(Contents::Compact { nanos, bases, changes }) = record.open(identity) else { return None };
        expand(record.version, nanos, changes, self.bases.get(&(identity.uid, bases.nearest))?.clone())
    }
}
