/// Proof that all which an answer rests on is stored. Only a round can make one.
pub(crate) struct Durable(());

impl Durable {
    pub(super) const PROOF: Self = Self(());
}
