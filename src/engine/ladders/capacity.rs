//! What the engine's own fields have room for. A stored game is held to these, and not to the limits on a
//! new one. Lowering one could make stored games unreadable.

/// The undo log keeps a cell in 16 bits.
pub(super) const CELLS: u32 = u16::MAX as u32;
/// The undo log keeps a bit for each captured seat.
pub(super) const SEATS: usize = u64::BITS as usize;
/// The undo log counts a roll's scripted faces in 8 bits.
pub(super) const DICE: usize = u8::MAX as usize;
/// The analysis squares the highest total in 32 bits.
pub(super) const TOTAL: u32 = u16::MAX as u32;
