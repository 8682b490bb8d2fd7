ALTER TABLE games ADD COLUMN puzzle TEXT;
ALTER TABLE games ADD COLUMN number INTEGER;
ALTER TABLE games ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
UPDATE games SET number = julianday(date) - julianday('2021-06-19') WHERE site = 'nyt' AND date >= '2021-06-19' AND NOT practice;
