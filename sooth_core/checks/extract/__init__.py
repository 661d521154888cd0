"""Finds the values in a text, and reads what they mean."""
