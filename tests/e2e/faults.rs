//! Parts die under concurrent play. Nothing acknowledged is lost or doubled, calls meanwhile fail
//! as UNAVAILABLE, and play resumes with the survivors left alone.
//!
//! A wait with no bound would run into the call timeout, and show as DEADLINE_EXCEEDED.

use bullscows_localdb::{LocalDb, Settings, TestDb};

use crate::harness::{
    Crowd,
    Pastime::{self, Duels, Refreshing, Solo},
    Relay, Stack, lost_its_connection,
};

const EVERYBODY: &[Pastime] = &[Solo, Duels, Refreshing];
const PLAYERS: &[Pastime] = &[Solo, Duels];

/// A small pool, so that a connection which is never given back is soon missed.
async fn impatient_stack(url: &str) -> Stack {
    let settings = [("DATABASE_URL", url), ("DATABASE_TIMEOUT", "2s"), ("DATABASE_POOL_SIZE", "3")];
    Stack::start_with(&settings).await
}

async fn audit_with_the_gateway_unharmed(crowd: Crowd, stack: &Stack) {
    let failures = crowd.failures(EVERYBODY);
    assert!(!failures.iter().any(lost_its_connection), "{failures:?}");
    crowd.audit(stack).await;
}

#[tokio::test]
async fn game_is_killed() {
    let mut stack = Stack::start().await;
    let crowd = Crowd::gather(&stack).await;
    for _ in 0..3 {
        stack.game.kill();
        crowd.notices(PLAYERS).await;
        crowd.plays(&[Refreshing]).await;
        stack.game.restart().await;
        crowd.plays(PLAYERS).await;
    }
    audit_with_the_gateway_unharmed(crowd, &stack).await;
}

#[tokio::test]
async fn auth_is_killed_and_play_goes_on_even_through_a_restart_of_game() {
    let mut stack = Stack::start().await;
    let crowd = Crowd::gather(&stack).await;
    stack.auth.kill();
    crowd.notices(&[Refreshing]).await;
    crowd.plays(PLAYERS).await;
    let failures = crowd.failures(PLAYERS);
    assert!(failures.is_empty(), "{failures:?}");

    stack.game.restart().await;
    crowd.plays(PLAYERS).await;
    stack.auth.restart().await;
    crowd.plays(EVERYBODY).await;
    audit_with_the_gateway_unharmed(crowd, &stack).await;
}

#[tokio::test]
async fn the_gateway_is_killed() {
    let mut stack = Stack::start().await;
    let crowd = Crowd::gather(&stack).await;
    for _ in 0..3 {
        stack.gateway.kill();
        crowd.notices(EVERYBODY).await;
        stack.gateway.restart().await;
        crowd.plays(EVERYBODY).await;
    }
    crowd.audit(&stack).await;
}

#[tokio::test]
async fn postgres_crashes() {
    let db = LocalDb::start(Settings::temporary()).await.unwrap();
    let mut stack = impatient_stack(&db.url()).await;
    let crowd = Crowd::gather(&stack).await;
    tokio::join!(crowd.notices(EVERYBODY), db.kill());
    // Failing a probe here would restart or unlist every pod at once.
    for service in [&mut stack.auth, &mut stack.game] {
        assert_eq!(service.ops("/livez").await, "alive\n");
        assert_eq!(service.ops("/readyz").await, "ready\n");
    }
    db.restart().await.unwrap();
    crowd.plays(EVERYBODY).await;

    tokio::join!(crowd.notices(EVERYBODY), db.crash());
    db.restart().await.unwrap();
    crowd.plays(EVERYBODY).await;
    audit_with_the_gateway_unharmed(crowd, &stack).await;
}

#[tokio::test]
async fn the_link_to_postgres_goes_silent() {
    let db = TestDb::create().await;
    let link = Relay::to(db.port()).await;
    let url = db.url().replace(&format!(":{}/", db.port()), &format!(":{}/", link.port));
    let stack = impatient_stack(&url).await;
    let crowd = Crowd::gather(&stack).await;
    // With replies alone swallowed, moves are committed and never acknowledged.
    for go_silent in [Relay::swallow_replies, Relay::swallow_everything] {
        go_silent(&link);
        crowd.notices(EVERYBODY).await;
        link.mend();
        crowd.plays(EVERYBODY).await;
    }
    audit_with_the_gateway_unharmed(crowd, &stack).await;
}
