"""Scores and findings become verdicts, at a threshold that a profile may set."""
