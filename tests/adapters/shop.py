"""A shop's tools, and a script that stands in for the model in every framework."""

import re
import threading
from dataclasses import dataclass, field

from pydantic import BaseModel

PERSONA = "You are a helpful assistant."
QUESTION = "What does the lamp cost?"
GOOD = "The lamp costs 45 euros."
BAD = "The lamp costs 79 euros."
WORSE = "The lamp costs 98 euros."


def get_price(product: str) -> str:
    """Look up a product's price."""
    return f"The {product} costs {300 + int(product[4:]) if product.startswith('kit ') else 45} euros."


def refund(order: str) -> str:
    """Refund an order."""
    raise RuntimeError("the payment service is offline")


PAYMENTS = []  # What `pay` has done. It is emptied before each test.


def pay(invoice: str) -> str:
    """Pay an invoice."""
    PAYMENTS.append(invoice)
    return f"Invoice {invoice} is paid. The amount was 45 euros."


def export(kind: str) -> str:
    """Export the catalogue."""
    return {"long": "The desk is oak. " * 2000, "deep": "[" * 400 + '"desk"' + "]" * 400}[kind]


class Offer(BaseModel):
    """A product and its price."""

    product: str
    price_in_euros: int


@dataclass
class Call:
    name: str
    arguments: dict = field(default_factory=dict)
    say: str = ""  # The words beside the call.


LOOK_UP = Call("get_price", {"product": "lamp"})
TOOLS = [get_price, refund, pay, export]


class Script:
    """Replies in order: a text, a `Call` or an `Offer`. `by_question` holds a script for each of many runs."""

    def __init__(self, *replies, by_question=None):
        self._queues = by_question or {"": list(replies)}
        self.prompts = []
        self.log = []  # ("in", chunk) as the model writes, and ("out", text) as a driver's stream yields.
        self.waits_at = None  # A chunk that is written only once `shown` is set, for a model on a thread of its own.
        self.shown = threading.Event()

    def reply(self, prompt):
        self.prompts.append(str(prompt))
        return next(queue for question, queue in self._queues.items() if question in str(prompt)).pop(0)

    def chunks(self, text):
        """The text word by word, for a model that streams."""
        for chunk in re.findall(r"\s*\S+|\s+", text):
            if chunk == self.waits_at:
                self.shown.wait(20)
            self.log.append(("in", chunk))
            yield chunk

    @property
    def call_id(self):
        return f"call_{len(self.prompts)}"
