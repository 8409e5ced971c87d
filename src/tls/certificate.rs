//! A certificate of any X.509 version. rustls itself reads only version 3.

use tokio_rustls::rustls::crypto::CryptoProvider;
use tokio_rustls::rustls::pki_types::{
    CertificateDer, PrivateKeyDer, SignatureVerificationAlgorithm, SubjectPublicKeyInfoDer, UnixTime,
};
use tokio_rustls::rustls::sign::CertifiedKey;
use tokio_rustls::rustls::{CertificateError, Error, InconsistentKeys};
use x509_cert::TbsCertificate;
use x509_cert::der::oid::AssociatedOid;
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::oid::db::rfc5280::ID_KP_SERVER_AUTH;
use x509_cert::der::{AnyRef, Decode, Encode};
use x509_cert::ext::pkix::{BasicConstraints, ExtendedKeyUsage, KeyUsage, NameConstraints, SubjectAltName};
use x509_cert::spki::AlgorithmIdentifierOwned;

type Algorithms<'a> = &'a [&'static dyn SignatureVerificationAlgorithm];

pub(super) struct Certificate<'a> {
    pub(super) der: &'a CertificateDer<'a>,
    fields: TbsCertificate,
}

impl<'a> Certificate<'a> {
    pub(super) fn parse(der: &'a CertificateDer<'a>) -> Result<Self, Error> {
        Ok(Self { der, fields: x509_cert::Certificate::from_der(der).map_err(malformed)?.tbs_certificate })
    }

    fn extension<T: AssociatedOid + for<'b> Decode<'b>>(&self) -> Result<Option<T>, Error> {
        Ok(self.fields.get::<T>().map_err(malformed)?.map(|(_critical, extension)| extension))
    }

    pub(super) fn has_alt_name(&self) -> Result<bool, Error> {
        Ok(self.extension::<SubjectAltName>()?.is_some())
    }

    pub(super) fn has_name_constraints(&self) -> Result<bool, Error> {
        Ok(self.extension::<NameConstraints>()?.is_some())
    }

    pub(super) fn common_name(&self) -> Option<&str> {
        let mut attributes = self.fields.subject.0.iter().flat_map(|part| part.0.iter());
        str::from_utf8(attributes.find(|attribute| attribute.oid == COMMON_NAME)?.value.value()).ok()
    }

    pub(super) fn verify_in_date(&self, time: UnixTime) -> Result<(), Error> {
        let not_before = UnixTime::since_unix_epoch(self.fields.validity.not_before.to_unix_duration());
        let not_after = UnixTime::since_unix_epoch(self.fields.validity.not_after.to_unix_duration());
        if time < not_before {
            return Err(CertificateError::NotValidYetContext { time, not_before }.into());
        }
        if time > not_after {
            return Err(CertificateError::ExpiredContext { time, not_after }.into());
        }
        Ok(())
    }

    /// Returns true if it says that it may vouch for a server now, through this many intermediates.
    pub(super) fn is_authority(&self, intermediates: usize, now: UnixTime) -> Result<bool, Error> {
        let Some(BasicConstraints { ca: true, path_len_constraint }) = self.extension()? else { return Ok(false) };
        Ok(path_len_constraint.is_none_or(|most| intermediates <= most.into())
            && self.extension::<KeyUsage>()?.is_none_or(|usage| usage.key_cert_sign())
            && self.extension::<ExtendedKeyUsage>()?.is_none_or(|usage| usage.0.contains(&ID_KP_SERVER_AUTH))
            && self.verify_in_date(now).is_ok())
    }

    pub(super) fn public_key(&self) -> Result<SubjectPublicKeyInfoDer<'static>, Error> {
        Ok(self.fields.subject_public_key_info.to_der().map_err(malformed)?.into())
    }

    /// Checks that this certificate's key signed `message`, by one of `algorithms`.
    pub(super) fn verify(&self, message: &[u8], signature: &[u8], algorithms: Algorithms<'_>) -> Result<(), Error> {
        let key = &self.fields.subject_public_key_info;
        let key_kind = identifier(&key.algorithm)?;
        let algorithm = algorithms.iter().find(|algorithm| *algorithm.public_key_alg_id() == *key_kind);
        let Some(algorithm) = algorithm else {
            return Err(CertificateError::UnsupportedSignatureAlgorithmForPublicKeyContext {
                signature_algorithm_id: identifier(&self.fields.signature)?,
                public_key_algorithm_id: key_kind,
            }
            .into());
        };
        let verified = algorithm.verify_signature(key.subject_public_key.raw_bytes(), message, signature);
        verified.map_err(|_| CertificateError::BadSignature.into())
    }
}

/// Like `CertifiedKey::from_der`, for a certificate of any version.
pub(crate) fn certified_key(
    chain: Vec<CertificateDer<'static>>,
    key: PrivateKeyDer<'static>,
    provider: &CryptoProvider,
) -> Result<CertifiedKey, Error> {
    let key = provider.key_provider.load_private_key(key)?;
    let certified = Certificate::parse(chain.first().ok_or(Error::NoCertificatesPresented)?)?.public_key()?;
    if key.public_key().is_some_and(|public_key| public_key != certified) {
        return Err(InconsistentKeys::KeyMismatch.into());
    }
    Ok(CertifiedKey::new(chain, key))
}

/// As rustls names an algorithm: in DER, less the outer tag and length.
fn identifier(algorithm: &AlgorithmIdentifierOwned) -> Result<Vec<u8>, Error> {
    let der = algorithm.to_der().map_err(malformed)?;
    Ok(AnyRef::from_der(&der).map_err(malformed)?.value().into())
}

fn malformed(_: x509_cert::der::Error) -> Error {
    CertificateError::BadEncoding.into()
}
