//! The real server, on a real store that a test can hold up, fail and count the reads of.

/// Runs each named `async fn(Rig)` in memory, on a SQLite file and on PostgreSQL.
macro_rules! on_every_store {
    ($($test:ident),* $(,)?) => {
        on_every_store!(@on memory, $($test),*);
        on_every_store!(@on sqlite, $($test),*);
        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $test() {
                super::patiently(super::$test(super::Rig::on(super::Place::postgres().await).await)).await;
            })*
        }
    };
    (@on $store:ident, $($test:ident),*) => {
        mod $store {
            $(#[tokio::test]
            async fn $test() {
                super::patiently(super::$test(super::Rig::on(super::Place::$store()).await)).await;
            })*
        }
    };
}

mod checkpoints;
mod classes;
mod erasing;
mod failures;
mod faulty;
mod isolation;
mod rig;
mod slowness;
