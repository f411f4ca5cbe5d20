-- no-transaction
-- An offer that came to nothing leaves room for another.
CREATE UNIQUE INDEX CONCURRENTLY IF NOT EXISTS one_rematch ON game.duels (rematch_of)
    WHERE rematch_of IS NOT NULL AND (end_time IS NULL OR starter IS NOT NULL);
