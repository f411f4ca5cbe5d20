-- How far the upgrade from format 1 has come. This file sorts before format 1's migrations, so
-- it can tell a database that format 1 made from a new one, which is finished without being asked.
--
-- Until the upgrade is finished, objects whose names start with `bridge_` let the servers of both
-- formats share the database. The files in `upgrade` drop them.
CREATE TABLE game.format (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    stage text NOT NULL CHECK (stage IN ('new', 'bridged', 'finished'))
);
INSERT INTO game.format (stage)
VALUES (CASE WHEN to_regclass('game.players') IS NULL THEN 'new' ELSE 'bridged' END);
