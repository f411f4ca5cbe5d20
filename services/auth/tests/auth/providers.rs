//! OpenID Connect.

use std::collections::HashMap;

use aws_lc_rs::{hmac, signature::KeyPair};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use bullscows_proto::auth::v1::{
    BeginProviderFlowRequest, FinishProviderFlowRequest, LoginWithIdTokenRequest,
};
use chrono::Utc;
use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use serde_json::json;
use sha2::{Digest, Sha256};
use tonic::Code::Unavailable;
use url::Url;

use crate::harness::*;

/// A replica with the providers `Acme` and `Big Corp`.
async fn start() -> (World, Replica, FakeProvider, FakeProvider) {
    let (acme, corp) = (FakeProvider::start().await, FakeProvider::start().await);
    let (world, auth) = World::with(|settings| {
        settings.public_url = Some(SITE.parse().unwrap());
        settings.providers = vec![acme.settings("Acme"), corp.settings("Big Corp")];
    })
    .await;
    (world, auth, acme, corp)
}

#[tokio::test]
async fn an_identity_is_its_issuer_and_subject_and_nothing_else() {
    let (world, auth, acme, corp) = start().await;
    let token = acme.token("1");
    refused(
        auth.login_with_id_token("Acme", &token, "").await,
        InvalidArgument,
        "INVALID_USERNAME",
    );
    refused(
        auth.login_with_id_token("Nobody", &token, "ada").await,
        NotFound,
        "PROVIDER_NOT_FOUND",
    );
    let at_once = join_all((0..4).map(|_| auth.login_with_id_token("Acme", &token, "ada"))).await;
    let ada = auth.login_with_id_token(" acme ", &format!("{token}\r\n"), "other").await.unwrap();
    assert!(at_once.into_iter().all(|login| login.unwrap().user == ada.user));

    // These have the same name and e-mail address.
    for (provider, token, name) in
        [("Acme", acme.token("2"), "ada2"), ("big corp", corp.token("1"), "ada3")]
    {
        let taken = auth.login_with_id_token(provider, &token, "ada").await;
        refused(taken, AlreadyExists, "USERNAME_TAKEN");
        assert_ne!(
            auth.login_with_id_token(provider, &token, name).await.unwrap().user.id,
            ada.user.id
        );
    }

    let closed = world
        .start(|it| (it.providers, it.allow_registration) = (vec![acme.settings("Renamed")], false))
        .await;
    assert_eq!(closed.login_with_id_token("Renamed", &token, "").await.unwrap().user, ada.user);
    let new = closed.login_with_id_token("Renamed", &acme.token("3"), "").await;
    refused(new, PermissionDenied, "REGISTRATION_DISABLED");
}

#[tokio::test]
async fn a_token_with_any_flaw_is_refused_with_its_cause() {
    let (world, auth, acme, corp) = start().await;
    let now = Utc::now().timestamp();
    let good = acme.token("1");
    let with_algorithm = |name: &str| {
        let header = URL_SAFE_NO_PAD.encode(json!({"alg": name, "kid": "0"}).to_string());
        let text = format!("{header}.{}", good.split('.').nth(1).unwrap());
        let public_key = hmac::Key::new(hmac::HMAC_SHA256, acme.key().public_key().as_ref());
        format!("{text}.{}", URL_SAFE_NO_PAD.encode(hmac::sign(&public_key, text.as_bytes())))
    };
    let flawed = [
        (acme.token_with(json!({"aud": "another-app"})), "audience"),
        (acme.token_with(json!({"aud": [CLIENT_ID, "other"], "azp": "other"})), "audience"),
        (corp.token("1"), "issuer"),
        (acme.token_with(json!({"exp": now - 30})), "expired"),
        (acme.token_with(json!({"nbf": now + 600})), "not valid yet"),
        (acme.token_with(json!({"iat": now + 600})), "not valid yet"),
        (acme.token_with(json!({"exp": null})), "not a signed JWT"),
        (acme.token_with(json!({"aud": null})), "not a signed JWT"),
        (acme.token(""), "not a signed JWT"),
        (with_algorithm("none"), "not a signed JWT"),
        (with_algorithm("HS256"), "algorithm"),
        (with_algorithm("RS256"), "keys"),
        (with_algorithm("EdDSA"), "keys"),
        (String::new(), "not a signed JWT"),
    ];
    join_all(flawed.iter().map(async |(token, cause)| {
        let login = auth.login_with_id_token("Acme", token, "ada").await;
        let status = refused(login, Unauthenticated, "INVALID_ID_TOKEN");
        assert!(status.message().contains(cause), "{cause}: {status}");
    }))
    .await;
    let request = LoginWithIdTokenRequest {
        provider: "Acme".into(),
        id_token: acme.token_with(json!({"nonce": "theirs"})),
        username: "ada".into(),
        nonce: "ours".into(),
        ..Default::default()
    };
    refused(auth.auth().login_with_id_token(request).await, Unauthenticated, "INVALID_ID_TOKEN");
    assert_eq!(world.count("users").await, 0);
}

