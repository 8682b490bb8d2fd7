"""Letters, languages and word lists, bundled or read from users' files."""
