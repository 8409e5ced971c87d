//! CreateToken, and a token's join. A token never undoes what the backend has decided.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hmac::{Hmac, KeyInit, Mac};
use prost::Message;
use sha2::Sha256;

use super::games::Games;
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::host::access::{GameIdHash, Grant, Scope, Seating, Signer};
use crate::host::game::{Projection, Written};
use crate::host::history::History;
use crate::host::{Call, Caller, Error, Result};
use crate::proto as pb;
use crate::proto::create_token_request::Scope as Asked;
use crate::proto::fields::{check_game_id, span};
use crate::proto::request::Reach;
use crate::proto::time::timestamp;
use crate::store::{LONGEST_TOKEN_LIFE, PlayerHash, Store};

const LIVES: RangeInclusive<Duration> = Duration::from_secs(1)..=LONGEST_TOKEN_LIFE;
const USUAL_LIFE: Duration = Duration::from_hours(1);
/// How long a join is tried again while other writers are first.
const PATIENCE: Duration = Duration::from_secs(4);

pub(crate) struct Tokens {
    store: Arc<dyn Store>,
    games: Games,
    history: History,
}

/// All that is kept of an erased id, until the last token for it must have expired.
pub(super) fn player_hash(salt: &[u8], player: &str) -> Result<PlayerHash> {
    let keyed = Hmac::<Sha256>::new_from_slice(salt).map_err(|error| Error::internal("hashing an id", error))?;
    let hash = keyed.chain_update(b"\0erased").chain_update(player).finalize().into_bytes();
    Ok(std::array::from_fn(|index| hash[index]))
}

impl Tokens {
    pub(in crate::host) fn new(store: Arc<dyn Store>, games: Games, history: History) -> Self {
        Self { store, games, history }
    }

    pub(crate) fn signer(&self, key_hash: Option<&[u8; 32]>) -> Result<Signer> {
        Signer::new(&self.store.info().salt, key_hash)
    }

    pub(crate) async fn create(&self, call: &Call, request: pb::CreateTokenRequest) -> Result<pb::CreateTokenResponse> {
        let Caller::Key(signer) = call.caller() else { return Err(Error::TokenScope) };
        let pb::CreateTokenRequest { scope, player_id, player_name, ttl } = request;
        let mut checks = Checks::default();
        match &scope {
            Some(Asked::GameId(id)) => check_game_id(&mut checks, id),
            Some(Asked::Group(group)) => checks.name("group", group),
            None => checks.fail("scope", "required: `game_id` or `group`"),
        }
        checks.text("player_id", &player_id, MAX_NAME_BYTES);
        checks.text("player_name", &player_name, MAX_NAME_BYTES);
        let player: Option<Arc<str>> = (!player_id.is_empty()).then(|| player_id.into());
        if !player_name.is_empty() && (player.is_none() || matches!(scope, Some(Asked::Group(_)))) {
            checks.fail("player_name", "it is for a token that can join; give a `game_id` and a `player_id`");
        }
        let life = span(&mut checks, "ttl", ttl).unwrap_or(USUAL_LIFE);
        if !LIVES.contains(&life) {
            checks.fail("ttl", "must be from 1 s to 30 days; leave it out for an hour");
        }
        let (scope, seating) = match (checks.finish_with(scope)?, &player) {
            (Asked::Group(group), _) => (Scope::Group(group), Seating::default()),
            (Asked::GameId(id), Some(player)) => self.seat(call, &id, player, player_name).await?,
            (Asked::GameId(id), None) => {
                let game = self.history.find(&id).await?.ok_or_else(|| Error::NotFound(id.as_str().into()))?;
                (Scope::Game { id: GameIdHash::of(&id), uid: game.uid }, Seating::default())
            }
        };
        let (expires, resets) = (call.world().now() + life, call.world().resets());
        let token = signer.sign(Grant { id: rand::random(), scope, player, seating, expires, resets });
        Ok(pb::CreateTokenResponse { token, expire_time: Some(timestamp(expires)) })
    }

    async fn seat(&self, call: &Call, game_id: &str, player: &str, mut name: String) -> Result<(Scope, Seating)> {
        let (_, erasure) = self.last_erasure(call, player).await?;
        let read = self.games.read(call, game_id, Projection::Snapshot, None).await?;
        if name.is_empty()
            && let Some(snapshot) = read.projected.snapshot()
        {
            let game =
                pb::Game::decode(snapshot.fields).map_err(|error| Error::internal("reading a snapshot", error))?;
            if let Some(pb::game::State::Ladders(state)) = game.state {
                name.extend(state.players.into_iter().find(|seated| seated.id == player).map(|seated| seated.name));
            }
        }
        let scope = Scope::Game { id: GameIdHash::of(game_id), uid: read.identity.uid };
        Ok((scope, Seating { name, version: read.version, erasure: erasure.unwrap_or(0) }))
    }

    /// The commit checks once more that the player has not been erased, so an erasure either stops it or finds it.
    pub(crate) async fn join(&self, call: &Call, grant: &Grant, mut request: pb::JoinGameRequest) -> Result<Written> {
        if !grant.seating.name.is_empty() {
            request.player.get_or_insert_default().name.clone_from(&grant.seating.name);
        }
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            let mut join = grant.change(request.clone())?;
            let (player, stamp) = self.last_erasure(call, grant.player.as_deref().unwrap_or_default()).await?;
            if stamp.is_some_and(|stamp| stamp != grant.seating.erasure) {
                return Err(Error::TokenRevoked);
            }
            let Some(Reach::Game { erasure, .. }) = join.reach.as_deref_mut() else { return Err(Error::TokenScope) };
            *erasure = Some((player, grant.seating.erasure));
            match self.games.change(call, join).await {
                Err(Error::Exists(_)) => tokio::time::sleep(began.elapsed() / 8).await,
                written => return written,
            }
        }
        Err(Error::GameBusy)
    }

    async fn last_erasure(&self, call: &Call, player: &str) -> Result<(PlayerHash, Option<i64>)> {
        let player = player_hash(&self.store.info().salt, player)?;
        let first = call.share().read(|lane| self.store.erasures(lane, player, 1)).await?.pop();
        Ok((player, first.filter(|erasure| erasure.player == player).map(|erasure| erasure.stamp)))
    }
}
