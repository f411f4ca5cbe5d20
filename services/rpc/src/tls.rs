//! TLS configurations from PEM files, rebuilt when the files change.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use rustls::{
    ClientConfig, RootCertStore, ServerConfig,
    crypto::{CryptoProvider, aws_lc_rs},
    pki_types::{CertificateDer, PrivateKeyDer},
    server::WebPkiClientVerifier,
};

use crate::{BoxError, pem::Pem};

const RECHECK_INTERVAL: Duration = Duration::from_secs(1);

/// A certificate chain and its private key.
#[derive(Clone, Debug)]
pub struct Identity {
    /// The chain, leaf first, in PEM.
    pub cert: PathBuf,
    /// The key, in PEM.
    pub key: PathBuf,
}

/// TLS for a listener.
#[derive(Clone, Debug)]
pub struct ServerTls {
    /// What the server presents.
    pub identity: Identity,
    /// If set, every client must present a certificate from one of these authorities.
    pub client_ca: Option<PathBuf>,
}

/// TLS for `https://` addresses.
#[derive(Clone, Debug, Default)]
pub struct ClientTls {
    /// The authorities to trust, in place of the system's.
    pub ca: Option<PathBuf>,
    /// What the client presents, for mutual TLS.
    pub identity: Option<Identity>,
}

/// The contents of one side's files.
#[derive(PartialEq, Eq)]
struct Pems {
    identity: Option<(Pem, Pem)>,
    ca: Option<Pem>,
}

struct Loaded<T> {
    config: Arc<T>,
    pems: Pems,
    checked: Instant,
}

/// A configuration that follows its files, so that a renewed certificate needs no restart.
pub(crate) struct Reloading<T> {
    identity: Option<Identity>,
    ca: Option<PathBuf>,
    build: fn(&Pems) -> Result<T, BoxError>,
    loaded: Mutex<Loaded<T>>,
}

impl Reloading<ServerConfig> {
    pub(crate) fn server(tls: ServerTls) -> Result<Self, BoxError> {
        Self::new(Some(tls.identity), tls.client_ca, server_config)
    }
}

impl Reloading<ClientConfig> {
    pub(crate) fn client(tls: ClientTls) -> Result<Self, BoxError> {
        Self::new(tls.identity, tls.ca, client_config)
    }
}

impl<T> Reloading<T> {
    fn new(
        identity: Option<Identity>,
        ca: Option<PathBuf>,
        build: fn(&Pems) -> Result<T, BoxError>,
    ) -> Result<Self, BoxError> {
        let pems = read(identity.as_ref(), ca.as_ref())?;
        let config = build(&pems).map_err(|error| format!("cannot set up TLS: {error}"))?;
        let loaded = Loaded { config: Arc::new(config), pems, checked: Instant::now() };
        Ok(Self { identity, ca, build, loaded: Mutex::new(loaded) })
    }

    pub(crate) fn current(&self) -> Arc<T> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        if loaded.checked.elapsed() >= RECHECK_INTERVAL {
            loaded.checked = Instant::now();
            // A renewal may be half written, so a failure keeps the old configuration.
            if let Err(error) = self.reload(&mut loaded) {
                tracing::warn!(%error, "cannot reload the TLS files; keeping the old ones");
            }
        }
        Arc::clone(&loaded.config)
    }

    fn reload(&self, loaded: &mut Loaded<T>) -> Result<(), BoxError> {
        let pems = read(self.identity.as_ref(), self.ca.as_ref())?;
        if pems != loaded.pems {
            loaded.config = Arc::new((self.build)(&pems)?);
            loaded.pems = pems;
            tracing::info!("reloaded the TLS files");
        }
        Ok(())
    }
}

fn read(identity: Option<&Identity>, ca: Option<&PathBuf>) -> Result<Pems, String> {
    let file = |path: &PathBuf| {
        Pem::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
    };
    let identity = match identity {
        Some(identity) => Some((file(&identity.cert)?, file(&identity.key)?)),
        None => None,
    };
    Ok(Pems { identity, ca: ca.map(file).transpose()? })
}

fn provider() -> Arc<CryptoProvider> {
    Arc::new(aws_lc_rs::default_provider())
}

fn certificates(pem: &Pem, what: &str) -> Result<Vec<CertificateDer<'static>>, String> {
    pem.certificates().map_err(|why| format!("the {what} file {why}"))
}

fn private_key(pem: &Pem) -> Result<PrivateKeyDer<'static>, String> {
    pem.private_key().map_err(|why| format!("the key file {why}"))
}

fn roots(ca: Option<&Pem>) -> Result<RootCertStore, BoxError> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(match ca {
        Some(pem) => certificates(pem, "CA")?,
        None => rustls_native_certs::load_native_certs().certs,
    });
    Ok(roots)
}

fn server_config(pems: &Pems) -> Result<ServerConfig, BoxError> {
    let (cert, key) = pems.identity.as_ref().ok_or("a server needs a certificate")?;
    let builder =
        ServerConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
    let builder = match &pems.ca {
        Some(ca) => builder.with_client_cert_verifier(
            WebPkiClientVerifier::builder_with_provider(roots(Some(ca))?.into(), provider())
                .build()?,
        ),
        None => builder.with_no_client_auth(),
    };
    let mut config =
        builder.with_single_cert(certificates(cert, "certificate")?, private_key(key)?)?;
    config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
    Ok(config)
}

fn client_config(pems: &Pems) -> Result<ClientConfig, BoxError> {
    let builder = ClientConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots(pems.ca.as_ref())?);
    let mut config = match &pems.identity {
        Some((cert, key)) => {
            builder.with_client_auth_cert(certificates(cert, "certificate")?, private_key(key)?)?
        }
        None => builder.with_no_client_auth(),
    };
    config.alpn_protocols = vec![b"h2".to_vec()];
    Ok(config)
}
