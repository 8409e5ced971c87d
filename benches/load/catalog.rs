//! The workloads that comparisons run, by name. All play on `classic`, with named players and UUIDs for ids.

use std::cell::Cell;
use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use tempfile::TempDir;

use crate::games::{classic, create_many};
use crate::process::{Server, Store, connect};
use crate::side::Loaded;
use crate::watched::{self, Connections};
use crate::workload::{by_calls, by_play};

/// The games in play, in every workload but `play`.
pub const GAMES: usize = 64;
pub const GAMES_A_STREAM: usize = 16;
/// Those of a backend.
const CONNECTIONS: usize = 4;
/// Between the moves of a game in `sparse`, on average.
const PAUSE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Workload {
    /// Games of two that nobody watches, with a call for each move.
    Roll,
    /// The same, on 64 Play streams of 16 games each.
    Play,
    /// Games of two. Each player has a connection, on which they roll and watch.
    Phones,
    /// As `phones`, with new connections for each game.
    Visitors,
    /// Ranked, timed games of four, who all watch through their backend's connection.
    App,
    /// As `phones`, at five moves a second in each game, so that nearly every move has a sync of its own.
    Sparse,
}

impl Workload {
    pub const USUAL: [Self; 5] = [Self::Roll, Self::Play, Self::Phones, Self::App, Self::Sparse];

    /// Those that `WORKLOAD` names, with commas between them, if it is set.
    pub fn chosen(default: &[Self]) -> Vec<Self> {
        std::env::var("WORKLOAD").map_or(default.to_vec(), |names| names.split(',').map(Self::named).collect())
    }

    fn named(name: &str) -> Self {
        let all = || Self::USUAL.into_iter().chain([Self::Visitors]);
        let found = all().find(|workload| workload.name() == name);
        found.unwrap_or_else(|| panic!("the workloads are {:?}", all().map(Self::name).collect::<Vec<_>>()))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Roll => "roll",
            Self::Play => "play",
            Self::Phones => "phones",
            Self::Visitors => "visitors",
            Self::App => "app",
            Self::Sparse => "sparse",
        }
    }

    /// The games that must be played to their end before the load is steady.
    fn games_to_warm_up(self) -> usize {
        match self {
            Self::Play => GAMES * GAMES_A_STREAM,
            Self::Sparse => 5,
            Self::Roll | Self::Phones | Self::Visitors | Self::App => GAMES,
        }
    }

    /// Starts `binary` on a new SQLite store, under this workload.
    pub async fn start(self, binary: &str) -> Loaded {
        let store = Store::new();
        self.start_on(store.serve_with(binary), Some(store.0)).await
    }

    pub async fn start_on_skeleton(self) -> Loaded {
        let store = Store::new();
        self.start_on(Server::skeleton(&store), Some(store.0)).await
    }

    pub async fn start_on(self, server: Server, files: Option<TempDir>) -> Loaded {
        let address = server.address.clone();
        Loaded::start(server, files, self.games_to_warm_up(), async move |moves| self.run(&address, moves).await).await
    }

    /// Never returns.
    pub async fn run(self, address: &str, moves: &Cell<u64>) {
        let backend = join_all((0..CONNECTIONS).map(|_| connect(address))).await;
        let spec = classic(2);
        let table = async |nth: usize| {
            let client = &backend[nth % CONNECTIONS];
            let new_games = |count| create_many(client, count, || classic(2));
            match self {
                Self::Roll => by_calls(client, &spec, new_games(1).await, moves).await,
                Self::Play => by_play(client, &spec, new_games(GAMES_A_STREAM).await, moves).await,
                Self::Phones => watched::pair(address, Connections::Kept, Duration::ZERO, moves).await,
                Self::Visitors => watched::pair(address, Connections::Fresh, Duration::ZERO, moves).await,
                Self::App => watched::app(client, moves).await,
                Self::Sparse => watched::pair(address, Connections::Kept, PAUSE, moves).await,
            }
        };
        (0..GAMES).map(table).collect::<FuturesUnordered<_>>().count().await;
    }
}

impl Display for Workload {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
