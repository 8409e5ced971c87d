//! CreateToken.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::host::access::{GameIdHash, Grant, Scope, Signer};
use crate::host::history::History;
use crate::host::{Call, Caller, Error, Result};
use crate::proto as pb;
use crate::proto::create_token_request::Scope as Asked;
use crate::proto::fields::{check_game_id, span};
use crate::proto::time::timestamp;
use crate::store::{StoreInfo, clock};

const LIVES: RangeInclusive<Duration> = Duration::from_secs(1)..=Duration::from_hours(30 * 24);
const USUAL_LIFE: Duration = Duration::from_hours(1);

pub(crate) struct Tokens {
    history: History,
    salt: Vec<u8>,
}

impl Tokens {
    pub(in crate::host) fn new(history: History, store: &StoreInfo) -> Self {
        Self { history, salt: store.salt.clone() }
    }

    pub(crate) fn signer(&self, key_hash: Option<&[u8; 32]>) -> Result<Signer> {
        Signer::new(&self.salt, key_hash)
    }

    pub(crate) async fn create(&self, call: &Call, request: pb::CreateTokenRequest) -> Result<pb::CreateTokenResponse> {
        let Caller::Key(signer) = call.caller() else { return Err(Error::TokenScope) };
        let mut checks = Checks::default();
        match &request.scope {
            Some(Asked::GameId(id)) => check_game_id(&mut checks, id),
            Some(Asked::Group(group)) => checks.name("group", group),
            None => checks.fail("scope", "required: `game_id` or `group`"),
        }
        checks.text("player_id", &request.player_id, MAX_NAME_BYTES);
        let player = Some(request.player_id).filter(|player| !player.is_empty());
        if player.is_some() && matches!(request.scope, Some(Asked::Group(_))) {
            checks.fail("player_id", "a token for a group only watches; give a `game_id` instead");
        }
        let life = span(&mut checks, "ttl", request.ttl).unwrap_or(USUAL_LIFE);
        if !LIVES.contains(&life) {
            checks.fail("ttl", "must be from 1 s to 30 days; leave it out for an hour");
        }
        let scope = match checks.finish_with(request.scope)? {
            Asked::Group(group) => Scope::Group(group),
            Asked::GameId(id) => {
                let game = self.history.find(&id).await?.ok_or_else(|| Error::NotFound(id.as_str().into()))?;
                Scope::Game { id: GameIdHash::of(&id), uid: game.uid, player: player.map(Into::into) }
            }
        };
        let expires = clock() + life;
        let token = signer.sign(Grant { id: rand::random(), scope, expires });
        Ok(pb::CreateTokenResponse { token, expire_time: Some(timestamp(expires)) })
    }
}
