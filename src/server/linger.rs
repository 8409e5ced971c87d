//! Closes a connection without losing what was last sent on it.
//!
//! A socket that is closed with unread input is reset, and its peer then loses whatever it has not yet
//! read. So after our last byte, the peer's are read and dropped until it closes too.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

/// As long as a shutdown waits for connections.
const LINGER: Duration = Duration::from_secs(3);

pub(super) struct Lingering {
    socket: TcpStream,
    /// Set once our side has been shut.
    give_up: Option<Pin<Box<Sleep>>>,
}

impl Lingering {
    pub(super) fn new(socket: TcpStream) -> Self {
        Self { socket, give_up: None }
    }
}

impl AsyncRead for Lingering {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_read(cx, buffer)
    }
}

impl AsyncWrite for Lingering {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(cx, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write_vectored(cx, slices)
    }

    fn is_write_vectored(&self) -> bool {
        self.socket.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(cx)
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let Self { socket, give_up } = self.get_mut();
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
