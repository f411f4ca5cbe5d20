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
UPDATE game.format SET stage = 'finished';
