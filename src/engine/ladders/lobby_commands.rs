//! What a lobby that starts itself does next.

use super::{MAX_PLAYERS, Player, View};
use crate::engine::{Command, Phase};

impl View<'_> {
    /// The start of a lobby whose last seat has just been taken.
    pub(crate) fn start_if_full(self) -> Option<Command> {
        let is_full = self.setup().auto_start.is_some() && self.tokens().len() >= self.setup().seats();
        (self.phase() == Phase::Lobby && is_full).then(|| Command::Start(String::new()))
    }

    /// What happens next in a lobby whose wait is up.
    pub(crate) fn after_wait(self) -> Command {
        let has_person = self.tokens().any(|token| !token.player.is_bot());
        let takes_bot = self.setup().auto_start.is_some_and(|auto_start| auto_start.fill_with_bots)
            && self.tokens().len() < self.setup().seats();
        let is_free = |id: &String| self.table.find(id).is_err();
        match (1..=MAX_PLAYERS).map(|number| format!("bot-{number}")).find(is_free) {
            Some(id) if has_person && takes_bot => Command::Join(Player::known(&id).into_bot()),
            _ if has_person && self.tokens().len() >= 2 => Command::Start(String::new()),
            _ => Command::Abandon,
        }
    }
}
