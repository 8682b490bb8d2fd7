"""What makes a game worth watching. It only listens to the game's events."""
