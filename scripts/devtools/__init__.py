"""One module for each command of scripts/dev.py."""
