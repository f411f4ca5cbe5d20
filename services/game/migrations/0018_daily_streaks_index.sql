-- no-transaction
-- It becomes the primary key at the finish.
CREATE UNIQUE INDEX CONCURRENTLY IF NOT EXISTS daily_streaks_by_rules
    ON game.daily_streaks (player_id, rules, last_date);
