//! A reader gets each finished game exactly once, whatever is killed.

use std::{collections::BTreeMap, time::Duration};

use bullscows_localdb::{LocalDb, Settings};
use bullscows_proto::game::v1 as pb;
use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::{sync::watch, time::sleep};
use tokio_util::sync::CancellationToken;
use tonic::Status;

use crate::harness::{Feed, OutsideDb, Player, Stack, eventually, finished};

const PLAYERS: usize = 64;
const PAUSE: Duration = Duration::from_millis(100);

/// Plays until `stop`, and changes replica at random. It retries nothing, so a game whose call
/// failed may have ended or not, and may be abandoned by the next.
async fn play(via: [Player; 2], mut rng: StdRng, stop: CancellationToken) {
    while !stop.is_cancelled() {
        let [first, second] = [(); 2].map(|()| &via[rng.random_range(0..2)]);
        let one_move = pb::Rules { max_moves: 1, ..Default::default() };
        if let Ok(game) = first.try_start(one_move, "").await {
            match rng.random_range(0..3) {
                0 => drop(second.guess(&game.id, "1234").await),
                1 => drop(second.give_up(&game.id).await),
                _ => {}
            }
        }
        sleep(PAUSE).await;
    }
}

/// Follows one replica until that fails, and then the other from the same cursor.
async fn read(feeds: [Feed; 2], events: watch::Sender<Vec<pb::Event>>) {
    let mut cursor = String::new();
    for feed in feeds.iter().cycle() {
        let following = async {
            let mut stream = feed.at(&cursor).watch().await?;
            while let Some(page) = stream.message().await? {
                events.send_modify(|events| events.extend(page.events));
                cursor = page.next_cursor;
            }
            Ok::<_, Status>(())
        };
        let _ = following.await;
        sleep(PAUSE).await;
    }
}

#[tokio::test]
async fn with_64_players_and_random_kills_the_events_equal_the_finished_games() {
    let mut rng = StdRng::seed_from_u64(1);
    let (db, outside) =
        (LocalDb::start(Settings::temporary()).await.unwrap(), OutsideDb::take().await);
    let url = outside.as_ref().map_or_else(|| db.url(), |outside| outside.url.clone());
    let mut stack = Stack::start_with(&[("DATABASE_URL", &url)]).await;
    let players = join_all((0..PLAYERS).map(|_| stack.guest())).await;
    let mut saboteur = stack.tables().await;
    let mut replica = stack.game.replica().await;
    let games = [&mut stack.game, &mut replica];

    let (events, stop) = (watch::Sender::default(), CancellationToken::new());
    let reader = tokio::spawn(read(games.each_ref().map(|game| Feed::of(game)), events.clone()));
    let channels = games.each_ref().map(|game| game.channel());
    let playing = Vec::from_iter(players.iter().map(|player| {
        let via = channels.clone().map(|channel| player.via(channel));
        tokio::spawn(play(via, StdRng::from_rng(&mut rng), stop.clone()))
    }));
    for round in 0..9 {
        let goal = events.borrow().len() + rng.random_range(20..100);
        eventually("more events", async || (events.borrow().len() >= goal).then_some(())).await;
        // Otherwise each kill would come just after the archiver's step.
        sleep(Duration::from_millis(rng.random_range(0..60))).await;
        if round % 3 == 1 && outside.is_some() {
            // That server is not ours to kill.
            saboteur.cut_connections().await;
        } else if round % 3 == 1 {
            db.kill().await;
            db.restart().await.unwrap();
        } else {
            games[rng.random_range(0..2)].restart().await;
        }
    }
    stop.cancel();
    for player in join_all(playing).await {
        player.unwrap();
    }

    let mut tables = stack.tables().await;
    eventually("the archiver", async || (tables.games_to_archive().await == 0).then_some(())).await;
    let total = tables.archived_games().await as usize;
    eventually("the reader", async || (events.borrow().len() >= total).then_some(())).await;
    reader.abort();
    let mut told = BTreeMap::<_, Vec<_>>::new();
    for it in events.borrow().iter().map(|event| finished(event).unwrap().clone()) {
        told.entry(it.player.unwrap().user_id).or_default().push(it.game.unwrap());
    }
    for player in players {
        let mut history = player.via(stack.game.channel()).history(None).await;
        history.reverse();
        assert_eq!(told.remove(&player.user.id).unwrap_or_default(), history);
    }
}
