"""What the loop in `play.py` is made of: a game, its events, and the progress of play."""
