//! The same URLs and variables, given to psql and to bullscows.

mod cases;
mod certificates;

use std::{
    fs::{self, OpenOptions, Permissions},
    io::Write,
    os::unix::fs::{OpenOptionsExt, PermissionsExt},
    process::Command,
};

use bullscows_localdb::{LocalDb, Settings};
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;

use self::cases::Outcome;
use crate::harness::{Process, bullscows};

/// The name of the database says how a client must come, so a login proves that it came that way.
const HBA: &str = "
    local     all      all           scram-sha-256
    host      postgres all 127.0.0.1/8 scram-sha-256
    hostssl   tls      all 127.0.0.1/8 scram-sha-256
    hostnossl plain    all 127.0.0.1/8 scram-sha-256
    hostssl   cert     all 127.0.0.1/8 cert
";

struct Lab {
    server: LocalDb,
    /// It holds the certificates and the server's socket, and is the clients' working folder.
    folder: TempDir,
}

impl Lab {
    async fn start() -> Self {
        let folder = TempDir::new_in("/tmp").unwrap();
        fs::set_permissions(&folder, Permissions::from_mode(0o1777)).unwrap();
        let mut settings = Settings::temporary()
            .parameter("unix_socket_directories", folder.path().to_str().unwrap())
            .parameter("ssl_ca_file", "ca.crt")
            .file("pg_hba.conf", HBA);
        let files = certificates::files();
        for (name, content) in &files {
            settings = settings.file(name, &**content);
        }
        let lab = Self { server: LocalDb::start(settings).await.unwrap(), folder };
        for (name, content) in &files {
            lab.save(name, content);
        }
        lab.save("passwords", &lab.fill_in("localhost:PORT:*:postgres:PASSWORD\n"));
        lab.save(
            "home/.postgresql/root.crt",
            &fs::read_to_string(lab.folder.path().join("other-ca.crt")).unwrap(),
        );
        lab.execute(&["CREATE DATABASE tls", "CREATE DATABASE plain", "CREATE DATABASE cert"])
            .await;
        lab.execute(&["CREATE ROLE odd SUPERUSER LOGIN PASSWORD 'a+b#c?d/é'"]).await;
        lab
    }

    fn save(&self, name: &str, content: &str) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let file = OpenOptions::new().write(true).create_new(true).mode(0o600).open(path);
        file.unwrap().write_all(content.as_bytes()).unwrap();
    }

    async fn execute(&self, statements: &[&str]) {
        let url = format!("{}?sslmode=disable", self.server.url());
        let mut sql = PgConnection::connect(&url).await.unwrap();
        for &statement in statements {
            sql.execute(AssertSqlSafe(statement)).await.unwrap();
        }
    }

    async fn present(&self, certificate: &str) {
        let choose = format!("ALTER SYSTEM SET ssl_cert_file = '{certificate}'");
        self.execute(&["ALTER SYSTEM SET ssl = on", &choose]).await;
        self.server.restart().await.unwrap();
        fs::copy(self.folder.path().join(certificate), self.folder.path().join("own.crt")).unwrap();
    }

    fn fill_in(&self, text: &str) -> String {
        let url = self.server.url();
        text.replace("LOGIN", "postgres://postgres:PASSWORD")
            .replace("SERVER", "postgres://postgres:PASSWORD@localhost:PORT")
            .replace("PASSWORD", url.split([':', '@']).nth(2).unwrap())
            .replace("PORT", &self.server.port().to_string())
            .replace("FOLDER", self.folder.path().to_str().unwrap())
    }

    /// Runs a client with the URL and the variables of a case, and gives its complaint.
    async fn try_with(&self, mut client: Command, case: &str) -> Result<(), String> {
        let mut words = case.split(' ');
        client.arg(self.fill_in(words.next().unwrap()));
        client.current_dir(&self.folder).env_clear().env("HOME", self.folder.path());
        for (name, value) in words.filter_map(|variable| variable.split_once('=')) {
            client.env(name, self.fill_in(value));
        }
        let mut process = Process::spawn(&mut client);
        if process.exit().await.success() { Ok(()) } else { Err(process.log()) }
    }

    fn psql(&self, arguments: &[&str]) -> Command {
        let mut psql = Command::new(self.server.bin_dir().join("psql"));
        psql.args(arguments);
        psql
    }
}

#[tokio::test]
async fn bullscows_agrees_with_psql_or_refuses_and_names_the_cause() {
    let lab = Lab::start().await;
    let help = lab.psql(&["--version"]).output().unwrap().stdout;
    let version = String::from_utf8(help).unwrap();
    let version: u32 = version.split([' ', '.']).nth(2).unwrap().parse().unwrap();
    let mut surprises = Vec::new();
    for (certificate, cases) in cases::BY_CERTIFICATE {
        if let Some(certificate) = certificate {
            lab.present(certificate).await;
        }
        for (case, outcome) in *cases {
            let (psql, ours) = tokio::join!(
                lab.try_with(lab.psql(&["--no-password", "--command=SELECT"]), case),
                lab.try_with(bullscows(&["migrate", "auth", "--database-url"]), case),
            );
            let (psql_connects, our_refusal) = match *outcome {
                Outcome::BothConnect => (true, None),
                Outcome::BothConnectFrom(first_version) => (version >= first_version, None),
                Outcome::BothRefuse(why) => (false, Some(why)),
                Outcome::OnlyPsql(why) => (true, Some(why)),
                Outcome::OnlyBullscows => (false, None),
            };
            let is_as_expected = match (&ours, our_refusal) {
                (Err(message), Some(why)) => message.contains(why),
                (ours, why) => ours.is_ok() && why.is_none(),
            };
            if !is_as_expected || psql.is_ok() != psql_connects {
                surprises.push(format!("{case}\n  psql: {psql:?}\n  bullscows: {ours:?}"));
            }
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}
