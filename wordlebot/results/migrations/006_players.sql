ALTER TABLE games ADD COLUMN player TEXT NOT NULL DEFAULT 'bot' COLLATE NOCASE;
DROP INDEX one_result_a_day;
CREATE UNIQUE INDEX one_result_a_day ON games (site, address, date, player)
WHERE outcome IN ('won', 'lost') AND NOT practice;
