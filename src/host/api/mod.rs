//! The calls, a file for each family. They check a request's form, and ask the other modules.

mod boards;
mod create;
mod erase;
mod games;
mod leaderboards;
mod matchmaker;
mod pages;
mod saves;
pub(super) mod seal;
pub(super) mod test_mode;
mod tokens;
mod watches;

pub(super) use boards::Boards;
pub(super) use create::Creator;
pub(super) use erase::Eraser;
pub(super) use games::Games;
pub(super) use leaderboards::Leaderboards;
pub(super) use matchmaker::Matchmaker;
pub(super) use pages::Pages;
pub(super) use saves::Saves;
pub(super) use test_mode::TestClock;
pub(super) use tokens::Tokens;
pub(super) use watches::Watches;
