"""Ties the lines of an answer to the records that they repeat, compares them, and computes over rows."""
