use std::time::Duration;

use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;

use crate::host::Meters;

const RESTART_AFTER: Duration = Duration::from_secs(1);

/// Runs a task, and starts it again whenever it panics. The task ends when this is dropped.
pub(crate) async fn supervise<F>(name: &str, meters: &Meters, start: impl Fn() -> F)
where
    F: Future<Output = ()> + Send + 'static,
{
    while let Err(error) = AbortOnDropHandle::new(tokio::spawn(start())).await
        && error.is_panic()
    {
        meters.task_panics.inc();
        tracing::error!(%error, task = name, "a background task has panicked, and will be started again");
        sleep(RESTART_AFTER).await;
    }
}
