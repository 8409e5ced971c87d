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
mod backups;
mod board_files;
mod boards;
mod calls;
mod cancelling;
mod certificates;
mod chaos;
mod client;
mod clocks;
mod cluster;
mod command_line;
mod connect;
mod copy;
mod crashes;
mod damage;
mod draining;
mod durability;
mod erasing;
mod erasing_races;
mod event_source;
mod failover;
mod feed;
mod finding;
mod grace;
mod harness;
mod journal;
mod leaderboards;
mod limits;
mod lobbies;
mod locks;
mod lost_files;
mod metadata;
mod operation;
mod pages;
mod play;
mod postgres_urls;
mod process;
mod profiles;
mod properties;
mod proxies;
mod ranked;
mod records;
mod referee;
mod releases;
mod reloads;
mod renewals;
mod restores;
mod results;
mod retries;
mod revoking;
mod saves;
mod support;
mod terminal;
mod test_mode;
mod ticks;
mod timers;
mod token_table;
mod tokens;
mod transcripts;
mod watching;
mod web;
