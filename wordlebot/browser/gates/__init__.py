"""Gets past what stands in front of the board, or stops and says why."""
