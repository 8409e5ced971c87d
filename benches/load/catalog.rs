//! The workloads that comparisons run, by name. All play on `classic`, with named players and UUIDs for ids.

use std::cell::Cell;
use std::fmt::{self, Display, Formatter};

use tempfile::TempDir;

use crate::games::{classic, create_many, endless};
use crate::process::{Server, Store, connect};
use crate::side::Loaded;
use crate::watched::{self, Connections};
use crate::workload::{by_calls, by_play};

/// The games in play, in every workload but `play`.
pub const GAMES: usize = 64;
pub const GAMES_OVER_PLAY: usize = 1024;

#[derive(Clone, Copy)]
pub enum Workload {
    /// Games of two that nobody watches, with a call for each move, on one connection.
    Roll,
    /// The same, with every move on one Play stream.
    Play,
    /// The same, in games that never finish, so that none is created.
    PlayEndless,
    /// See [`watched::pairs`].
    Watched(Connections),
    /// See [`watched::app`].
    App,
}

impl Workload {
    pub const USUAL: [Self; 4] = [Self::Roll, Self::Play, Self::Watched(Connections::Fresh), Self::App];
    const BY_NAME: [Self; 3] =
        [Self::PlayEndless, Self::Watched(Connections::Kept), Self::Watched(Connections::Shared)];

    /// Those that `WORKLOAD` names, with commas between them, if it is set.
    pub fn chosen(default: &[Self]) -> Vec<Self> {
        std::env::var("WORKLOAD").map_or(default.to_vec(), |names| names.split(',').map(Self::named).collect())
    }

    fn named(name: &str) -> Self {
        let all = || Self::USUAL.into_iter().chain(Self::BY_NAME);
        let found = all().find(|workload| workload.name() == name);
        found.unwrap_or_else(|| panic!("the workloads are {:?}", all().map(Self::name).collect::<Vec<_>>()))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Roll => "roll",
            Self::Play => "play",
            Self::PlayEndless => "play-endless",
            Self::Watched(Connections::Fresh) => "watched",
            Self::Watched(Connections::Kept) => "watched-kept",
            Self::Watched(Connections::Shared) => "watched-shared",
            Self::App => "app",
        }
    }

    fn games(self) -> usize {
        if matches!(self, Self::Play | Self::PlayEndless) { GAMES_OVER_PLAY } else { GAMES }
    }

    /// Starts `binary` on a new SQLite store, under this workload.
    pub async fn start(self, binary: &str) -> Loaded {
        let store = Store::new();
        self.start_on(store.serve_with(binary), Some(store.0)).await
    }

    pub async fn start_on(self, server: Server, files: Option<TempDir>) -> Loaded {
        let address = server.address.clone();
        Loaded::start(server, files, self.games(), async move |moves| self.run(&address, moves).await).await
    }

    /// Never returns.
    pub async fn run(self, address: &str, moves: &Cell<u64>) {
        let client = connect(address).await;
        let new_games = || create_many(&client, self.games(), || classic(2));
        match self {
            Self::Roll => by_calls(&client, &classic(2), new_games().await, moves).await,
            Self::Play => by_play(&client, &classic(2), new_games().await, moves).await,
            Self::PlayEndless => {
                by_play(&client, &endless(2), create_many(&client, self.games(), || endless(2)).await, moves).await;
            }
            Self::Watched(connections) => watched::pairs(address, connections, moves).await,
            Self::App => watched::app(address, moves).await,
        }
    }
}

impl Display for Workload {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
