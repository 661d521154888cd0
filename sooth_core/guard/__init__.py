"""Decides what a person gets in place of a flagged answer."""
