//! Tells who is calling, by their key or token.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

use foldhash::HashMap;
use http::HeaderMap;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tokio::sync::SetOnce;

use super::access::{Access, Role};
use crate::host::{Caller, Error, Host, Result, Signer, TOKEN_PREFIX};

/// The keys that a server accepts. With none, it asks for none. They are kept as hashes, which
/// gives them one length to compare.
#[derive(Clone, Default)]
pub(crate) struct Keys(BTreeMap<Role, Vec<[u8; 32]>>);

impl Keys {
    /// Replaces the keys of one role.
    pub(crate) fn set(&mut self, role: Role, keys: &[String]) {
        self.0.insert(role, keys.iter().map(|key| Sha256::digest(key).into()).collect());
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.values().all(Vec::is_empty)
    }

    /// A key that is listed for several roles has the highest.
    fn roles(&self) -> HashMap<[u8; 32], Role> {
        self.0.iter().flat_map(|(role, hashes)| hashes.iter().map(|hash| (*hash, *role))).collect()
    }
}

/// What a request has sent.
#[derive(Clone, Copy)]
pub(super) enum Credential<'a> {
    None,
    KeyOrToken(&'a str),
    /// From a URL, where no key may be.
    Token(&'a str),
}

impl<'a> Credential<'a> {
    pub(super) fn in_headers(headers: &'a HeaderMap) -> Self {
        let header = headers.get(http::header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let bearer = header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        bearer.map_or(Self::None, |(_, text)| Self::KeyOrToken(text.trim()))
    }
}

/// Tells the calls of a key, and those of its tokens, that it has been removed or given a lower role.
#[derive(Clone, Default)]
pub(super) struct Revocation(Arc<SetOnce<()>>);

impl Revocation {
    /// It takes no lock, so a stream can ask before every message.
    pub(super) fn is_revoked(&self) -> bool {
        self.0.initialized()
    }

    pub(super) async fn wait(self) {
        self.0.wait().await;
    }
}

struct Key {
    hash: [u8; 32],
    role: Role,
    signer: Arc<Signer>,
    revocation: Revocation,
}

/// The keys of a running server, each with what signs its tokens.
pub(super) struct KeyRing {
    host: Arc<Host>,
    keys: RwLock<Vec<Key>>,
    /// Set if the server started with no keys. It never changes, so no reload can open a server up.
    anonymous: Option<Arc<Signer>>,
}

impl KeyRing {
    pub(super) fn new(keys: &Keys, host: Arc<Host>) -> Result<Self> {
        let anonymous = keys.is_empty().then(|| host.calls().tokens.signer(None).map(Arc::new)).transpose()?;
        let ring = Self { host, keys: RwLock::default(), anonymous };
        ring.replace(keys)?;
        Ok(ring)
    }

    /// Accepts only `keys` from now on, and revokes those that can no longer do all that they could.
    pub(super) fn replace(&self, keys: &Keys) -> Result<()> {
        let key = |(hash, role)| {
            let signer = Arc::new(self.host.calls().tokens.signer(Some(&hash))?);
            Ok((hash, Key { hash, role, signer, revocation: Revocation::default() }))
        };
        let mut new_keys: HashMap<_, _> = keys.roles().into_iter().map(key).collect::<Result<_>>()?;
        let mut accepted = self.keys.write().unwrap_or_else(PoisonError::into_inner);
        for old in accepted.drain(..) {
            match new_keys.get_mut(&old.hash).filter(|new| new.role >= old.role) {
                Some(new) => new.revocation = old.revocation,
                // It cannot be set already, since a revoked key leaves the ring.
                None => _ = old.revocation.0.set(()),
            }
        }
        accepted.extend(new_keys.into_values());
        Ok(())
    }

    /// It refuses a caller who may not make such a call. On a server without keys, nobody can be revoked.
    pub(super) fn identify(&self, credential: Credential<'_>, access: Access) -> Result<(Caller, Option<Revocation>)> {
        let (text, may_be_key) = match credential {
            Credential::None => ("", false),
            Credential::KeyOrToken(text) => (text, true),
            Credential::Token(text) => (text, false),
        };
        let keys = self.keys.read().unwrap_or_else(PoisonError::into_inner);
        let writers =
            keys.iter().filter(|key| key.role == Role::Write).map(|key| (&*key.signer, Some(&key.revocation)));
        let signers = writers.chain(self.anonymous.as_deref().map(|signer| (signer, None)));
        if let Some((grant, revocation)) = Signer::verify(signers, text) {
            if grant.resets != self.host.world.resets() {
                return Err(Error::KeyRequired);
            }
            if grant.expires <= self.host.world.now() {
                return Err(Error::TokenExpired);
            }
            access.check_token(&grant)?;
            return Ok((Caller::Token(Box::new(grant)), revocation.cloned()));
        }
        // A key may look like a token.
        if let Some(key) = may_be_key.then(|| find(&keys, text)).flatten() {
            access.check_key(key.role)?;
            return Ok((Caller::Key(key.signer.clone()), Some(key.revocation.clone())));
        }
        let is_bad_token = matches!(credential, Credential::Token(_)) || text.starts_with(TOKEN_PREFIX);
        let anonymous = self.anonymous.clone().filter(|_| !is_bad_token).ok_or(Error::KeyRequired)?;
        Ok((Caller::Key(anonymous), None))
    }
}

fn find<'a>(keys: &'a [Key], text: &str) -> Option<&'a Key> {
    let hash = (!keys.is_empty()).then(|| Sha256::digest(text))?;
    keys.iter().find(|key| key.hash.ct_eq(&hash).into())
}
