//! Which specs FindGame takes for the same game.

use prost::Message;
use sha2::{Digest, Sha256};

use super::Header;
use crate::proto as pb;
use crate::proto::game_spec::Kind;
use crate::proto::ladders_spec::Layout;
use crate::store::{Identity, QueueKey, Record};

/// Equal for specs that play alike. `spec` has its other defaults filled in, and its preset expanded.
pub(crate) fn queue_key(mut spec: pb::GameSpec) -> QueueKey {
    spec.seed.clear();
    give_turn_timeout(&mut spec);
    if let Some(Kind::Ladders(ladders)) = &mut spec.kind {
        if let Some(Layout::Board(board)) = &mut ladders.layout {
            board.snakes.sort_by_key(|snake| snake.head);
            board.ladders.sort_by_key(|ladder| ladder.bottom);
        }
        if let Some(rules) = &mut ladders.rules {
            rules.enter_on.sort_unstable();
            rules.extra_turn_on.sort_unstable();
        }
    }
    Sha256::digest(spec.encode_to_vec()).into()
}

/// With no timer, a stranger could hold a player for ever.
pub(crate) fn give_turn_timeout(spec: &mut pb::GameSpec) {
    if let Some(Kind::Ladders(ladders)) = &mut spec.kind {
        ladders
            .rules
            .get_or_insert_default()
            .turn_timeout
            .get_or_insert(prost_types::Duration { seconds: 30, nanos: 0 });
    }
}

/// The key of a stored game. `None` if its header is damaged.
pub(super) fn stored_queue_key(game: &Identity, header: &Record) -> Option<QueueKey> {
    let spec = header.decode::<Header>(game).ok()?.spec?;
    Some(queue_key(pb::GameSpec { metadata: game.metadata(), ..spec }))
}
