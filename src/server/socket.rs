//! A client's socket. It takes turns with the others when it has much to read, and closes without losing what was sent.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, BufWriter, ReadBuf};
use tokio::time::{Sleep, sleep};

use super::places::Place;
use crate::host::limits::TURN_BYTES;
use crate::host::{Class, Shares};

/// As long as a shutdown waits for connections.
const LINGER: Duration = Duration::from_secs(3);
/// It joins a frame's header to a message of 1 KiB or a little more. Every idle connection pays for it.
const WRITE_BUFFER: usize = 2 << 10;

pub(super) struct Socket<S> {
    socket: BufWriter<S>,
    shares: Shares,
    place: Arc<Place>,
    /// Since it last waited.
    bytes_read: usize,
    next_turn: Option<BoxFuture<'static, ()>>,
    /// Set once our side has been shut.
    give_up: Option<Pin<Box<Sleep>>>,
}

impl<S: AsyncWrite> Socket<S> {
    pub(super) fn new(socket: S, shares: Shares, place: Arc<Place>) -> Self {
        Self {
            socket: BufWriter::with_capacity(WRITE_BUFFER, socket),
            shares,
            place,
            bytes_read: 0,
            next_turn: None,
            give_up: None,
        }
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> AsyncRead for Socket<S> {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        if self.bytes_read >= TURN_BYTES {
            let share = self.shares.of(Class::of(self.place.has_shown_a_key(), true)).clone();
            self.next_turn = Some(Box::pin(async move { share.turn().await }));
            self.bytes_read = 0;
        }
        if let Some(next_turn) = &mut self.next_turn {
            ready!(next_turn.as_mut().poll(cx));
            self.next_turn = None;
        }
        let filled = buffer.filled().len();
        let polled = Pin::new(&mut (&mut self.socket).take(TURN_BYTES as u64)).poll_read(cx, buffer);
        let bytes = buffer.filled().len() - filled;
        self.bytes_read = if polled.is_pending() { 0 } else { self.bytes_read + bytes };
        polled
    }
}

/// It offers no vectored writes. With them, h2 makes a system call for each message of 256 bytes or more, as nearly
/// every event is. Without, it gathers all that a connection is due, but for messages of 1 KiB or more.
impl<S: AsyncRead + AsyncWrite + Unpin> AsyncWrite for Socket<S> {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(cx)
    }

    /// A socket that is closed with unread input is reset, and its peer then loses whatever it has not yet
    /// read. So after our last byte, the peer's are read and dropped until it closes too.
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let Self { socket, give_up, .. } = self.get_mut();
        if give_up.is_none() {
            ready!(Pin::new(&mut *socket).poll_shutdown(cx))?;
        }
        let give_up = give_up.get_or_insert_with(|| Box::pin(sleep(LINGER)));
        let mut scrap = [0; 8192];
        while give_up.as_mut().poll(cx).is_pending() {
            let mut unread = ReadBuf::new(&mut scrap);
            ready!(Pin::new(&mut *socket).poll_read(cx, &mut unread))?;
            if unread.filled().is_empty() {
                break;
            }
        }
        Poll::Ready(Ok(()))
    }
}
