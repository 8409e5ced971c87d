//! Tests of the real binary over its real store. Those for PostgreSQL are ignored unless asked for.
#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::result_large_err)]

/// Runs each named `async fn(Store)` once on SQLite and once on PostgreSQL.
macro_rules! on_both_stores {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                crate::harness::patiently(super::$test(crate::harness::Store::sqlite())).await;
            })*
        }
        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $test() {
                crate::harness::patiently(super::$test(crate::harness::Store::postgres().await)).await;
            })*
        }
    };
}

mod access;
mod board_files;
mod boards;
mod calls;
mod cluster;
mod command_line;
mod copy;
mod crashes;
mod feed;
mod harness;
mod limits;
mod locks;
mod operation;
mod pages;
mod play;
mod properties;
mod ranked;
mod records;
mod releases;
mod reloads;
mod retries;
mod saves;
mod terminal;
mod timers;
mod transcripts;
mod watching;
mod web;
