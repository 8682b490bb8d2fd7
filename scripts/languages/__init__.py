"""The parts of scripts/build_languages.py."""
