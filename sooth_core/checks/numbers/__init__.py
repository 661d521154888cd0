"""Checks each number of a claim against the sources."""
