-- With a new token, one site could be played twice in a day. The first game stays that day's result.
UPDATE games SET practice = 1
WHERE outcome IN ('won', 'lost') AND NOT practice AND id NOT IN (
    SELECT min(id) FROM games
    WHERE outcome IN ('won', 'lost') AND NOT practice
    GROUP BY site, public(address), date
);

UPDATE games SET error = redact(error) WHERE error IS NOT NULL;

UPDATE games SET address = public(address);
