"""Fetches, compiles and keeps the local models' files."""
