"""From what was seen to a verdict. Pure: no browser and no clock. Begin at `word.py`."""
