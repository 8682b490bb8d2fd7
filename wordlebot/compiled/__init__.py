"""Numba's set-up, and compiled twins of the rules. Slow to import, so one game never needs it."""
