-- Asks for a first count of each leaderboard.
INSERT INTO game.rank_changes
SELECT DISTINCT ON (rules) player_id, rules, '', 0 FROM game.stats WHERE ranked;

-- In the order in which a read of a game locks them.
LOCK game.games, game.move_chunks;
DROP VIEW game.move_chunks, game.bridge_packed_moves;
DROP FUNCTION game.bridge_write_chunk, game.bridge_discard CASCADE;
DROP TABLE game.moves;
ALTER TABLE game.bridge_move_chunks RENAME TO move_chunks;
DROP INDEX game.history_by_rules;
ALTER INDEX game.history RENAME TO games_to_archive;

-- Makes room for the kinds of game that format 1 does not know.
DROP INDEX game.one_active_game, game.one_daily_attempt;
ALTER TABLE game.daily_stats
    DROP CONSTRAINT daily_stats_pkey CASCADE,
    ADD PRIMARY KEY USING INDEX daily_stats_by_rules;
ALTER TABLE game.daily_streaks
    DROP CONSTRAINT daily_streaks_pkey,
    ADD PRIMARY KEY USING INDEX daily_streaks_by_rules,
    -- The key that it replaces has checked the rows so far.
    ADD FOREIGN KEY (player_id, rules) REFERENCES game.daily_stats ON DELETE CASCADE NOT VALID;

DROP FUNCTION game.bridge_share_daily_secret CASCADE;
INSERT INTO game.puzzles (code, rules, secret, create_time, open_time)
SELECT to_char(date, '"DC"YYYYMMDD'), 'digits,4,10,,,0', secret, open_time, open_time
FROM game.daily_puzzles, timezone('UTC', date - interval '14 hours') AS open_time
ON CONFLICT DO NOTHING;
DROP TABLE game.daily_puzzles;

UPDATE game.format SET stage = 'finished';
