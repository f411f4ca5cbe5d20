-- A server of format 1 reads this table as it starts, so from now on it exits instead.
DROP TABLE IF EXISTS game.feed_cursor;
DROP FUNCTION IF EXISTS game.bridge_erase_names CASCADE;
