//! Both functions begin to listen at once, so that no signal is missed before their future is polled.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};

/// For a server.
#[cfg(unix)]
pub(super) fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    const SIGXFSZ: i32 = 25;
    // Once it has a handler, a file size limit fails a write instead of killing the process.
    drop(signal(SignalKind::from_raw(SIGXFSZ))?);
    any_of([SignalKind::terminate(), SignalKind::interrupt()])
}

/// For a client that has a terminal to restore.
#[cfg(unix)]
pub(super) fn terminal_lost() -> io::Result<impl Future<Output = ()>> {
    any_of([SignalKind::terminate(), SignalKind::interrupt(), SignalKind::hangup(), SignalKind::quit()])
}

#[cfg(unix)]
fn any_of<const N: usize>(kinds: [SignalKind; N]) -> io::Result<impl Future<Output = ()>> {
    let mut signals = kinds.into_iter().map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(
        async move {
            drop(futures_util::future::select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await)
        },
    )
}

#[cfg(not(unix))]
pub(super) fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

#[cfg(not(unix))]
pub(super) use told_to_stop as terminal_lost;
