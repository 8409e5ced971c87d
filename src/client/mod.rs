//! A client for any snakepit server. It gives writes their ids, retries them, and resumes streams.
//!
//! ```
//! use snakepit::proto::{CreateGameRequest, GameSpec, LaddersSpec, RollRequest, game_spec::Kind};
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let server = snakepit::Server::start_for_tests().await?;
//! let pit = server.client(); // Or `snakepit::Client::from_env().await?`.
//! let spec = GameSpec { kind: Some(Kind::Ladders(LaddersSpec::default())), ..Default::default() };
//! pit.create_game(CreateGameRequest { game_id: "g".into(), spec: Some(spec), ..Default::default() }).await?;
//! let reply = pit.roll(RollRequest { game_id: "g".into(), ..Default::default() }).await?;
//! assert_eq!(reply.event.map(|event| event.version), Some(2));
//! # Ok(())
//! # }
//! ```

mod calls;
mod error;
mod feed;
mod options;
mod outcome;
mod resume;
mod retry;
mod saves;
mod watch;

use std::net::SocketAddr;
use std::time::Duration;

use tonic::service::interceptor::InterceptedService;
use tonic::transport::Channel;

pub use self::error::Error;
pub use self::feed::Feed;
use self::options::Authorization;
pub use self::options::Options;
pub use self::outcome::{Outcome, WhyNot};
pub use self::saves::Save;
pub use self::watch::{Update, Watch};
use crate::proto::board_service_client::BoardServiceClient;
use crate::proto::game_service_client::GameServiceClient;
use crate::proto::test_service_client::TestServiceClient;

/// The snapshot of a long snake is larger than tonic's usual limit.
const MAX_REPLY_BYTES: usize = 64 << 20;

/// A connection to a server. Clones share it.
///
/// Each call is a method. A write with no `request_id` gets one, and is retried with it until the timeout.
#[derive(Clone)]
pub struct Client {
    service: Service,
    timeout: Duration,
    attempt_timeout: Duration,
}

type Service = InterceptedService<Channel, Authorization>;

impl Client {
    /// Connects with [`Options::from_env`].
    pub async fn from_env() -> Result<Self, Error> {
        Self::connect(&Options::from_env()).await
    }

    /// Fails at once if the server cannot be reached. Later breaks are ridden out.
    pub async fn connect(options: &Options) -> Result<Self, Error> {
        let (endpoint, authorization) = options.prepare().map_err(Error::in_options)?;
        let channel = endpoint.connect().await.map_err(|error| Error::unreachable(options.address(), error))?;
        Ok(Self::over(channel, authorization, options))
    }

    /// For a server of this process, which has neither keys nor TLS.
    pub(crate) fn local(address: SocketAddr) -> Result<Self, Error> {
        let options = Options { server: Some(address.to_string()), ..Options::default() };
        let (endpoint, authorization) = options.prepare().map_err(Error::in_options)?;
        Ok(Self::over(endpoint.connect_lazy(), authorization, &options))
    }

    fn over(channel: Channel, authorization: Authorization, options: &Options) -> Self {
        Self {
            service: InterceptedService::new(channel, authorization),
            timeout: options.timeout,
            attempt_timeout: options.attempt_timeout,
        }
    }

    /// The same connection, with another limit on how long a call may take with all its retries.
    #[must_use]
    pub fn with_timeout(&self, timeout: Duration) -> Self {
        Self { timeout, ..self.clone() }
    }

    fn games(&self) -> GameServiceClient<Service> {
        GameServiceClient::new(self.service.clone()).max_decoding_message_size(MAX_REPLY_BYTES)
    }

    fn boards(&self) -> BoardServiceClient<Service> {
        BoardServiceClient::new(self.service.clone())
    }

    fn tests(&self) -> TestServiceClient<Service> {
        TestServiceClient::new(self.service.clone())
    }
}

impl std::fmt::Debug for Client {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Client").field("timeout", &self.timeout).finish_non_exhaustive()
    }
}