#[tokio::test]
async fn keys_are_cached_and_follow_a_rotation() {
    let (_world, auth, acme, _) = start().await;
    let old = acme.token("1");
    auth.login_with_id_token("Acme", &old, "ada").await.unwrap();
    acme.state().key = 1;
    auth.login_with_id_token("Acme", &old, "").await.unwrap();

    let new = acme.token("1");
    let before = acme.state().requests;
    for login in join_all((0..20).map(|_| auth.login_with_id_token("Acme", &new, ""))).await {
        login.unwrap();
    }
    assert!(acme.state().requests - before <= 6, "the calls did not share a reading");
    refused(auth.login_with_id_token("Acme", &old, "").await, Unauthenticated, "INVALID_ID_TOKEN");
}

#[tokio::test]
async fn a_provider_that_hangs_holds_up_only_the_calls_that_need_it() {
    let (_world, auth, acme, corp) = start().await;
    let known = acme.token("1");
    auth.login_with_id_token("Acme", &known, "ada").await.unwrap();
    auth.login_with_id_token("Big Corp", &corp.token("1"), "alan").await.unwrap();
    auth.register("grace").await;
    acme.state().hangs = true;
    acme.state().key = 1;

    // More of these wait than the replica has database connections.
    let unknown = acme.token("1");
    let before = acme.state().requests;
    let stuck = join_all((0..20).map(|_| auth.login_with_id_token("Acme", &unknown, "")));
    let others = async {
        eventually(async || acme.state().requests > before).await;
        auth.login("grace", PASSWORD).await.unwrap();
        auth.login_with_id_token("Big Corp", &corp.token("1"), "").await.unwrap();
        auth.login_with_id_token("Acme", &known, "").await.unwrap();
    };
    let mut stuck = std::pin::pin!(stuck);
    tokio::select! {
        _ = &mut stuck => panic!("the other logins waited for the provider"),
        () = others => {}
    }
    for login in stuck.await {
        refused(login, Unavailable, "PROVIDER_UNAVAILABLE");
    }
    auth.login_with_id_token("Acme", &known, "").await.unwrap();
}

#[tokio::test]
async fn the_code_flow_checks_its_state_its_nonce_and_where_the_browser_came_back() {
    let (_world, auth, acme, _) = start().await;
    let begin = async |reauthenticate| {
        let request = BeginProviderFlowRequest { provider: "Acme".into(), reauthenticate };
        let flow = auth.auth().begin_provider_flow(request).await.unwrap().into_inner();
        let url = Url::parse(&flow.authorization_url).unwrap();
        (HashMap::<_, _>::from_iter(url.query_pairs().into_owned()), flow.flow_secret)
    };
    let ((asked, secret), (other, _)) = (begin(false).await, begin(true).await);
    assert_eq!((&*asked["max_age"], &*other["max_age"]), ("31536000", "0"));
    let finish = async |callback_url: String| {
        let (provider, flow_secret) = ("Acme".into(), secret.clone());
        let request = FinishProviderFlowRequest { provider, flow_secret, callback_url };
        auth.auth().finish_provider_flow(request).await
    };
    let (back, state) = (&asked["redirect_uri"], &asked["state"]);
    assert_eq!(*back, format!("{SITE}/login/acme"));
    for wrong in [
        format!("{back}?code=7&state={}", other["state"]),
        format!("{back}?code=7"),
        format!("{back}?error=access_denied&state={state}"),
        format!("{SITE}/login/big-corp?code=7&state={state}"),
        String::new(),
    ] {
        refused(finish(wrong).await, FailedPrecondition, "PROVIDER_FLOW_FAILED");
    }
    assert!(acme.state().form.is_empty());

    let right = format!("{back}?code=7&state={state}");
    for nonce in [None, Some(&other["nonce"])] {
        let token = acme.token_with(json!({"nonce": nonce}));
        acme.state().id_token = token;
        refused(finish(right.clone()).await, Unauthenticated, "INVALID_ID_TOKEN");
    }
    let token = acme.token_with(json!({"nonce": asked["nonce"]}));
    acme.state().id_token = token.clone();
    let reply = finish(right.clone()).await.unwrap().into_inner();
    assert_eq!((reply.id_token, &*reply.suggested_username), (token, "ada"));
    let verifier = acme.state().form["code_verifier"].clone();
    assert_eq!(URL_SAFE_NO_PAD.encode(Sha256::digest(verifier)), asked["code_challenge"]);

    // Tokens that no known key has signed wait for the keys, until one finds no place to wait.
    acme.state().hangs = true;
    acme.state().key = 1;
    let unknown = acme.token("1");
    let logins = (0..70).map(|_| auth.login_with_id_token("Acme", &unknown, ""));
    let mut waiting = FuturesUnordered::from_iter(logins);
    refused(waiting.next().await.unwrap(), Unavailable, "PROVIDER_UNAVAILABLE");
    finish(right).await.unwrap();
}
