"""Finds the calculation behind a value that no source states."""
