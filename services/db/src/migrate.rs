//! Bringing a service's schema up to date, with any number of replicas trying at once.

use std::time::Duration;

use bullscows_rpc::BoxError;
use sqlx::{
    AssertSqlSafe, Connection, PgConnection,
    migrate::{Migrate, MigrateError, Migrator},
};
use tokio::time::{sleep, timeout};

use super::{
    Db,
    error::{describe, is_passing, is_tls_refusal},
};

const FIRST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
const MIGRATION_TIMEOUT: Duration = Duration::from_secs(600);

impl Db {
    /// Waits for Postgres, then applies `migrations` or waits for somebody else to, as the
    /// settings say. It fails only on what waiting cannot mend, such as a wrong password.
    pub async fn prepare(&self, mut migrations: Migrator) -> Result<(), BoxError> {
        migrations.dangerous_set_table_name(format!("{}.migrations", self.schema));
        // During a rollout, the previous release starts on a newer schema.
        migrations.set_ignore_missing(true);
        migrations.set_locking(false);

        let mut pause = FIRST_PAUSE;
        loop {
            let waiting_for = match self.try_prepare(&migrations).await {
                Ok(true) => return Ok(()),
                Ok(false) => "the migrations have not been applied".to_owned(),
                Err(error) => self.reason_to_wait(error)?,
            };
            tracing::warn!(schema = self.schema, cause = waiting_for, "waiting for the database");
            sleep(pause).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    fn reason_to_wait(&self, error: MigrateError) -> Result<String, String> {
        let why = match error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _)
                if is_passing(&error) && !is_tls_refusal(&error) =>
            {
                return Ok(describe(&error));
            }
            MigrateError::Execute(error) => describe(&error),
            MigrateError::ExecuteMigration(error, version) => {
                format!("migration {version}: {}", describe(&error))
            }
            other => other.to_string(),
        };
        Err(format!("cannot prepare the {} schema: {why}", self.schema))
    }

    async fn try_prepare(&self, migrations: &Migrator) -> Result<bool, MigrateError> {
        let connecting = timeout(self.timeout, PgConnection::connect_with(&self.direct));
        let mut connection = connecting.await.map_err(|_| sqlx::Error::PoolTimedOut)??;
        let ready = if self.migrate {
            let applying = timeout(MIGRATION_TIMEOUT, self.apply(&mut connection, migrations));
            applying.await.map(|applied| applied.map(|()| true))
        } else {
            timeout(self.timeout, self.is_applied(&mut connection, migrations)).await
        };
        // Closing releases the migration lock.
        let _ = timeout(self.timeout, connection.close()).await;
        ready.map_err(|_| sqlx::Error::PoolTimedOut)?
    }

    async fn apply(
        &self,
        connection: &mut PgConnection,
        migrations: &Migrator,
    ) -> Result<(), MigrateError> {
        // A migration that queues for a table lock blocks all play behind it, so it backs off.
        sqlx::raw_sql("SET lock_timeout = '2s'").execute(&mut *connection).await?;
        connection.lock().await?;
        let (encoding, has_schema): (String, bool) = sqlx::query_as(
            "SELECT current_setting('server_encoding'), to_regnamespace($1) IS NOT NULL",
        )
        .bind(self.schema)
        .fetch_one(&mut *connection)
        .await?;
        if encoding != "UTF8" {
            let why = format!("the database's encoding is {encoding}, and it must be UTF8");
            return Err(sqlx::Error::Configuration(why.into()).into());
        }
        // `IF NOT EXISTS` would need the right to create schemas even when this one is there.
        if !has_schema {
            let create = AssertSqlSafe(format!("CREATE SCHEMA {}", self.schema));
            sqlx::raw_sql(create).execute(&mut *connection).await?;
        }
        migrations.run_direct(None, connection, false).await
    }

    async fn is_applied(
        &self,
        connection: &mut PgConnection,
        migrations: &Migrator,
    ) -> Result<bool, MigrateError> {
        let has_table: bool = sqlx::query_scalar("SELECT to_regclass($1) IS NOT NULL")
            .bind(&*migrations.table_name)
            .fetch_one(&mut *connection)
            .await?;
        if !has_table {
            return Ok(false);
        }
        let applied = connection.list_applied_migrations(&migrations.table_name).await?;
        Ok(migrations.iter().all(|ours| applied.iter().any(|it| it.version == ours.version)))
    }
}
