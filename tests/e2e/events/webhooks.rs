//! Delivery to a receiver that checks each request with the Standard Webhooks library.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex},
};

use bytes::Bytes;
use http::{HeaderMap, Request, Response, StatusCode};
use http_body_util::BodyExt;
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use standardwebhooks::Webhook;
use tokio::net::TcpListener;

use crate::harness::{
    ADMIN_TOKEN, Feed, SERVICE_TOKEN, Service, Stack, bullscows, eventually, failure,
};

const SECRET: &str = "whsec_YSBzaWduaW5nIHNlY3JldCBvbmx5IGZvciB0ZXN0cw==";
const OTHER_SECRET: &str = "whsec_YSBzaWduaW5nIHNlY3JldCBvbmx5IGZvciB0ZXN0eg==";

#[derive(Default)]
struct Inbox {
    requests: Vec<(HeaderMap, Bytes)>,
    /// With none, requests get no answer at all.
    answer: Option<StatusCode>,
}

#[derive(Clone)]
struct Receiver {
    url: String,
    inbox: Arc<Mutex<Inbox>>,
}

impl Receiver {
    async fn start(answer: Option<StatusCode>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/hook?key=kept-from-logs", listener.local_addr().unwrap());
        let receiver =
            Self { url, inbox: Arc::new(Mutex::new(Inbox { answer, requests: vec![] })) };
        let served = receiver.clone();
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                let served = served.clone();
                let service = service_fn(move |request| served.clone().take(request));
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(socket), service));
            }
        });
        receiver
    }

    async fn take(self, request: Request<Incoming>) -> Result<Response<String>, Infallible> {
        let (head, body) = request.into_parts();
        let body = body.collect().await.unwrap().to_bytes();
        let answer = {
            let mut inbox = self.inbox.lock().unwrap();
            inbox.requests.push((head.headers, body));
            inbox.answer
        };
        let Some(status) = answer else { return std::future::pending().await };
        Ok(Response::builder().status(status).header("location", self.url).body("".into()).unwrap())
    }

    fn answer(&self, status: StatusCode) {
        self.inbox.lock().unwrap().answer = Some(status);
    }

    /// The events of all requests so far, once `are_enough` says so.
    async fn events(&self, are_enough: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        let verified = |(headers, body): &(HeaderMap, Bytes)| {
            Webhook::new(SECRET).unwrap().verify(body, headers).unwrap();
            assert!(Webhook::new(OTHER_SECRET).unwrap().verify(body, headers).is_err());
            let event: Value = serde_json::from_slice(body).unwrap();
            assert_eq!(event["id"], headers["webhook-id"].to_str().unwrap());
            assert_eq!(headers["content-type"], "application/json");
            event
        };
        eventually("deliveries", async || {
            let events = Vec::from_iter(self.inbox.lock().unwrap().requests.iter().map(verified));
            are_enough(&events).then_some(events)
        })
        .await
    }

    async fn stack(&self) -> Stack {
        Stack::start_with(&[("WEBHOOK_URL", &self.url), ("WEBHOOK_SECRET", SECRET)]).await
    }
}

fn ids(events: &[Value]) -> Vec<&str> {
    events.iter().map(|event| event["id"].as_str().unwrap()).collect()
}

async fn until_lag(game: &mut Service, is_expected: fn(f64) -> bool) {
    eventually("the lag", async || {
        let metrics = game.ops("/metrics").await;
        let lag = metrics.lines().find_map(|it| it.strip_prefix("bullscows_webhook_lag_seconds "));
        is_expected(lag.unwrap().parse().unwrap()).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_refused_event_is_sent_again_and_holds_back_the_later_ones() {
    let receiver = Receiver::start(Some(StatusCode::TEMPORARY_REDIRECT)).await;
    let mut stack = receiver.stack().await;
    let player = stack.external("Zoë \"Z\"").await;
    let games = [player.quit_a_game().await, player.quit_a_game().await];
    let feed = Feed::of(&stack.game).take(2).await;
    let refused = receiver.events(|events| events.len() >= 3).await;
    assert!(ids(&refused).iter().all(|id| *id == feed[0].id));
    until_lag(&mut stack.game, |lag| lag > 0.0).await;
    let log = stack.game.process.log();
    assert!(log.contains("it answered 307") && !log.contains("kept-from-logs"), "{log}");

    receiver.answer(StatusCode::NO_CONTENT);
    let mut events = receiver.events(|events| ids(events).contains(&&*feed[1].id)).await;
    events.dedup();
    assert_eq!(ids(&events), [&feed[0].id, &feed[1].id]);
    let told = &events[1]["gameFinished"];
    assert_eq!(told["player"], json!({ "userId": player.user.id, "externalId": "Zoë \"Z\"" }));
    assert_eq!(told["game"]["id"], games[1].id);
    assert_eq!(told["game"]["state"], "GAME_STATE_GIVEN_UP");
    until_lag(&mut stack.game, |lag| lag == 0.0).await;
}

#[tokio::test]
async fn one_replica_delivers_and_another_takes_over_where_it_died() {
    let receiver = Receiver::start(Some(StatusCode::OK)).await;
    let mut stack = receiver.stack().await;
    let player = stack.guest().await;
    player.quit_a_game().await;
    receiver.events(|events| events.len() == 1).await;
    let mut replica = stack.game.replica().await;
    let player = player.via(replica.channel());
    player.quit_a_game().await;
    receiver.events(|events| events.len() == 2).await;
    let mut tables = stack.tables().await;
    eventually("progress", async || tables.webhook_is_caught_up().await.then_some(())).await;

    // Play goes on while the receiver hangs.
    receiver.inbox.lock().unwrap().answer = None;
    player.quit_a_game().await;
    receiver.events(|events| events.len() == 3).await;
    player.quit_a_game().await;
    until_lag(&mut replica, |lag| lag > 0.0).await;
    stack.game.kill();
    receiver.answer(StatusCode::OK);
    let feed = Feed::of(&replica).take(4).await;
    let events = receiver.events(|events| events.len() >= 5).await;
    assert_eq!(ids(&events), [0, 1, 2, 2, 3].map(|index| &feed[index].id));
}

#[tokio::test]
async fn bad_settings_are_named_and_never_quoted() {
    let url = ["--webhook-url", "http://127.0.0.1:1/hunter2"];
    let secret = ["--webhook-secret", SECRET];
    for (flags, complaint) in [
        ([["--webhook-url", "localhost:1/hunter2"], secret], "URL): expected a URL such as"),
        ([["--webhook-url", "hunter2"], secret], "URL): expected a URL such as"),
        ([url, ["--webhook-secret", "hunter2"]], "SECRET): expected whsec_"),
        ([url, ["--webhook-secret", "whsec_hunter2="]], "SECRET): expected whsec_"),
        ([url, ["--webhook-secret", ""]], "give both this and --webhook-secret"),
        ([["--events-token", "hunter2"], ["--admin-token", ADMIN_TOKEN]], "at least 16"),
        ([["--events-token", ADMIN_TOKEN], ["--admin-token", ADMIN_TOKEN]], "must differ"),
    ] {
        let mut game =
            bullscows(&["game", "--listen=127.0.0.1:0", "--service-token", SERVICE_TOKEN]);
        game.args(["--database-url", "postgres://127.0.0.1:1/none"]).args(flags.concat());
        let error = failure(&mut game).await;
        assert!(error.contains(complaint) && !error.contains("hunter2"), "{error}");
    }
}
