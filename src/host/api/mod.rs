//! The calls, a file for each family. They check a request's form, and ask the other modules.

mod boards;
mod create;
mod games;
mod pages;
mod saves;
pub(super) mod seal;
mod watches;

pub(super) use boards::Boards;
pub(super) use create::Creator;
pub(super) use games::Games;
pub(super) use pages::Pages;
pub(super) use saves::Saves;
pub(super) use watches::Watches;
