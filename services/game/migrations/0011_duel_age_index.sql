-- no-transaction
CREATE INDEX CONCURRENTLY IF NOT EXISTS duels_by_age ON game.duels (end_time)
    WHERE end_time IS NOT NULL;
