-- no-transaction
CREATE INDEX CONCURRENTLY IF NOT EXISTS duels_by_pair
    ON game.duels (least(host_id, guest_id), greatest(host_id, guest_id), end_time)
    WHERE outcome <> 'cancelled' AND host_id IS NOT NULL AND guest_id IS NOT NULL;
