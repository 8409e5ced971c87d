//! Accepts connections, and serves HTTP/2 or HTTP/1.1 on each.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;
use std::time::Duration;

use futures_util::{pending, poll};
use http::header::{CONNECTION, HeaderValue};
use http::{Request, Response, Version};
use hyper::body::Incoming;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::BoxError;

use super::options::Options;
use super::places::{Place, Places};
use super::router::Router;
use super::services::{Responding, Services};
use super::socket::Socket;
use crate::host::limits::STREAM_WINDOW;
use crate::host::{Class, Shares};

/// h2 closes a connection when small unread frames use up half of this, so it is far above a stream's.
const CONNECTION_WINDOW: u32 = 256 << 20;
/// What is held for one stream whose client does not read.
const SEND_BUFFER: usize = 64 << 10;
/// How many keepalives an HTTP/1.1 connection may idle: 620 s by default. A balancer keeps its own for 60 to 600 s,
/// and must be the first to close, or it sends a request into a connection that is closing.
const IDLE_KEEPALIVES: u32 = 31;

#[derive(Clone)]
pub(super) struct Connections(Arc<Shared>);

struct Shared {
    router: Arc<Router>,
    http: Builder<TokioExecutor>,
    tls: watch::Receiver<Option<TlsAcceptor>>,
    keepalive: Duration,
    max_age: Option<Duration>,
    places: Places,
    shares: Shares,
    open: TaskTracker,
    draining: CancellationToken,
    stopping: CancellationToken,
    out_of_time: CancellationToken,
}

