"""One reader for each provider's messages."""
