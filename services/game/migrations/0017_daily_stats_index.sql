-- no-transaction
-- It becomes the primary key at the finish.
CREATE UNIQUE INDEX CONCURRENTLY IF NOT EXISTS daily_stats_by_rules
    ON game.daily_stats (player_id, rules);
