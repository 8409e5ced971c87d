use std::fmt;
use std::sync::Arc;

use bytes::Bytes;
use prost::Message;
use xxhash_rust::xxh3::xxh3_64;

use crate::engine::Time;
use crate::proto as pb;
use crate::proto::metadata::Metadata;

/// Names a game for ever, unlike its id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Uid(pub(crate) [u8; 16]);

impl Uid {
    /// The time comes first, so that new games land side by side in an index.
    pub(crate) fn new(now: Time, random: [u8; 16]) -> Self {
        let millis = (now.nanos() / 1_000_000) as u128;
        Self((millis << 80 | u128::from_be_bytes(random) >> 48).to_be_bytes())
    }
}

impl fmt::Display for Uid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

/// The hash of a spec for which FindGame opens games.
pub(crate) type QueueKey = [u8; 32];

/// What never changes in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Identity {
    pub(crate) id: Arc<str>,
    pub(crate) uid: Uid,
    pub(crate) group: Box<str>,
    /// The result counts: the game is ranked, and was not imported.
    pub(crate) ranked: bool,
    pub(crate) kind: pb::GameKind,
    pub(crate) created: Time,
    /// Set if FindGame opened it.
    pub(crate) queue: Option<QueueKey>,
    /// The encoded fields that every event of the game shares, and that records leave out.
    envelope: Box<[u8]>,
    /// The metadata takes this many bytes at its end.
    metadata_bytes: usize,
    pub(super) checksum_seed: u64,
}

impl Identity {
    pub(crate) fn new(id: &str, uid: Uid, group: &str, ranked: bool, kind: pb::GameKind, created: Time) -> Self {
        let shared = pb::Event {
            game_id: id.into(),
            game_uid: uid.to_string(),
            group: group.into(),
            ranked,
            ..Default::default()
        };
        let envelope: Box<[u8]> = shared.encode_to_vec().into();
        let checksum_seed = xxh3_64(&envelope);
        Self {
            id: id.into(),
            uid,
            group: group.into(),
            ranked,
            kind,
            created,
            queue: None,
            envelope,
            metadata_bytes: 0,
            checksum_seed,
        }
    }

    pub(crate) fn with_metadata(self, metadata: &Metadata) -> Self {
        let encoded = pb::Event { metadata: metadata.clone(), ..Default::default() }.encode_to_vec();
        self.with_metadata_column(Some(&*encoded).filter(|encoded| !encoded.is_empty()))
    }

    /// Every record's checksum covers the column, so damage to it shows there.
    pub(super) fn with_metadata_column(self, column: Option<&[u8]>) -> Self {
        let Some(encoded) = column else { return self };
        let envelope: Box<[u8]> = [&*self.envelope, encoded].concat().into();
        Self { checksum_seed: xxh3_64(&envelope), envelope, metadata_bytes: encoded.len(), ..self }
    }

    /// An encoded `Event` that has no other field.
    pub(super) fn metadata_column(&self) -> Option<&[u8]> {
        (self.metadata_bytes > 0).then(|| &self.envelope[self.envelope.len() - self.metadata_bytes..])
    }

    /// Empty if it is damaged, as every record of the game then is.
    pub(crate) fn metadata(&self) -> Metadata {
        let event = self.metadata_column().and_then(|encoded| pb::Event::decode(encoded).ok());
        event.map(|event| event.metadata).unwrap_or_default()
    }

    /// What it adds to each event.
    pub(crate) fn metadata_bytes(&self) -> usize {
        self.metadata_bytes
    }

    /// Returns true if a caller's optional `game_uid` allows this game.
    pub(crate) fn matches_uid(&self, uid: &str) -> bool {
        uid.is_empty() || uid == self.uid.to_string()
    }

    /// The encoded `Event` that callers get, for one that lacks the fields which never change.
    pub(crate) fn show(&self, event: &pb::Event) -> Bytes {
        let mut shown = Vec::with_capacity(self.envelope.len() + event.encoded_len());
        shown.extend_from_slice(&self.envelope);
        event.encode_raw(&mut shown);
        shown.into()
    }

    pub(super) fn envelope(&self) -> &[u8] {
        &self.envelope
    }
}
