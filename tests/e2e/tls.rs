//! TLS between the real processes, and to Postgres, as their settings turn it on.

use std::fs;

use bullscows_localdb::{LocalDb, Settings};
use bullscows_rpc::{
    client::Channel,
    tls::{ClientTls, Identity},
};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tempfile::TempDir;
use tonic::Code;

use crate::harness::{Player, Service, Stack, bullscows, eventually, failure, reason, refused};

/// The paths of an authority's certificate, and of one that it issued for 127.0.0.1.
pub(crate) struct Certificates {
    pub(crate) ca: String,
    pub(crate) cert: String,
    pub(crate) key: String,
    _folder: TempDir,
}

impl Certificates {
    pub(crate) fn new(authority: &str) -> Self {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, authority);
        let issuer = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
        let key = KeyPair::generate().unwrap();
        let cert = CertificateParams::new(["127.0.0.1".into()]).unwrap().signed_by(&key, &issuer);
        let folder = TempDir::new().unwrap();
        let save = |name, pem: String| {
            let path = folder.path().join(name);
            fs::write(&path, pem).unwrap();
            path.to_str().unwrap().to_owned()
        };
        Self {
            ca: save("ca.pem", issuer.pem()),
            cert: save("cert.pem", cert.unwrap().pem()),
            key: save("key.pem", key.serialize_pem()),
            _folder: folder,
        }
    }

    /// A channel that trusts this authority, and presents the certificate of `own`.
    fn channel(&self, server: &Service, own: Option<&Self>) -> Channel {
        let identity = own.map(|it| Identity { cert: (&it.cert).into(), key: (&it.key).into() });
        let tls = ClientTls { ca: Some((&self.ca).into()), identity };
        Channel::new(server.url().parse().unwrap(), &tls).unwrap()
    }
}

#[tokio::test]
async fn the_gateway_serves_tls_and_the_services_demand_it_of_each_other() {
    let (public, inner) = (Certificates::new("public"), Certificates::new("inner"));
    let stack = Stack::start_with(&[
        ("LISTEN", "127.0.0.1:0"),
        ("TLS_CERT", &inner.cert),
        ("TLS_KEY", &inner.key),
        ("TLS_CLIENT_CA", &inner.ca),
        ("BACKEND_TLS_CA", &inner.ca),
        ("BACKEND_TLS_CERT", &inner.cert),
        ("BACKEND_TLS_KEY", &inner.key),
        ("gateway:TLS_CERT", &public.cert),
        ("gateway:TLS_KEY", &public.key),
        ("gateway:TLS_CLIENT_CA", ""),
    ])
    .await;
    let player = Player::guest(public.channel(&stack.gateway, None)).await;
    player.start().await;

    player.via(inner.channel(&stack.game, Some(&inner))).resume().await.unwrap();
    for stranger in [None, Some(&public)] {
        let game = player.via(inner.channel(&stack.game, stranger));
        refused(game.resume().await, Code::Unavailable, "UNAVAILABLE");
        let mut auth = player.via(inner.channel(&stack.auth, stranger)).auth();
        refused(
            auth.get_user(tonic::Request::new(Default::default())).await,
            Code::Unavailable,
            "UNAVAILABLE",
        );
    }

    let authority = reqwest::Certificate::from_pem(&fs::read(&public.ca).unwrap()).unwrap();
    let browser = reqwest::Client::builder().tls_certs_only([authority]).build().unwrap();
    let page = browser.get(stack.gateway.url()).send().await.unwrap();
    assert_eq!(page.status(), 200);

    // The revocation feed crosses mutual TLS too.
    player.auth().logout(tonic::Request::new(Default::default())).await.unwrap();
    eventually("game to hear of the logout", async || {
        player.resume().await.err().filter(|status| reason(status) == "TOKEN_REVOKED")
    })
    .await;
}

#[tokio::test]
async fn postgres_is_reached_over_tls_only_if_its_certificate_is_right() {
    let (ours, other) = (Certificates::new("ours"), Certificates::new("other"));
    let settings = Settings::temporary()
        .parameter("ssl", "on")
        .file("server.crt", fs::read(&ours.cert).unwrap())
        .file("server.key", fs::read(&ours.key).unwrap());
    let db = LocalDb::start(settings).await.unwrap();
    let url = |ca: &str| format!("{}?sslmode=verify-full&sslrootcert={ca}", db.url());

    let stack = Stack::start_with(&[("DATABASE_URL", &url(&ours.ca))]).await;
    stack.guest().await.start().await;
    let encrypted = "SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
        WHERE application_name ~ 'bullscows'";
    let encrypted = sqlx::query_scalar(encrypted).fetch_one(&mut stack.sql().await).await;
    assert_eq!(encrypted.ok(), Some(true));

    for (url, why) in [
        (url(&other.ca), "invalid peer certificate: UnknownIssuer"),
        (url(&ours.ca).replace("127.0.0.1", "localhost"), r#"not valid for name "localhost""#),
        (url("/nowhere/ca.pem"), "cannot open its sslrootcert"),
    ] {
        let message = failure(&mut bullscows(&["migrate", "game", "--database-url", &url])).await;
        assert!(message.lines().last().unwrap().contains(why), "{message}");
    }
}
