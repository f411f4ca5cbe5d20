//! TLS, mutual TLS and renewed certificates.

use std::{fs, net::SocketAddr, path::PathBuf, sync::Arc};

use bullscows_rpc::{
    server::ServerSettings,
    tls::{ClientTls, Identity, ServerTls},
};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use rustls::{ClientConfig, RootCertStore, crypto::aws_lc_rs};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;

use super::{Client, ops::get, reason, replica::Replica, until};

const NAME: &str = "game.test";

struct Authority {
    issuer: CertifiedIssuer<'static, KeyPair>,
    folder: TempDir,
}

impl Authority {
    fn new() -> Self {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(rcgen::DnType::CommonName, "authority");
        let issuer = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
        let authority = Self { issuer, folder: TempDir::new().unwrap() };
        fs::write(authority.file(), authority.issuer.pem()).unwrap();
        authority
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("ca.pem")
    }

    fn issue(&self, name: &str) -> Identity {
        let file = |suffix| self.folder.path().join(format!("{name}.{suffix}"));
        let identity = Identity { cert: file("crt"), key: file("key") };
        let key = KeyPair::generate().unwrap();
        let params = CertificateParams::new([name.to_owned()]).unwrap();
        fs::write(&identity.cert, params.signed_by(&key, &self.issuer).unwrap().pem()).unwrap();
        fs::write(&identity.key, key.serialize_pem()).unwrap();
        identity
    }

    /// A client that trusts this authority.
    fn client(&self, address: SocketAddr, identity: Option<Identity>) -> Client {
        let tls = ClientTls { ca: Some(self.file()), identity };
        Client::named(&format!("https://{NAME}"), &tls, &[address])
    }
}

async fn serve(identity: Identity, client_ca: Option<PathBuf>) -> Replica {
    let tls = Some(ServerTls { identity, client_ca });
    Replica::start(ServerSettings { tls, ..Default::default() }).await
}

fn replace(old: &Identity, new: &Identity) {
    fs::copy(&new.cert, &old.cert).unwrap();
    fs::copy(&new.key, &old.key).unwrap();
}

#[tokio::test]
async fn a_client_checks_the_servers_authority_and_name() {
    let authority = Authority::new();
    let replica = serve(authority.issue(NAME), None).await;
    let impostor = serve(authority.issue("other.test"), None).await;
    authority.client(replica.address, None).start("").await.unwrap();

    let stranger = Authority::new();
    for client in [
        stranger.client(replica.address, None),
        authority.client(impostor.address, None),
        replica.client(),
    ] {
        assert_eq!(reason(client.start("").await), "Unavailable UNAVAILABLE");
    }
    assert_eq!((replica.calls(), impostor.calls()), (1, 0));
}

#[tokio::test]
async fn mutual_tls_admits_only_the_authoritys_clients() {
    let (authority, stranger) = (Authority::new(), Authority::new());
    let replica = serve(authority.issue(NAME), Some(authority.file())).await;
    for identity in [None, Some(stranger.issue("gateway"))] {
        let refused = authority.client(replica.address, identity).start("").await;
        assert_eq!(reason(refused), "Unavailable UNAVAILABLE");
    }
    authority.client(replica.address, Some(authority.issue("gateway"))).start("").await.unwrap();
    assert_eq!(replica.calls(), 1);
}

#[tokio::test]
async fn a_server_takes_up_its_renewed_certificate_and_keeps_its_connections() {
    let (old, new) = (Authority::new(), Authority::new());
    let identity = old.issue(NAME);
    let replica = serve(identity.clone(), None).await;
    let (connected, later) = (old.client(replica.address, None), new.client(replica.address, None));
    connected.start("").await.unwrap();
    later.start("").await.unwrap_err();

    replace(&identity, &new.issue(NAME));
    until(async || later.start("").await.is_ok()).await;
    connected.start("").await.unwrap();
}

#[tokio::test]
async fn a_client_takes_up_its_renewed_certificate() {
    let (authority, expired) = (Authority::new(), Authority::new());
    let replica = serve(authority.issue(NAME), Some(authority.file())).await;
    let identity = expired.issue("gateway");
    let client = authority.client(replica.address, Some(identity.clone()));
    client.start("").await.unwrap_err();

    replace(&identity, &authority.issue("gateway"));
    until(async || client.start("").await.is_ok()).await;
}

#[tokio::test]
async fn a_half_written_renewal_leaves_the_old_certificate_in_use() {
    let (old, new) = (Authority::new(), Authority::new());
    let identity = old.issue(NAME);
    let replica = serve(identity.clone(), None).await;
    fs::copy(new.issue(NAME).cert, &identity.cert).unwrap();
    let log = tempfile::NamedTempFile::new().unwrap();
    let subscriber = tracing_subscriber::fmt().with_writer(log.reopen().unwrap()).finish();
    let _logging = tracing::subscriber::set_default(subscriber);
    // A new connection makes the server read its files again, if it has not done so just now.
    until(async || {
        old.client(replica.address, None).start("").await.unwrap();
        fs::read_to_string(log.path()).unwrap().contains("keeping the old ones")
    })
    .await;
}

#[tokio::test]
async fn unusable_files_stop_the_start_and_say_why() {
    let authority = Authority::new();
    let Identity { cert, key } = authority.issue(NAME);
    for (cert, key, words) in [
        (cert.with_extension("missing"), key.clone(), "game.test.missing"),
        (key.clone(), key.clone(), "no PEM certificate"),
        (cert.clone(), cert.clone(), "no PEM private key"),
        (cert, authority.issue("other.test").key, "KeyMismatch"),
    ] {
        let error = serve(Identity { cert, key }, None).await.stop().await.unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[tokio::test]
async fn the_ops_port_speaks_tls_too() {
    let authority = Authority::new();
    let ops_tls = Some(ServerTls { identity: authority.issue(NAME), client_ca: None });
    let replica = Replica::start(ServerSettings { ops_tls, ..Default::default() }).await;

    let mut roots = RootCertStore::empty();
    roots.add(authority.issuer.der().clone()).unwrap();
    let config = ClientConfig::builder_with_provider(aws_lc_rs::default_provider().into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    let socket = TcpStream::connect(replica.ops).await.unwrap();
    let socket = TlsConnector::from(Arc::new(config)).connect(NAME.try_into().unwrap(), socket);
    assert_eq!(get(socket.await.unwrap(), "/readyz").await, 200);
}
