//! Each function begins to listen at once, so that no signal is missed before it is waited for.

use std::io;

use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream};
#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};

pub(super) struct Signals(BoxStream<'static, ()>);

impl Signals {
    pub(super) async fn next(&mut self) {
        self.0.next().await;
    }
}

/// For a command that must tidy up before it exits.
#[cfg(unix)]
pub(super) fn told_to_stop() -> io::Result<Signals> {
    const SIGXFSZ: i32 = 25;
    // Once it has a handler, a file size limit fails a write instead of killing the process.
    drop(signal(SignalKind::from_raw(SIGXFSZ))?);
    any_of([SignalKind::terminate(), SignalKind::interrupt()])
}

#[cfg(unix)]
pub(super) fn told_to_reload() -> io::Result<Signals> {
    any_of([SignalKind::hangup()])
}

/// For a client that has a terminal to restore.
pub(super) fn terminal_lost() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut signals =
        any_of([SignalKind::terminate(), SignalKind::interrupt(), SignalKind::hangup(), SignalKind::quit()])?;
    #[cfg(not(unix))]
    let mut signals = told_to_stop()?;
    Ok(async move { signals.next().await })
}

#[cfg(unix)]
fn any_of<const N: usize>(kinds: [SignalKind; N]) -> io::Result<Signals> {
    let signals = kinds.into_iter().map(signal).collect::<io::Result<Vec<_>>>()?;
    let streams = signals.into_iter().map(|mut signal| stream::poll_fn(move |cx| signal.poll_recv(cx)));
    Ok(Signals(stream::select_all(streams).boxed()))
}

#[cfg(not(unix))]
pub(super) fn told_to_stop() -> io::Result<Signals> {
    let mut signal = tokio::signal::windows::ctrl_c()?;
    Ok(Signals(stream::poll_fn(move |cx| signal.poll_recv(cx)).boxed()))
}

#[cfg(not(unix))]
pub(super) fn told_to_reload() -> io::Result<Signals> {
    Ok(Signals(stream::pending().boxed()))
}
