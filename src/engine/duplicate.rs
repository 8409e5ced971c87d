//! Copies a game of either kind. Each game's own `replay.rs` does the work.

use super::AnyGame;

impl AnyGame {
    /// A deep copy, for savepoints. The game is not `Clone`, so that no user can try a move on a copy.
    pub(crate) fn duplicate(&self) -> Self {
        match self {
            Self::Ladders(game) => Self::Ladders(game.duplicate()),
            Self::Snake(game) => Self::Snake(game.duplicate()),
            Self::LaddersCancelled(game) => game.duplicate().into(),
            Self::SnakeCancelled(game) => game.duplicate().into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Command, Options, Setup, Time, ladders, snake};

    /// Makes each command on the game and on a copy taken just before, which must stay alike.
    fn assert_copies_play_alike(setup: Setup, commands: &[Command]) {
        let now = Time::default();
        let mut game = AnyGame::new(setup, now);
        for command in commands {
            let (copy, copy_event) = game.duplicate().apply(command, now);
            let (original, event) = game.apply(command, now);
            assert_eq!(copy_event, Ok(event.unwrap()));
            assert_eq!(format!("{:?}", copy.duplicate()), format!("{copy:?}"));
            assert_eq!((copy.version(), copy.phase()), (original.version(), original.phase()));
            game = original;
        }
    }

    #[test]
    fn a_duplicate_of_snakes_and_ladders_plays_alike_in_every_state() {
        let mut draft = ladders::SetupDraft::new(Options { max_moves: 2, ..Options::seeded("abc") });
        draft.lobby = true;
        let commands = [
            Command::Start("entropy".into()),
            Command::Roll(None),
            Command::Pause,
            Command::Resume,
            Command::Roll(None),
            Command::Undo(None),
        ];
        assert_copies_play_alike(Setup::Ladders(draft.check().unwrap()), &commands);
    }

    #[test]
    fn a_duplicate_of_snake_plays_alike_in_every_state() {
        let setup = snake::SetupDraft::new(Options::seeded("abc")).check().unwrap();
        let slither = |letters: &str| Command::Slither(letters.parse().unwrap());
        let commands = [slither("RD"), Command::Pause, Command::Resume, slither("UU"), Command::Undo(None)];
        assert_copies_play_alike(Setup::Snake(setup), &commands);
    }
}
