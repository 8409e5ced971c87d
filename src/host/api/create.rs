//! CreateGame, and the last step of an import.

use std::sync::Arc;
use std::time::Duration;

use hmac::{Hmac, KeyInit, Mac};
use prost::Message;
use sha2::Sha256;

use crate::engine::invalid::Checks;
use crate::engine::{AnyView, Setup};
use crate::host::game::{LoadedGame, Origin, Recorded, add_to_write, lobby_leavers, new_game};
use crate::host::history::History;
use crate::host::writer::{Creation, WriteOutcome, Writer};
use crate::host::{Call, Error, Result, World};
use crate::proto as pb;
use crate::proto::encoded::EncodedGame;
use crate::proto::presets::Presets;
use crate::proto::read_spec::Draft;
use crate::proto::request::{Method, Retry, chain_digest};
use crate::store::{Action, Record, StoreInfo, Write};

/// A dice script or a food list that is longer makes a game large, as a big board does.
const LONG_LIST: usize = 1000;

#[derive(Clone)]
pub(crate) struct Creator(Arc<Shared>);

struct Shared {
    writer: Writer,
    history: History,
    presets: Arc<Presets>,
    idle_timeout: Option<Duration>,
    world: World,
    salt: Vec<u8>,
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
    pub(in crate::host) fn new(
        writer: Writer,
        history: History,
        presets: Arc<Presets>,
        idle_timeout: Option<Duration>,
        world: &World,
        store: &StoreInfo,
    ) -> Self {
        Self(Arc::new(Shared {
            writer,
            history,
            presets,
            idle_timeout,
            world: world.clone(),
            salt: world.salt(&store.salt),
        }))
    }

    pub(crate) async fn create(&self, call: &Call, request: pb::CreateGameRequest) -> Result<EncodedGame> {
        if !has_long_list(&request)
            && let draft = self.read(&request)?
            && !draft.is_large()
        {
            return self.publish(call, self.build(request, draft)?).await;
        }
        // The draft of a large game is large too, so it is read again once there is room.
        call.make_room().await?;
        let new = self
            .off_thread(call, move |creator| creator.read(&request).and_then(|draft| creator.build(request, draft)));
        self.publish(call, new.await?).await
    }

    /// Runs the making of a large game away from the threads that serve moves.
    pub(super) async fn off_thread<T: Send + 'static>(
        &self,
        call: &Call,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let creator = self.clone();
        call.share().work(move || work(&creator)).await?
    }

    pub(super) fn world(&self) -> &World {
        &self.0.world
    }

    pub(super) fn presets(&self) -> &Presets {
        &self.0.presets
    }

    /// Checks the request's form.
    fn read(&self, request: &pb::CreateGameRequest) -> Result<Draft> {
        let mut checks = Checks::default();
        new_game::check_names(&mut checks, &request.game_id, &request.request_id);
        let is_snake = |spec: &pb::GameSpec| matches!(spec.kind, Some(pb::game_spec::Kind::Snake(_)));
        if request.spec.as_ref().is_some_and(|spec| spec.ranked && !spec.seed.is_empty() && !is_snake(spec)) {
            checks.fail("spec.seed", "the server draws the seed of a ranked game of Snakes & Ladders");
        }
        self.draft(checks, request.spec.as_ref())
    }

    /// Reads the spec of a game that is new, and so gets this server's defaults. Its problems join those in `checks`.
    pub(super) fn draft(&self, checks: Checks, spec: Option<&pb::GameSpec>) -> Result<Draft> {
        let mut draft = new_game::draft(checks, spec, self.presets(), self.world())?;
        let idle_timeout = &mut draft.options_mut().idle_timeout;
        *idle_timeout = idle_timeout.or(self.0.idle_timeout);
        Ok(draft)
    }

    fn build(&self, request: pb::CreateGameRequest, draft: Draft) -> Result<NewGame> {
        let spec = request.spec.unwrap_or_default();
        let digest = chain_digest(Method::Create.digest(request.game_id.as_bytes()), &spec.encode_to_vec());
        let setup = new_game::check(draft)?;
        let game_id = self.choose_id(request.game_id, &request.request_id)?;
        let retry = Retry::new(request.request_id, digest);
        let identity = new_game::identity(&game_id, &spec, &setup, false, self.world().now(), self.world());
        let has_food_list = matches!(&setup, Setup::Snake(setup) if setup.fields().food.is_some());
        let origin = Origin { imported: false, has_given_draws: has_food_list || !spec.seed.is_empty() };
        let (game, header, created) = LoadedGame::create(identity, setup, origin, &retry);
        Ok(NewGame { game, records: vec![header], latest: created, retry })
    }

    /// Gives a game its id, by committing the last of its records. The feed shows its events from the latest on.
    pub(super) async fn publish(&self, call: &Call, new: NewGame) -> Result<EncodedGame> {
        let NewGame { mut game, records, latest, retry } = new;
        let identity = game.identity().clone();
        let snapshot = game.snapshot();
        let looping_cell = match game.engine().view() {
            AnyView::Ladders(game) => game.course().looping_cells().next(),
            AnyView::Snake(_) => None,
        };
        let action = Action::Publish { feed_from: game.version() };
        let former_players = lobby_leavers(&identity, &records);
        let mut write =
            Write { summary: Some(game.summary()), former_players, ..Write::new(identity.clone(), action, records) };
        add_to_write(&mut write, &game, latest);
        match self.0.writer.create(call, Creation { write, game: Some(game), retry }).await? {
            WriteOutcome::Applied => {
                if let Some(cell) = looping_cell {
                    let game_id = &*identity.id;
                    tracing::warn!(game_id, cell, "a chain of jumps loops; a token that lands on it stays there");
                }
                Ok(snapshot)
            }
            WriteOutcome::Duplicate { identity, version } => {
                // Boxed, since it is rare and would make every call's future larger.
                Ok(Box::pin(self.0.history.old_version(call.share(), identity, version)).await?.snapshot())
            }
        }
    }

    /// Without a game id, a request id always leads to the same one. That is how its repeat finds the game.
    pub(super) fn choose_id(&self, game_id: String, request_id: &str) -> Result<String> {
        if !game_id.is_empty() {
            return Ok(game_id);
        }
        if request_id.is_empty() {
            return Ok(new_game::draw_id(self.world()));
        }
        let keyed =
            Hmac::<Sha256>::new_from_slice(&self.0.salt).map_err(|error| Error::internal("choosing an id", error))?;
        Ok(hex::encode(&keyed.chain_update(request_id).finalize().into_bytes()[..new_game::CHOSEN_ID_BYTES]))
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
