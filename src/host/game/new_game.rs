//! The steps that a creation and an import have in common.

use crate::engine::invalid::{Checks, MAX_NAME_BYTES};
use crate::engine::ladders::SetupError;
use crate::engine::{Setup, Time};
use crate::host::{Result, World};
use crate::proto as pb;
use crate::proto::fields::check_game_id;
use crate::proto::presets::Presets;
use crate::proto::read_spec::{self, Draft};
use crate::store::{Identity, Uid};

pub(crate) const CHOSEN_ID_BYTES: usize = 10;
const SEED_BYTES: usize = 32;
// HMAC replaces a key of more than 64 bytes with its SHA-256, and that is the published commitment.
const _: () = assert!(2 * SEED_BYTES <= 64, "a drawn seed, in hex, must not be longer");

pub(crate) fn check_names(checks: &mut Checks, game_id: &str, request_id: &str) {
    if !game_id.is_empty() {
        check_game_id(checks, game_id);
    }
    checks.text("request_id", request_id, MAX_NAME_BYTES);
}

/// Reads `spec`, and draws a seed if it has none. Its problems join those in `checks`.
pub(crate) fn draft(
    mut checks: Checks,
    spec: Option<&pb::GameSpec>,
    presets: &Presets,
    world: &World,
) -> Result<Draft> {
    let draft = Draft::read(spec.unwrap_or(&pb::GameSpec::default()), presets);
    let draft = checks.take(draft.map_err(|invalid| invalid.within("spec")));
    let mut draft = checks.finish_with(draft)?;
    if draft.options_mut().seed.is_empty() {
        draft.options_mut().seed = draw_seed(world)?;
    }
    Ok(draft)
}

pub(crate) fn draw_id(world: &World) -> String {
    hex::encode(world.draw::<CHOSEN_ID_BYTES>())
}

pub(crate) fn draw_seed(world: &World) -> Result<String> {
    let drawn: [u8; SEED_BYTES] = world.draw_secret()?;
    Ok(hex::encode(drawn))
}

pub(crate) fn check(draft: Draft) -> Result<Setup> {
    draft.check().map_err(|error| match error {
        SetupError::Invalid(invalid) => invalid.within("spec").into(),
        unwinnable @ SetupError::Unwinnable(_) => unwinnable.into(),
    })
}

pub(crate) fn identity(
    game_id: &str,
    spec: &pb::GameSpec,
    setup: &Setup,
    imported: bool,
    created: Time,
    world: &World,
) -> Identity {
    let (ranked, kind) = match setup {
        Setup::Ladders(setup) => (setup.options.ranked, pb::GameKind::Ladders),
        Setup::Snake(setup) => (setup.fields().options.ranked, pb::GameKind::Snake),
    };
    Identity::new(
        game_id,
        Uid::new(world.now(), world.draw()),
        read_spec::group(&spec.group),
        ranked && !imported,
        kind,
        created,
    )
    .with_metadata(&spec.metadata)
}
