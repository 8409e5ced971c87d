use http::HeaderMap;
use sha2::{Digest, Sha256};
use subtle::{Choice, ConstantTimeEq};

use crate::host::Error;

/// What a call needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Open,
    Read,
    Write,
}

/// The keys that a server accepts. With none, it asks for none. They are kept as hashes, which
/// gives them one length to compare.
#[derive(Clone, Default)]
pub(crate) struct Keys {
    write: Vec<[u8; 32]>,
    read: Vec<[u8; 32]>,
}

impl Keys {
    pub(crate) fn new(write: &[String], read: &[String]) -> Self {
        let hashes = |keys: &[String]| keys.iter().map(|key| Sha256::digest(key).into()).collect();
        Self { write: hashes(write), read: hashes(read) }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.write.is_empty() && self.read.is_empty()
    }

    pub(super) fn check(&self, headers: &HeaderMap, access: Access) -> Result<(), Error> {
        if access == Access::Open || self.is_empty() {
            return Ok(());
        }
        let given = Sha256::digest(bearer(headers).ok_or(Error::KeyRequired)?);
        let among = |keys: &[[u8; 32]]| keys.iter().fold(Choice::from(0), |found, key| found | key.ct_eq(&given));
        match (among(&self.write).into(), among(&self.read).into()) {
            (true, _) => Ok(()),
            (false, true) if access == Access::Read => Ok(()),
            (false, true) => Err(Error::KeyReadOnly),
            (false, false) => Err(Error::KeyRequired),
        }
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, key) = headers.get(http::header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| key.trim())
}
