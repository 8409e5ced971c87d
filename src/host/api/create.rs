//! CreateGame, and the last step of an import.

use std::sync::Arc;

use hmac::{Hmac, KeyInit, Mac};
use prost::Message;
use sha2::Sha256;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::engine::AnyGame;
use crate::engine::invalid::Checks;
use crate::host::game::{LoadedGame, Recorded, new_game};
use crate::host::history::History;
use crate::host::writer::{Creation, WriteOutcome, Writer};
use crate::host::{Error, Result, WorkPool};
use crate::proto as pb;
use crate::proto::encoded::EncodedGame;
use crate::proto::presets::Presets;
use crate::proto::read_spec::Draft;
use crate::proto::request::{Method, Retry, chain_digest};
use crate::store::{Action, Record, StoreInfo, Write, clock};

/// Large games that are being built or wait to be stored. Others wait with only their requests.
const LARGE_GAMES: usize = 8;
/// A dice script or a food list that is longer makes a game large, as a big board does.
const LONG_LIST: usize = 1000;
const CHOSEN_ID_BYTES: usize = 10;

#[derive(Clone)]
pub(crate) struct Creator(Arc<Shared>);

struct Shared {
    writer: Writer,
    history: History,
    presets: Arc<Presets>,
    salt: Vec<u8>,
    large_games: Arc<Semaphore>,
    pool: WorkPool,
}

/// A game that is ready to be given its id.
pub(super) struct NewGame {
    pub(super) game: Box<LoadedGame>,
    /// Those that are not yet stored, but for the latest.
    pub(super) records: Vec<Record>,
    pub(super) latest: Recorded,
    pub(super) retry: Retry,
}

impl Creator {
    pub(in crate::host) fn new(writer: Writer, history: History, presets: Arc<Presets>, store: &StoreInfo) -> Self {
        let large_games = Arc::new(Semaphore::new(LARGE_GAMES));
        Self(Arc::new(Shared {
            writer,
            history,
            presets,
            salt: store.salt.clone(),
            large_games,
            pool: WorkPool::new(1),
        }))
    }

    pub(crate) async fn create(&self, request: pb::CreateGameRequest) -> Result<EncodedGame> {
        if !has_long_list(&request)
            && let draft = self.read(&request)?
            && !draft.is_large()
        {
            return self.publish(self.build(request, draft)?, None).await;
        }
        // The draft of a large game is large too, so it is read again once there is room for it.
        let permit = self.0.large_games.clone().acquire_owned().await.or(Err(Error::ShuttingDown))?;
        let new =
            self.off_thread(move |creator| creator.read(&request).and_then(|draft| creator.build(request, draft)));
        self.publish(new.await?, Some(permit)).await
    }

    /// Runs the making of a large game away from the threads that serve moves.
    pub(super) async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let creator = self.clone();
        self.0.pool.run(move || work(&creator)).await?
    }

    pub(super) fn presets(&self) -> &Presets {
        &self.0.presets
    }

    /// Checks the request's form.
    fn read(&self, request: &pb::CreateGameRequest) -> Result<Draft> {
        let mut checks = Checks::default();
        new_game::check_names(&mut checks, &request.game_id, &request.request_id);
        if request.spec.as_ref().is_some_and(|spec| spec.ranked && !spec.seed.is_empty()) {
            checks.fail("spec.seed", "the server draws the seed of a ranked game");
        }
        new_game::draft(checks, request.spec.as_ref(), self.presets())
    }

    fn build(&self, request: pb::CreateGameRequest, draft: Draft) -> Result<NewGame> {
        let spec = request.spec.unwrap_or_default();
        let digest = chain_digest(Method::Create.digest(request.game_id.as_bytes()), &spec.encode_to_vec());
        let setup = new_game::check(draft)?;
        let game_id = self.choose_id(request.game_id, &request.request_id)?;
        let retry = Retry { request_id: request.request_id, digest };
        let identity = new_game::identity(&game_id, &spec.group, &setup, false, clock());
        let (game, header, created) = LoadedGame::create(identity, setup, false, &retry);
        Ok(NewGame { game, records: vec![header], latest: created, retry })
    }

    /// Gives a game its id, by committing the last of its records. The feed shows its events from the latest on.
    pub(super) async fn publish(&self, new: NewGame, permit: Option<OwnedSemaphorePermit>) -> Result<EncodedGame> {
        let NewGame { mut game, mut records, latest, retry } = new;
        records.push(latest.record);
        let identity = game.identity().clone();
        let snapshot = game.snapshot();
        let looping_cell = match game.engine() {
            AnyGame::Ladders(game) => game.view().course().looping_cells().next(),
            AnyGame::Snake(_) => None,
        };
        let action = Action::Publish { feed_from: game.version() };
        let write = Write {
            shown: vec![latest.shown],
            summary: Some(game.summary()),
            ..Write::new(identity.clone(), action, records)
        };
        match self.0.writer.create(Creation { write, game: Some(game), retry, _permit: permit }).await? {
            WriteOutcome::Applied => {
                if let Some(cell) = looping_cell {
                    let game_id = &*identity.id;
                    tracing::warn!(game_id, cell, "a chain of jumps loops; a token that lands on it stays there");
                }
                Ok(snapshot)
            }
            WriteOutcome::Duplicate { identity, version } => {
                // Boxed, since it is rare and would make every call's future larger.
                Ok(Box::pin(self.0.history.as_first_answered(identity, version)).await?.snapshot())
            }
        }
    }

    /// Without a game id, a request id always leads to the same one. That is how its repeat finds the game.
    pub(super) fn choose_id(&self, game_id: String, request_id: &str) -> Result<String> {
        if !game_id.is_empty() {
            return Ok(game_id);
        }
        if request_id.is_empty() {
            return Ok(hex::encode(rand::random::<[u8; CHOSEN_ID_BYTES]>()));
        }
        let keyed =
            Hmac::<Sha256>::new_from_slice(&self.0.salt).map_err(|error| Error::internal("choosing an id", error))?;
        Ok(hex::encode(&keyed.chain_update(request_id).finalize().into_bytes()[..CHOSEN_ID_BYTES]))
    }
}

fn has_long_list(request: &pb::CreateGameRequest) -> bool {
    let entries = match request.spec.as_ref().and_then(|spec| spec.kind.as_ref()) {
        Some(pb::game_spec::Kind::Ladders(spec)) => spec.dice.as_ref().map_or(0, |dice| dice.script.len()),
        Some(pb::game_spec::Kind::Snake(spec)) => spec.food.as_ref().map_or(0, |food| food.cells.len()),
        None => 0,
    };
    entries > LONG_LIST
}
