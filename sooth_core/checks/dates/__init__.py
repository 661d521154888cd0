"""Checks dates, weekdays and times of day against the sources."""
