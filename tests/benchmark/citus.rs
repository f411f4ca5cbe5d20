//! A Citus cluster of the benchmark's own. The Postgres that it runs must have the extension.

use std::fs::read_to_string;

use bullscows_localdb::LocalDb;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use crate::{
    harness::{Tables, distribute},
    lab::Lab,
};

pub(crate) struct Cluster {
    coordinator: LocalDb,
    /// The last has yet to join.
    pub(crate) workers: [LocalDb; 3],
    /// Citus logs in to every node with the same one.
    password: u128,
}

impl Cluster {
    /// Starts a coordinator with two workers, and shards game's tables on them.
    pub(crate) async fn start(lab: &Lab) -> Self {
        let node = async || {
            let parameters = [("shared_preload_libraries", "citus"), ("wal_level", "logical")];
            lab.another_postgres(&parameters).await
        };
        let (coordinator, workers) = (node().await, [node().await, node().await, node().await]);
        let cluster = Self { coordinator, workers, password: rand::random() };
        for node in cluster.workers.iter().chain([&cluster.coordinator]) {
            let password = cluster.password;
            let setup = format!(
                "ALTER ROLE postgres PASSWORD '{password}'; CREATE EXTENSION citus;
                 INSERT INTO pg_dist_authinfo VALUES (0, 'postgres', 'password={password}')"
            );
            Tables(PgConnection::connect(&node.url()).await.unwrap()).run(&setup).await;
        }
        let port = cluster.coordinator.port();
        cluster.run(&format!("SELECT citus_set_coordinator_host('127.0.0.1', {port})")).await;
        cluster.add_worker(0).await;
        cluster.add_worker(1).await;
        distribute(&cluster.url()).await;
        cluster
    }

    pub(crate) fn url(&self) -> String {
        self.url_of(&self.coordinator)
    }

    pub(crate) fn url_of(&self, node: &LocalDb) -> String {
        // sqlx alone refuses the certificate that Citus makes for itself.
        let (password, port) = (self.password, node.port());
        format!("postgres://postgres:{password}@127.0.0.1:{port}/postgres?sslmode=disable")
    }

    pub(crate) async fn add_worker(&self, worker: usize) {
        let port = self.workers[worker].port();
        self.run(&format!("SELECT citus_add_node('127.0.0.1', {port})")).await;
    }

    /// Evens out the number of shards, while they are written to.
    pub(crate) async fn rebalance(&self) {
        self.run("SELECT rebalance_table_shards(rebalance_strategy => 'by_shard_count')").await;
    }

    pub(crate) async fn worker_of(&self, player: &str) -> usize {
        let query = format!(
            "SELECT nodeport FROM pg_dist_shard_placement
             WHERE shardid = get_shard_id_for_distribution_column('game.players', '{player}')"
        );
        let port = number(&self.url(), &query).await as u16;
        self.workers.iter().position(|worker| worker.port() == port).unwrap()
    }

    pub(crate) async fn run(&self, statements: &str) {
        Tables(PgConnection::connect(&self.url()).await.unwrap()).run(statements).await;
    }
}

/// The microseconds of processor time that a server has used, and the bytes of WAL it has written.
pub(crate) async fn costs(url: &str) -> [f64; 2] {
    let postmaster =
        number(url, "SELECT split_part(pg_read_file('postmaster.pid'), E'\\n', 1)").await;
    let children =
        read_to_string(format!("/proc/{postmaster}/task/{postmaster}/children")).unwrap();
    let ticks = |pid: &str| -> f64 {
        // One that has just ended is counted with its parent's children.
        let stat = read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        stat.split(' ').skip(13).take(4).map(|field| field.parse::<f64>().unwrap()).sum()
    };
    let ticks =
        children.split_whitespace().map(ticks).sum::<f64>() + ticks(&postmaster.to_string());
    // Linux counts in hundredths of a second.
    [ticks * 10_000.0, number(url, "SELECT pg_current_wal_lsn() - '0/0'").await]
}

async fn number(url: &str, query: &str) -> f64 {
    let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT ({query})::float8")));
    query.fetch_one(&mut PgConnection::connect(url).await.unwrap()).await.unwrap()
}
