//! Makes the games that FindGame opens, each with its first players seated.

use std::sync::Arc;

use crate::engine::ladders;
use crate::engine::{AnyGame, Clock, Command, Setup};
use crate::host::game::{LoadedGame, Origin, add_to_write, new_game, queue_key, still_in};
use crate::host::writer::{Creation, Seated, Seeker};
use crate::host::{Call, Error, Result};
use crate::proto::read_spec::{self, Draft};
use crate::proto::request::Retry;
use crate::proto::{self as pb, write_spec};
use crate::store::{Action, QueueClaim, QueueKey, Write};

/// One spec, and what all its games have in common.
pub(super) struct Tables {
    pub(super) key: QueueKey,
    spec: Arc<pb::GameSpec>,
    /// The search for dead ends is left until a game is opened, since most callers only join one.
    setup: ladders::Setup,
    pub(super) is_large: bool,
    pub(super) call: Call,
}

/// A game that is ready to be stored.
pub(super) struct Table {
    pub(super) creation: Creation,
    pub(super) seated: Seated,
}

impl Tables {
    pub(super) fn new(spec: Arc<pb::GameSpec>, draft: Draft, call: Call) -> Result<Self> {
        let is_large = draft.is_large();
        let Draft::Ladders(draft) = draft else { return Err(Error::IsSnake) };
        let setup = draft.check_fields().map_err(|invalid| invalid.within("spec"))?;
        let filled_in = pb::GameSpec {
            group: read_spec::group(&spec.group).into(),
            metadata: spec.metadata.clone(),
            ..write_spec::public(&AnyGame::new(Setup::Ladders(setup.clone()), call.world().now()))
        };
        Ok(Self { key: queue_key(filled_in), spec, setup, is_large, call })
    }

    pub(super) fn seats(&self) -> usize {
        self.setup.seats()
    }

    /// A game for each run of `players` that fills one, and one more for the rest. Of large games only the first is
    /// made, so that few are in memory.
    pub(super) fn open(&self, players: &[Seeker], claim: QueueClaim) -> Result<Vec<Table>> {
        self.setup.check_winnable()?;
        let most = if self.is_large { 1 } else { usize::MAX };
        players.chunks(self.seats()).take(most).map(|players| self.open_one(players, claim)).collect()
    }

    fn open_one(&self, players: &[Seeker], claim: QueueClaim) -> Result<Table> {
        let world = self.call.world();
        let now = world.now();
        let mut setup = self.setup.clone();
        setup.options.seed = new_game::draw_seed(world)?;
        let setup = Setup::Ladders(setup);
        let mut identity = new_game::identity(&new_game::draw_id(world), &self.spec, &setup, false, now, world);
        identity.queue = Some(self.key);
        let (mut game, header, created) = LoadedGame::create(identity, setup, Origin::default(), &Retry::default());
        let mut write = Write::new(game.identity().clone(), Action::Publish { feed_from: 1 }, vec![header]);
        add_to_write(&mut write, &game, created);
        let mut recorded;
        for seeker in players {
            (game, recorded) = game.apply(&Command::Join(seeker.player.clone()), &Retry::default(), now);
            add_to_write(&mut write, &game, recorded?);
            write.searches.extend(seeker.searches(game.identity().uid));
        }
        if game.needs_follow_up() {
            (game, recorded) = game.meet(Clock::AtOnce, now);
            add_to_write(&mut write, &game, recorded?);
        }
        write.summary = Some(game.summary());
        write.queue_claim = Some(claim);
        let seated = Seated {
            uid: game.identity().uid,
            noted: write.searches.clone(),
            players: still_in(&game),
            game: game.snapshot(),
            refused: Vec::new(),
        };
        Ok(Table { creation: Creation { write, game: Some(game), retry: Retry::default() }, seated })
    }
}
