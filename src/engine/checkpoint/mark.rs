/// How far a game's checkpoints reach. The default means that nothing is saved yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CheckpointMark {
    /// An undo log is a stack, so each entry up to this version that it still holds is saved.
    pub(in crate::engine) version: u32,
    /// The length of a snake's trail. A ranked game has no undo log to tell it from.
    pub(in crate::engine) trail_len: usize,
}
