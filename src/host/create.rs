//! CreateGame.

use hmac::{Hmac, KeyInit, Mac};
use prost::Message;
use sha2::Sha256;

use super::job::{Creation, Once, Task};
use super::live::Live;
use super::{Error, Host, Result};
use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::engine::ladders::SetupError;
use crate::engine::{AnyGame, Invalid, Setup, Time};
use crate::proto as pb;
use crate::proto::fields::check_game_id;
use crate::proto::presets::Presets;
use crate::proto::read_spec::{self, Draft};
use crate::proto::request::{Method, Retry, chain_digest};
use crate::store::{Action, Identity, Record, Uid, Write, clock};

/// HMAC replaces a key of more than 64 bytes with its SHA-256, and that is the published commitment.
/// So a drawn seed, in hex, must never be longer than this makes it.
const SEED_BYTES: usize = 32;

impl Host {
    pub(crate) async fn create(&self, request: pb::CreateGameRequest) -> Result<pb::Game> {
        let pb::CreateGameRequest { game_id, spec, request_id } = request;
        let mut spec = spec.unwrap_or_default();
        let digest = chain_digest(Method::Create.digest(game_id.as_bytes()), &spec.encode_to_vec());
        let mut checks = Checks::default();
        check_names(&mut checks, &game_id, &request_id);
        if spec.ranked && !spec.seed.is_empty() {
            checks.fail("spec.seed", "the server draws the seed of a ranked game");
        }
        let draft = checks.take(draft(&mut spec, &self.settings.presets));
        let (draft, group) = (checks.finish_with(draft)?, spec.group.clone());
        drop(spec);
        let setup = check(draft).await?;
        let identity = identity(&self.choose_id(game_id, &request_id), &group, &setup, false, clock());
        let retry = Retry { request_id, digest };
        let (live, records) = Live::create(identity, setup, false, &retry);
        self.publish(live, records, 1, retry).await
    }

    /// Gives a new game its id, by committing the last of its `records`. The feed shows the game's
    /// events from `feed_from` on.
    pub(super) async fn publish(
        &self,
        live: Box<Live>,
        records: Vec<Record>,
        feed_from: u32,
        retry: Retry,
    ) -> Result<pb::Game> {
        let (game, snapshot) = (live.identity.clone(), live.snapshot());
        let loops = match &live.game {
            AnyGame::Ladders(game) => game.view().course().looping_cells().next(),
            AnyGame::Snake(_) => None,
        };
        let write = Write { game: game.clone(), action: Action::Publish { feed_from }, records, results: Vec::new() };
        let creation = Box::new(Creation { write, live: Some(live), request_id: retry.request_id });
        match self.ask(&game.id, |reply| Task::Create(creation, reply)).await? {
            Once::Made(()) => {
                if let Some(cell) = loops {
                    tracing::warn!(
                        game_id = &*game.id,
                        cell,
                        "a chain of jumps loops; a token that lands on it stays there"
                    );
                }
                Ok(snapshot)
            }
            Once::Repeat(repeat) => {
                let created = Some(pb::event::Change::Created(pb::Created { spec: snapshot.spec }));
                self.first_answer(&repeat, retry.digest, |event| !snapshot.imported && event.change == created).await?;
                Ok(self.recall(&repeat.game, repeat.version).await?.snapshot())
            }
        }
    }

    /// Without a game id, a request id always leads to the same one. That is how its repeat finds the game.
    pub(super) fn choose_id(&self, game_id: String, request_id: &str) -> String {
        const BYTES: usize = 10;
        match Hmac::<Sha256>::new_from_slice(&self.store.traits().salt) {
            _ if !game_id.is_empty() => game_id,
            Ok(keyed) if !request_id.is_empty() => {
                hex::encode(&keyed.chain_update(request_id).finalize().into_bytes()[..BYTES])
            }
            _ => hex::encode(rand::random::<[u8; BYTES]>()),
        }
    }
}

pub(super) fn check_names(checks: &mut Checks, game_id: &str, request_id: &str) {
    if !game_id.is_empty() {
        check_game_id(checks, game_id);
    }
    checks.text("request_id", request_id, MAX_NAME_BYTES);
}

/// Reads `spec`, once it has been given a seed if it had none.
pub(super) fn draft(spec: &mut pb::GameSpec, presets: &Presets) -> Result<Draft, Invalid> {
    if spec.seed.is_empty() {
        let mut seed = [0; SEED_BYTES];
        if rand::TryRng::try_fill_bytes(&mut rand::rngs::SysRng, &mut seed).is_err() {
            // This generator is seeded by the operating system too.
            seed = rand::random();
        }
        spec.seed = hex::encode(seed);
    }
    Draft::read(spec, presets).map_err(|invalid| invalid.within("spec"))
}

/// Checks a large board away from the threads that serve moves.
pub(super) async fn check(draft: Draft) -> Result<Setup> {
    static LARGE_CHECKS: tokio::sync::Semaphore = tokio::sync::Semaphore::const_new(2);
    let checked = if draft.is_large() {
        let turn = LARGE_CHECKS.acquire().await;
        tokio::task::spawn_blocking(move || (draft.check(), turn).0).await.or(Err(Error::ShuttingDown))?
    } else {
        draft.check()
    };
    checked.map_err(|error| match error {
        SetupError::Invalid(invalid) => invalid.within("spec").into(),
        unwinnable => unwinnable.into(),
    })
}

pub(super) fn identity(game_id: &str, group: &str, setup: &Setup, imported: bool, created: Time) -> Identity {
    let (ranked, snake_player) = match setup {
        Setup::Ladders(setup) => (setup.options.ranked, None),
        Setup::Snake(setup) => (setup.fields().options.ranked, Some(setup.fields().player_id.as_str())),
    };
    Identity::new(game_id, Uid::draw(clock()), read_spec::group(group), ranked && !imported, snake_player, created)
}
