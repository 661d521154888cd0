"""Seeded examples, whose labels follow from how they are made."""
