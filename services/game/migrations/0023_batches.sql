-- What lets the same queries serve one Postgres and a Citus cluster that is sharded by player.

-- Tells Citus which shards a join can concern. A plain `= ANY` would tempt a plan that is made
-- once into scanning the index for each joined row; this form cannot use an index in such a plan.
CREATE FUNCTION game.among(player uuid, players uuid[]) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN player = ANY (players) OR players IS NULL;

-- For the queries of tables that are not sharded. Given a join, Citus would read every shard.
CREATE FUNCTION game.player(wanted uuid) RETURNS game.players LANGUAGE plpgsql STABLE STRICT AS $$
DECLARE
    player game.players;
BEGIN
    SELECT * INTO player FROM game.players WHERE id = wanted;
    RETURN player;
END $$;

-- The two shared commits of solo play. Each argument but the last few has an element for each
-- player. They are functions so that Citus can hand the whole of one to the worker that has the
-- shard of `first_player`. As one statement each, they would involve every worker.

-- Starts the games of players whose record is up to date, with no game in the way.
CREATE FUNCTION game.start_games(
    first_player uuid, players uuid[], ids uuid[], rule_keys text[], secrets text[], salts text[],
    create_times timestamptz[], daily_dates date[], request_ids uuid[], kinds text[],
    puzzle_codes text[], move_counts integer[], first_moves bytea[], as_guests boolean[],
    lock_wait text
) RETURNS SETOF uuid LANGUAGE plpgsql AS $$
DECLARE
    admitted uuid[];
    attempted uuid[] := '{}';
BEGIN
    EXECUTE format('SET LOCAL lock_timeout = %L', lock_wait);
    admitted := ARRAY (
        SELECT id FROM game.players AS p
        WHERE id = ANY (players) AND status = 'active'
            AND guest <= as_guests[array_position(players, id)]
            AND (
                SELECT true FROM game.all_games
                WHERE game.among(player_id, players) AND player_id = p.id
                    AND request_id = request_ids[array_position(players, p.id)]
                LIMIT 1
            ) IS NULL
        FOR NO KEY UPDATE SKIP LOCKED
    );
    IF cardinality(array_remove(daily_dates, NULL)) > 0 THEN
        attempted := ARRAY (
            SELECT player FROM unnest(players, daily_dates, rule_keys) AS new (player, date, rule_key)
            WHERE (
                SELECT true FROM game.all_games
                WHERE game.among(player_id, players) AND player_id = player
                    AND daily_date = date AND rules = rule_key
                LIMIT 1
            )
        );
    END IF;
    RETURN QUERY
    INSERT INTO game.games (player_id, id, rules, secret, salt, create_time, daily_date, request_id,
        kind, puzzle_code, move_count, moves)
    SELECT * FROM unnest(players, ids, rule_keys, secrets, salts, create_times, daily_dates,
        request_ids, kinds, puzzle_codes, move_counts, first_moves) AS new (player)
    WHERE player = ANY (admitted) AND player <> ALL (attempted)
    ON CONFLICT DO NOTHING
    RETURNING id;
END $$;

-- Saves the changes whose games still stand as they did before. A change that has a cost is added
-- to the totals of its rules.
CREATE FUNCTION game.change_games(
    first_player uuid, players uuid[], ids uuid[], earlier_steps integer[], new_moves bytea[],
    move_counts integer[], hint_counts integer[], hint_places integer[], states text[],
    end_times timestamptz[], rule_keys text[], wins integer[], costs integer[],
    wins_to_rank integer, lock_wait text
) RETURNS SETOF uuid LANGUAGE plpgsql AS $$
DECLARE
    saved uuid;
    counted uuid[] := '{}';
    place integer;
    total game.stats;
    ranked_totals game.stats[];
BEGIN
    EXECUTE format('SET LOCAL lock_timeout = %L', lock_wait);
    FOR saved, place IN
        UPDATE game.games AS g SET moves = g.moves || c.new_move, move_count = c.move_count,
            hint_count = c.hint_count, hinted_at = c.hinted_at, state = c.state, end_time = c.end_time
        FROM unnest(players, ids, earlier_steps, new_moves, move_counts, hint_counts, hint_places,
                states, end_times) WITH ORDINALITY
            AS c (player_id, id, steps, new_move, move_count, hint_count, hinted_at, state, end_time)
        WHERE game.among(g.player_id, players) AND g.player_id = c.player_id AND g.id = c.id
            AND (g.move_count + g.hint_count, g.state) = (c.steps, 'active')
        RETURNING g.id, c.ordinality
    LOOP
        RETURN NEXT saved;
        IF costs[place] IS NOT NULL THEN
            counted := counted || players[place];
        END IF;
    END LOOP;
    IF counted = '{}' THEN
        RETURN;
    END IF;

    FOR total IN
        INSERT INTO game.stats AS s (player_id, rules, games_won, total_moves, games_finished)
        SELECT *, 1 FROM unnest(players, rule_keys, wins, costs) AS c (player)
        WHERE player = ANY (counted)
        ON CONFLICT (player_id, rules) DO UPDATE SET
            games_won = s.games_won + excluded.games_won,
            games_finished = s.games_finished + 1,
            total_moves = s.total_moves + excluded.total_moves
        RETURNING *
    LOOP
        place := array_position(players, total.player_id);
        IF NOT total.ranked AND wins[place] = 1 AND total.games_won = wins_to_rank THEN
            -- The lock keeps a change of the account from crossing with this.
            PERFORM FROM game.players WHERE id = total.player_id FOR SHARE;
            total.ranked := EXISTS (SELECT FROM game.rankable_players WHERE id = total.player_id);
            UPDATE game.stats SET ranked = total.ranked
            WHERE player_id = total.player_id AND rules = total.rules;
        END IF;
        IF total.ranked THEN
            ranked_totals := ranked_totals || total;
        END IF;
    END LOOP;
    IF ranked_totals IS NOT NULL THEN
        INSERT INTO game.rank_changes
        SELECT player_id, rules, game.rank_key(won::float8 / moves, won, player_id), change
        FROM unnest(ranked_totals), array_position(players, player_id) AS n, LATERAL (VALUES
            (games_won, total_moves, 1), (games_won - wins[n], total_moves - costs[n], -1)
        ) AS standing (won, moves, change)
        WHERE won >= wins_to_rank;
    END IF;

    INSERT INTO game.wins_by_moves AS w
    SELECT * FROM unnest(players, rule_keys, move_counts, wins) AS c (player, rules, moves, won)
    WHERE player = ANY (counted) AND won = 1
    ON CONFLICT (player_id, rules, moves) DO UPDATE SET games = w.games + 1;
END $$;
