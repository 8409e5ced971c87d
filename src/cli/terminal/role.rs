/// Whom the keyboard moves for.
#[derive(Clone)]
pub(super) enum Role {
    Nobody,
    Everyone,
    Only(String),
}