impl Connections {
    pub(super) fn new(
        router: Arc<Router>,
        tls: watch::Receiver<Option<TlsAcceptor>>,
        shares: &Shares,
        services: &Services,
        options: &Options,
    ) -> Self {
        let most_calls: usize = Class::ALL.iter().map(|class| class.limits().calls).sum();
        let mut http = Builder::new(TokioExecutor::new());
        http.http1()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE_KEEPALIVES * options.keepalive)
            .max_buf_size(SEND_BUFFER);
        // Or each connection would copy the pieces of a page that it shares with others.
        http.http1().writev(true);
        http.http2()
            .timer(TokioTimer::new())
            .keep_alive_interval(options.keepalive)
            .keep_alive_timeout(options.keepalive)
            .initial_stream_window_size(STREAM_WINDOW as u32)
            .initial_connection_window_size(CONNECTION_WINDOW)
            .max_send_buf_size(SEND_BUFFER)
            // Above the door's limits, since a client that meets this one queues instead of being told.
            .max_concurrent_streams(u32::try_from(options.max_streams + most_calls).ok())
            // A client that cancels a burst of calls is not an attack.
            .max_pending_accept_reset_streams(Class::KeyMove.limits().calls)
            .auto_date_header(false);
        Self(Arc::new(Shared {
            router,
            http,
            tls,
            keepalive: options.keepalive,
            max_age: options.max_connection_age,
            places: Places::new(options.max_connections),
            shares: shares.clone(),
            open: TaskTracker::new(),
            draining: services.draining.clone(),
            stopping: services.stopping.clone(),
            out_of_time: CancellationToken::new(),
        }))
    }

    /// Never returns.
    pub(super) async fn accept(&self, listener: TcpListener) {
        loop {
            match listener.accept().await {
                Ok((socket, _)) => {
                    self.admit(socket);
                    // The connection that has given way closes before another comes.
                    tokio::task::yield_now().await;
                }
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection; is the limit on open files too low?");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    /// Waits for connections to end, and cuts those that have not after `grace`.
    pub(super) async fn close(&self, grace: Duration) {
        self.0.open.close();
        if timeout(grace, self.0.open.wait()).await.is_err() {
            tracing::info!(connections = self.0.open.len(), "cutting connections that have not ended");
        }
        self.0.out_of_time.cancel();
        self.0.open.wait().await;
    }

    fn admit(&self, socket: TcpStream) {
        let shared = self.0.clone();
        let place = Arc::new(shared.places.take());
        self.0.open.spawn(async move {
            tokio::select! {
                biased;
                ended = shared.handshake(socket, place.clone()) => {
                    if let Err(error) = ended {
                        tracing::debug!(%error, "a connection broke off");
                    }
                }
                () = place.lost() => {}
                () = shared.out_of_time.cancelled() => {}
            }
            place.leave();
        });
    }
}

impl Shared {
    async fn handshake(&self, socket: TcpStream, place: Arc<Place>) -> Result<(), BoxError> {
        socket.set_nodelay(true)?;
        // HTTP/1.1 has no pings. Its streams have heartbeats, and this closes a reader's that does not take them.
        #[cfg(target_os = "linux")]
        socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(2 * self.keepalive))?;
        let patience = 3 * self.keepalive;
        let tls = self.tls.borrow().clone();
        if let Some(tls) = tls {
            // Boxed, or every plain connection would have room for it.
            let secure =
                async { self.serve(timeout(patience, self.in_turns(tls.accept(socket))).await??, place).await };
            return Box::pin(secure).await;
        }
        timeout(patience, self.stopping.run_until_cancelled(socket.peek(&mut [0]))).await?.transpose()?;
        self.serve(socket, place).await
    }

    /// Each step of a handshake is bulk.
    async fn in_turns<T>(&self, handshake: impl Future<Output = T>) -> T {
        let mut handshake = pin!(handshake);
        loop {
            self.shares.of(Class::TokenBulk).turn().await;
            if let Poll::Ready(done) = poll!(&mut handshake) {
                return done;
            }
            pending!();
        }
    }

    async fn serve(
        &self,
        stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        place: Arc<Place>,
    ) -> Result<(), BoxError> {
        // Spread out, so that clients that came together do not all come back together.
        let retire_at = self.max_age.map(|age| Instant::now() + age.mul_f64(rand::random_range(0.9..1.1)));
        let is_http1 = Arc::new(AtomicBool::new(false));
        let service = Routed {
            router: self.router.clone(),
            place: place.clone(),
            draining: self.draining.clone(),
            retire_at,
            is_http1: is_http1.clone(),
        };
        // HTTP/1.1 has no GOAWAY, and closing it unasked could lose a request. Its next response says so instead.
        let retired = async {
            if let Some(retire_at) = retire_at {
                sleep_until(retire_at).await;
                if !is_http1.load(Ordering::Relaxed) {
                    return;
                }
            }
            std::future::pending().await
        };
        let socket = Socket::new(stream, self.shares.clone(), place);
        let mut connection = pin!(self.http.serve_connection(TokioIo::new(socket), service));
        tokio::select! {
            biased;
            ended = &mut connection => return ended,
            () = self.stopping.cancelled() => {}
            () = retired => {}
        }
        connection.as_mut().graceful_shutdown();
        connection.await
    }
}

/// One connection's way in to the router.
struct Routed {
    router: Arc<Router>,
    place: Arc<Place>,
    draining: CancellationToken,
    /// When it reaches `--max-connection-age`.
    retire_at: Option<Instant>,
    is_http1: Arc<AtomicBool>,
}

impl hyper::service::Service<Request<Incoming>> for Routed {
    type Response = Response<tonic::body::Body>;
    type Error = Infallible;
    type Future = Responding;

    fn call(&self, request: Request<Incoming>) -> Responding {
        if request.version() == Version::HTTP_2 {
            return self.router.clone().route(request, self.place.clone());
        }
        self.is_http1.store(true, Ordering::Relaxed);
        let is_last = self.draining.is_cancelled() || self.retire_at.is_some_and(|time| time <= Instant::now());
        let responding = self.router.clone().route(request, self.place.clone());
        if !is_last {
            return responding;
        }
        Box::pin(async move {
            let Ok(mut response) = responding.await;
            response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
            Ok(response)
        })
    }
}
