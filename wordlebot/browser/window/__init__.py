"""One browser from start to close. It knows nothing of Wordle."""
