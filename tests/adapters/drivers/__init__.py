"""Each driver builds a real agent in one framework, guards it, and talks to it as its user would.

`Driver(script, guard, system=, output=, provider=, **options)` makes the hook once, with the tools of `shop.TOOLS`. Its
model says `Call.say` beside a call, streams through `script.chunks`, and puts tools' results in the script's prompts.
With `provider`, a `tests.adapters.providers.Provider`, it uses that provider's real client in place of a fake model.

A driver's class says what its framework can do, and each module lists its drivers in `DRIVERS`:

- `intercepts`: whether a call can be answered without running its tool.
- `providers`: which of "anthropic", "openai" and "responses" it takes.
- `lacks`: what it cannot do, of "turns" (remember an earlier one), "async_retry", "free_loop" (check off the event
  loop), "concurrency", "structured" and "stream".
- `risky_setups`: functions of `(script, guard)` that ask `shop.QUESTION` in a set-up that could bypass the guard, and
  give the answer. Each must be guarded, or raise an InputError that names the cure.

`driver.chat()` begins a conversation:

- `ask(question)` and `aask` give the answer that the person gets.
- `stream(question)` yields the pieces of text that the person gets, by the way that the framework's page shows first.
- `history()` gives, as one text, what the next turn sees, with the words beside calls.
- `kept()` gives, as one text, all that the last run returned and all that the framework's memory holds.
"""
