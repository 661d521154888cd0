"""The proxy: an adapter whose framework is a provider's HTTP API.

`exchange` takes one request from the client to the upstream and back, and `choice` guards each reply in it. What
depends on the provider is behind `api`: OpenAI's format is in `chat*`, and Anthropic's in `messages*`.
"""
