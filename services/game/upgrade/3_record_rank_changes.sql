DROP FUNCTION IF EXISTS game.bridge_write_stats CASCADE;
DROP TRIGGER IF EXISTS bridge_discard ON game.rank_changes;
ALTER TABLE game.stats DROP IF EXISTS guest;
