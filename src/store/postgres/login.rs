//! Logs in to one server: with TLS or without, as `sslmode` allows.

use std::error::Error as _;
use std::future::poll_fn;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;

use deadpool_postgres::ClientWrapper;
use tokio_postgres::config::SslMode;
use tokio_postgres::error::SqlState;
use tokio_postgres::tls::{MakeTlsConnect, TlsConnect};
use tokio_postgres::{AsyncMessage, Client, Config, Error, SimpleQueryMessage, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::store::{Result, StoreError};
use crate::tls;

type Connection = tokio_postgres::Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

pub(super) struct Login<'a> {
    /// It names one host.
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
    pub(super) must_write: bool,
    pub(super) passfile_error: Option<&'a StoreError>,
}

impl Login<'_> {
    pub(super) async fn run(self) -> Result<ClientWrapper> {
        let (client, connection) = self.connect().await?;
        let client = ClientWrapper::new(client, tokio::spawn(drive(connection, self.must_write)));
        if self.must_write {
            let answer = client.simple_query("SHOW transaction_read_only").await;
            let is_on = |message: &_| matches!(message, SimpleQueryMessage::Row(row) if matches!(row.try_get(0), Ok(Some("on"))));
            if answer.map_err(|error| self.describe(&error))?.iter().any(is_on) {
                return Err(StoreError("the database is read-only, as a standby is".into()));
            }
        }
        Ok(client)
    }

    async fn connect(&self) -> Result<(Client, Connection)> {
        let began_tls = Arc::new(AtomicBool::new(false));
        let error =
            match self.config.connect(HandshakeTracker { inner: self.tls.clone(), began: began_tls.clone() }).await {
                Ok(connected) => return Ok(connected),
                Err(error) => error,
            };
        let with_tls = self.describe(&error);
        // A wrong password is as wrong in the clear, where it might be overheard.
        let may_be_for_tls = began_tls.load(Ordering::Relaxed)
            && error.code().is_none_or(|code| *code == SqlState::INVALID_AUTHORIZATION_SPECIFICATION);
        if self.config.get_ssl_mode() != SslMode::Prefer || !may_be_for_tls {
            return Err(with_tls);
        }
        let in_the_clear = self.config.clone().ssl_mode(SslMode::Disable).connect(self.tls.clone()).await;
        let connected = in_the_clear.map_err(|error| match self.describe(&error) {
            without if without.0 == with_tls.0 => without,
            without => StoreError(format!("with TLS: {with_tls}; without: {without}")),
        })?;
        tracing::warn!(cause = %with_tls, "TLS to the database failed, so this connection is not encrypted");
        Ok(connected)
    }

    fn describe(&self, error: &Error) -> StoreError {
        let cause = match (error.as_db_error(), error.source()) {
            (Some(refusal), _) => refusal.message().into(),
            (None, Some(cause)) => tls::explain(cause, "sslrootcert").unwrap_or_else(|| cause.to_string()),
            (None, None) => error.to_string(),
        };
        if cause != "password missing" {
            return StoreError(cause);
        }
        let passfile = self.passfile_error.map_or("no line of the passfile matches", |error| &error.0);
        StoreError(format!("the database needs a password, in the URL, PGPASSWORD or a passfile ({passfile})"))
    }
}

/// Carries a connection's traffic, and ends it when it can no longer be trusted.
async fn drive(mut connection: Connection, must_write: bool) {
    let mut could_write = false;
    let traffic = poll_fn(|context| {
        let ended = loop {
            match connection.poll_message(context) {
                // The COMMIT's success comes next, and must not be heard.
                Poll::Ready(Some(Ok(AsyncMessage::Notice(notice))))
                    if notice.routine() == Some("SyncRepWaitForLSN") =>
                {
                    return Poll::Ready(Err(notice.message().to_owned()));
                }
                Poll::Ready(Some(Ok(_))) => {}
                Poll::Ready(Some(Err(error))) => break Poll::Ready(Err(StoreError::from(error).0)),
                Poll::Ready(None) => break Poll::Ready(Ok(())),
                Poll::Pending => break Poll::Pending,
            }
        };
        // A switchover can make a server read-only and leave its sessions open.
        let can_write = connection.parameter("default_transaction_read_only") != Some("on");
        if must_write && could_write && !can_write {
            return Poll::Ready(Ok(()));
        }
        could_write = can_write;
        ended
    });
    if let Err(cause) = traffic.await {
        tracing::warn!(cause, "a connection to the database has ended");
    }
}

/// Notes that a handshake began, which the driver's errors do not tell.
struct HandshakeTracker<T> {
    inner: T,
    began: Arc<AtomicBool>,
}

impl<T: MakeTlsConnect<Socket>> MakeTlsConnect<Socket> for HandshakeTracker<T> {
    type Stream = T::Stream;
    type TlsConnect = HandshakeTracker<T::TlsConnect>;
    type Error = T::Error;

    fn make_tls_connect(&mut self, name: &str) -> Result<Self::TlsConnect, T::Error> {
        Ok(HandshakeTracker { inner: self.inner.make_tls_connect(name)?, began: self.began.clone() })
    }
}

impl<T: TlsConnect<Socket>> TlsConnect<Socket> for HandshakeTracker<T> {
    type Stream = T::Stream;
    type Error = T::Error;
    type Future = T::Future;

    fn connect(self, socket: Socket) -> T::Future {
        self.began.store(true, Ordering::Relaxed);
        self.inner.connect(socket)
    }
}
