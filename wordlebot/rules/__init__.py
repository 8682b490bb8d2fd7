"""The game itself: feedback, hard mode, positions and pattern tables."""
