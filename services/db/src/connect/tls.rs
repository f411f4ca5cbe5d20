//! What `sslmode` and its companions ask for.

use std::{env, path::Path, sync::Arc};

use bullscows_rpc::{BoxError, pem::Pem};
use rustls::{
    ClientConfig, SupportedProtocolVersion,
    crypto::aws_lc_rs,
    pki_types::ServerName,
    sign::{CertifiedKey, SingleCertAndKey},
    version::{TLS12, TLS13},
};
use tokio::net::TcpStream;
use tokio_rustls::{TlsConnector, client::TlsStream};

use super::{
    url::{Options, label},
    verify::Verifier,
};
use crate::error::lasting;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Disable,
    Allow,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

const MODES: &[(&str, Mode)] = &[
    ("disable", Mode::Disable),
    ("allow", Mode::Allow),
    ("prefer", Mode::Prefer),
    ("require", Mode::Require),
    ("verify-ca", Mode::VerifyCa),
    ("verify-full", Mode::VerifyFull),
];
const VERSIONS: &[(&str, u8)] = &[("TLSv1", 0), ("TLSv1.1", 1), ("TLSv1.2", 2), ("TLSv1.3", 3)];
/// The `sslrootcert` that means the machine's own authorities.
const SYSTEM: &str = "system";

/// Each file is a path, or PEM text. It is read for every connection, so that a renewed
/// certificate needs no restart.
pub(super) struct Tls {
    pub(super) mode: Mode,
    versions: Vec<&'static SupportedProtocolVersion>,
    roots: Option<String>,
    cert: Option<String>,
    key: Option<String>,
}

impl Tls {
    pub(super) fn read(options: &Options) -> Result<Self, String> {
        let file = |name, usual| options.get(name).map(str::to_owned).or_else(|| usual_file(usual));
        let roots = file("sslrootcert", "root.crt");
        // Anybody can get a certificate from a public authority, so only the name proves anything.
        let (mode, roots) = match (options.choice("sslmode", MODES)?, roots.as_deref()) {
            (None | Some(Mode::VerifyFull), Some(SYSTEM)) | (Some(Mode::VerifyFull), None) => {
                (Mode::VerifyFull, Some(SYSTEM.to_owned()))
            }
            (_, Some(SYSTEM)) => return Err("sslrootcert=system needs sslmode=verify-full".into()),
            (Some(Mode::VerifyCa), None) => {
                return Err(format!("sslmode=verify-ca needs {}", label("sslrootcert")));
            }
            (mode, _) => (mode.unwrap_or(Mode::Prefer), roots),
        };
        let oldest = options.choice("ssl_min_protocol_version", VERSIONS)?.unwrap_or(u8::MIN);
        let newest = options.choice("ssl_max_protocol_version", VERSIONS)?.unwrap_or(u8::MAX);
        let versions = [(2, &TLS12), (3, &TLS13)].into_iter();
        let versions = versions.filter(|(minor, _)| (oldest..=newest).contains(minor));
        let tls = Self {
            mode,
            versions: versions.map(|(_, version)| version).collect(),
            roots,
            cert: file("sslcert", "postgresql.crt"),
            key: file("sslkey", "postgresql.key"),
        };
        if mode != Mode::Disable {
            if tls.roots.is_some() && usual_file("root.crl").is_some() {
                return Err("bullscows cannot check ~/.postgresql/root.crl; remove it".into());
            }
            tls.config().map_err(|error| error.to_string())?;
        }
        Ok(tls)
    }

    pub(super) async fn handshake(
        &self,
        host: &str,
        socket: TcpStream,
    ) -> sqlx::Result<TlsStream<TcpStream>> {
        let config = self.config().map_err(sqlx::Error::Configuration)?;
        let name = ServerName::try_from(host.to_owned());
        let name = name.map_err(|_| lasting("the host is not a name that TLS can carry"))?;
        Ok(TlsConnector::from(Arc::new(config)).connect(name, socket).await?)
    }

    fn config(&self) -> Result<ClientConfig, BoxError> {
        // As in libpq, a root that is given is checked in every mode.
        let roots = match self.roots.as_deref() {
            None => None,
            Some(SYSTEM) => Some(rustls_native_certs::load_native_certs().certs),
            Some(roots) => Some(load("sslrootcert", roots, Pem::certificates)?),
        };
        let provider = Arc::new(aws_lc_rs::default_provider());
        let algorithms = provider.signature_verification_algorithms;
        let verifier = Verifier { roots, checks_name: self.mode == Mode::VerifyFull, algorithms };
        let config = ClientConfig::builder_with_provider(Arc::clone(&provider))
            .with_protocol_versions(&self.versions)
            .map_err(|_| "ssl_min_protocol_version and its maximum must allow TLSv1.2 or TLSv1.3")?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let Some(cert) = &self.cert else { return Ok(config.with_no_client_auth()) };
        let key = self.key.as_ref().ok_or_else(|| format!("sslcert needs {}", label("sslkey")))?;
        let key = provider.key_provider.load_private_key(load("sslkey", key, Pem::private_key)?)?;
        // rustls's shorter way parses the certificate, and so refuses one of X.509 version 1.
        let identity = CertifiedKey::new(load("sslcert", cert, Pem::certificates)?, key);
        Ok(config.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(identity))))
    }
}

/// A file that libpq uses without being told to, if it is there.
fn usual_file(name: &str) -> Option<String> {
    let path = env::home_dir()?.join(".postgresql").join(name);
    path.exists().then(|| path.display().to_string())
}

fn load<T>(
    option: &str,
    source: &str,
    parse: fn(&Pem) -> Result<T, &'static str>,
) -> Result<T, String> {
    let pem = if source.contains("-----BEGIN") {
        Pem::new(source)
    } else {
        let pem = Pem::read(Path::new(source));
        pem.map_err(|error| format!("cannot open its {}: {error}", label(option)))?
    };
    parse(&pem).map_err(|why| format!("its {} {why}", label(option)))
}
