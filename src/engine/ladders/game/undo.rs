//! Undo, which two states allow.

use super::{Finished, Game, Resting, WaitingToRoll};
use crate::engine::ladders::table::Table;
use crate::engine::ladders::undo_log::Inverse;
use crate::engine::refusal::refuse;
use crate::engine::{Event, Reason, Step, Time};

/// The states where a move can be taken back: [`WaitingToRoll`] and [`Finished`].
pub trait Undoable: Resting {}

impl Undoable for WaitingToRoll {}
impl Undoable for Finished {}

impl<S: Undoable> Game<S> {
    /// Takes back the latest roll that a caller made, with every bot roll, timeout and skip since.
    /// Refused if `who` is given and that roll was another player's.
    pub fn undo(self, who: Option<&str>, now: Time) -> Step<Self, Game<WaitingToRoll>> {
        let target = match target(&self.table, who) {
            Ok(target) => target,
            Err(why) => return refuse(self, why),
        };
        let mut table = self.table;
        let turn = table.record_undo(target);
        let event = Event::Undone { move_version: target.version, restored_tail: Vec::new() };
        Ok((Game { state: WaitingToRoll::new(&table, turn, now), table }, event))
    }
}

fn target(table: &Table, who: Option<&str>) -> Result<Inverse, Reason> {
    if table.setup.options.ranked {
        return Err(Reason::Ranked);
    }
    let asker = who.map(|id| table.find(id)).transpose()?;
    let target = table.undo_log.latest_by_caller().ok_or(Reason::NothingToUndo)?;
    let mover = usize::from(target.seat);
    if asker.is_some_and(|asker| asker != mover) {
        return Err(Reason::NotYourMove(table.seats[mover].player.id.clone()));
    }
    Ok(target)
}
