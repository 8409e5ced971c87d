use std::pin::pin;
use std::sync::Arc;

use async_stream::try_stream;
use futures_util::future::Either;
use futures_util::{Stream, StreamExt};
use tokio::time::sleep;
use xxhash_rust::xxh3::xxh3_64;

use crate::engine::Time;
use crate::host::error::{Error, Result};
use crate::proto::request::{ChangeRequest, PlayerRequest};
use crate::store::{Uid, clock};

/// What a token allows.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Grant {
    /// Drawn for each token, so that each has limits of its own.
    pub(crate) id: u64,
    pub(crate) scope: Scope,
    pub(crate) expires: Time,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Game { id: GameIdHash, uid: Uid, player: Option<Arc<str>> },
    Group(String),
}

/// A hash of a game's id. It keeps a token short, and refuses nearly every other id without a look at
/// the store. The uid refuses the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameIdHash(pub(super) u64);

impl GameIdHash {
    pub(crate) fn of(game_id: &str) -> Self {
        Self(xxh3_64(game_id.as_bytes()))
    }
}

impl Grant {
    /// Makes an empty `group` the token's own, and refuses any other.
    pub(crate) fn fill_in_group(&self, group: &mut String) -> Result<()> {
        match &self.scope {
            Scope::Group(own) => fill_in(group, own),
            Scope::Game { .. } => Err(Error::TokenScope),
        }
    }

    /// The request as the token's player makes it, in the token's game alone.
    pub(crate) fn change(&self, mut request: impl PlayerRequest) -> Result<ChangeRequest> {
        let Scope::Game { id, uid, player: Some(player) } = &self.scope else { return Err(Error::TokenScope) };
        let (_, player_id) =
            request.ids().filter(|(game_id, _)| GameIdHash::of(game_id) == *id).ok_or(Error::TokenScope)?;
        fill_in(player_id, player)?;
        let mut request = request.into_change()?;
        request.game_uid = Some(uid.0);
        request.retry.owner = (!request.retry.request_id.is_empty()).then(|| player.clone());
        Ok(request)
    }

    /// Ends `updates` when the token expires, if there is one.
    pub(crate) fn until_expiry<T, S: Stream<Item = Result<T>>>(
        grant: Option<&Self>,
        updates: S,
    ) -> impl Stream<Item = Result<T>> + use<T, S> {
        let Some(&Self { expires, .. }) = grant else { return Either::Left(updates) };
        let limited = try_stream! {
            let mut updates = pin!(updates);
            let mut expiry = pin!(sleep(expires.since(clock())));
            loop {
                let next = tokio::select! {
                    biased;
                    () = &mut expiry => Some(Err(Error::TokenExpired)),
                    update = updates.next() => update,
                };
                let Some(update) = next else { break };
                yield update?;
            }
        };
        // Boxed, so that a key's stream is no larger for it.
        Either::Right(Box::pin(limited))
    }
}

fn fill_in(field: &mut String, own: &str) -> Result<()> {
    if field.is_empty() {
        field.push_str(own);
    }
    if field == own { Ok(()) } else { Err(Error::TokenScope) }
}
