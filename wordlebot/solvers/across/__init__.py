"""Plans for several boards that take the same guess."""
