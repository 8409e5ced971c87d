use std::pin::pin;
use std::sync::Arc;

use async_stream::try_stream;
use futures_util::future::Either;
use futures_util::{Stream, StreamExt};
use xxhash_rust::xxh3::xxh3_64;

use crate::engine::{Command, Time};
use crate::host::error::{Error, Result};
use crate::host::limits::{CROWD_TOKEN, GROUP_PLAYER_TOKEN, SEAT_TOKEN, TokenLimits};
use crate::host::world::World;
use crate::proto::fields::is_game_id;
use crate::proto::request::{ChangeRequest, PlayerRequest, Reach};
use crate::store::Uid;

/// What a token allows.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Grant {
    /// Drawn for each token, so that each has limits of its own.
    pub(crate) id: u64,
    pub(crate) scope: Scope,
    /// `None` if it only watches.
    pub(crate) player: Option<Arc<str>>,
    pub(crate) seating: Seating,
    pub(crate) expires: Time,
    /// How often a test server had been reset when it was made.
    pub(crate) resets: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Game { id: GameIdHash, uid: Uid },
    Group(String),
}

impl Default for Scope {
    fn default() -> Self {
        Self::Group(String::new())
    }
}

/// What the backend had decided of a player when their token for a game was made.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Seating {
    /// The name that they join under. Empty if they may choose.
    pub(crate) name: String,
    /// The game's version. A removal after it revokes the token.
    pub(crate) version: u32,
    /// The stamp of their latest erasure, or 0. Another revokes the token.
    pub(crate) erasure: i64,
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
    pub(crate) fn limits(&self) -> &'static TokenLimits {
        match (&self.scope, &self.player) {
            (_, None) => &CROWD_TOKEN,
            (Scope::Game { .. }, Some(_)) => &SEAT_TOKEN,
            (Scope::Group(_), Some(_)) => &GROUP_PLAYER_TOKEN,
        }
    }

    /// Makes an empty `group` the token's own, and refuses any other.
    pub(crate) fn fill_in_group(&self, group: &mut String) -> Result<()> {
        match &self.scope {
            Scope::Group(own) => fill_in(group, own),
            Scope::Game { .. } => Err(Error::TokenScope),
        }
    }

    /// The same for the player, if it has one.
    pub(crate) fn fill_in_player(&self, player: &mut String) -> Result<()> {
        self.player.as_deref().map_or(Ok(()), |own| fill_in(player, own))
    }

    /// The games that it reaches, given that one has the right id.
    pub(crate) fn reach(&self) -> Reach {
        match &self.scope {
            Scope::Game { uid, .. } => Reach::Game { uid: uid.0, since: self.seating.version, erasure: None },
            Scope::Group(group) => Reach::Group(group.as_str().into(), self.player.clone()),
        }
    }

    /// The request as the token's player makes it, in the token's games alone.
    pub(crate) fn change(&self, mut request: impl PlayerRequest) -> Result<ChangeRequest> {
        let player = self.player.as_ref().ok_or(Error::TokenScope)?;
        let (game_id, player_id) = request.ids().ok_or(Error::TokenScope)?;
        let may_be_ours = match &self.scope {
            Scope::Game { id, .. } => *id == GameIdHash::of(game_id),
            Scope::Group(_) => is_game_id(game_id),
        };
        may_be_ours.then_some(()).ok_or(Error::TokenScope)?;
        fill_in(player_id, player)?;
        let mut request = request.into_change()?;
        request.reach = Some(Box::new(self.reach()));
        // A `left` always tells whose doing it was.
        let is_marked = !request.retry.request_id.is_empty() || matches!(request.command, Command::Leave(_));
        request.retry.owner = is_marked.then(|| player.clone());
        Ok(request)
    }

    /// Ends `updates` when the token expires, if there is one.
    pub(crate) fn until_expiry<T, S: Stream<Item = Result<T>>>(
        grant: Option<&Self>,
        world: &World,
        updates: S,
    ) -> impl Stream<Item = Result<T>> + use<T, S> {
        let Some(&Self { expires, .. }) = grant else { return Either::Left(updates) };
        let world = world.clone();
        let limited = try_stream! {
            let mut updates = pin!(updates);
            let mut expiry = pin!(world.sleep_until(expires));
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
