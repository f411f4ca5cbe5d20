-- Everything in each of auth's feeds up to its position has been stored.
CREATE TABLE game.feed_cursors (
    feed text PRIMARY KEY,
    position bigint NOT NULL
);
INSERT INTO game.feed_cursors
SELECT 'revocations', position FROM game.feed_cursor UNION ALL SELECT 'accounts', 0;

ALTER TABLE game.players
    ADD disabled boolean NOT NULL DEFAULT false,
    -- The version of auth's account that this row copies, or 0 if it came from a token.
    ADD account_version bigint NOT NULL DEFAULT 0;
