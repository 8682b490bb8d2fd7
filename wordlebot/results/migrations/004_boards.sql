ALTER TABLE games ADD COLUMN kind TEXT;
ALTER TABLE games ADD COLUMN boards TEXT NOT NULL DEFAULT '[]' /* JSON: [[answer, guesses], ...] */;
