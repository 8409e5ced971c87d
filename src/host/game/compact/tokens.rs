use crate::proto::event::State;
use crate::proto::{self as pb, PlayerState};

/// All that a move can change of the players: each one's cell, and after those, each one's other numbers in one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlayerValues(pub(crate) Vec<u32>);

impl PlayerValues {
    fn of(event: &pb::Event) -> Self {
        match &event.state {
            Some(State::Ladders(state)) => Self(values(&state.players).collect()),
            Some(State::Snake(_)) | None => Self::default(),
        }
    }

    /// `None` if they are of other players.
    pub(crate) fn put_on(&self, players: &mut [PlayerState]) -> Option<()> {
        (self.0.len() == 2 * players.len()).then_some(())?;
        self.0.iter().enumerate().try_for_each(|(place, value)| set_value(players, place, *value))
    }

    /// The places whose values these players have changed, with their new values.
    pub(super) fn changes<'a>(&'a self, players: &'a [PlayerState]) -> impl Iterator<Item = (usize, u32)> + 'a {
        values(players).enumerate().filter(|(place, value)| self.0.get(*place) != Some(value))
    }
}

fn values(players: &[PlayerState]) -> impl Iterator<Item = u32> {
    let others = |player: &PlayerState| {
        // Named in full, so that a new field cannot be left out unawares.
        let PlayerState { id: _, name: _, bot: _, seat: _, cell: _, rank, left, missed_turns } = *player;
        missed_turns.cast_unsigned() << 8 | rank.cast_unsigned() << 1 | u32::from(left)
    };
    players.iter().map(|player| player.cell.cast_unsigned()).chain(players.iter().map(others))
}

pub(super) fn set_value(players: &mut [PlayerState], place: usize, value: u32) -> Option<()> {
    match place.checked_sub(players.len()) {
        None => players[place].cell = value.cast_signed(),
        Some(index) => {
            let player = players.get_mut(index)?;
            player.missed_turns = (value >> 8).cast_signed();
            player.rank = (value >> 1 & 0x7f).cast_signed();
            player.left = value & 1 == 1;
        }
    }
    Some(())
}

/// What the next compact record of a game may rest on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BaseValues {
    pub(crate) whole: (u32, PlayerValues),
    pub(crate) compact: Option<(u32, PlayerValues)>,
}

impl BaseValues {
    pub(crate) fn note_whole(&mut self, version: u32, event: &pb::Event) {
        *self = Self { whole: (version, PlayerValues::of(event)), compact: None };
    }

    /// For a compact record that is a base.
    pub(crate) fn note_compact(&mut self, version: u32, event: &pb::Event) {
        self.compact = Some((version, PlayerValues::of(event)));
    }

    pub(crate) fn at(&self, version: u32) -> Option<&PlayerValues> {
        self.compact.iter().chain([&self.whole]).find(|(base, _)| *base == version).map(|(_, tokens)| tokens)
    }

    pub(crate) fn footprint(&self) -> usize {
        size_of_val(&*self.whole.1.0) * (1 + usize::from(self.compact.is_some()))
    }
}
