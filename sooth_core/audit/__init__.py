"""Checking past answers in bulk."""
