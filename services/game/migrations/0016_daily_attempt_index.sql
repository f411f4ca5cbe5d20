-- no-transaction
-- It replaces `one_daily_attempt` at the finish.
CREATE UNIQUE INDEX CONCURRENTLY IF NOT EXISTS one_attempt_per_daily_puzzle
    ON game.games (player_id, daily_date, rules) WHERE daily_date IS NOT NULL;
