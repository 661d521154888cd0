"""An agent's loop on each provider's real client. It knows nothing of Sooth but the URL."""

import json

import anthropic
import httpx2
import openai

from tests.adapters.shop import QUESTION, TOOLS

KEY = "sk-the-callers-own-key"
FACTS = "The lamp costs 45 euros. The desk is oak. The chair is red."
PATHS = {"openai": "/v1/chat/completions", "anthropic": "/v1/messages"}

_TOOLS = {tool.__name__: tool for tool in TOOLS}
http = httpx2.Client(timeout=60, trust_env=False)


class Agent:
    """`said` has the text of each reply, `called` the name of each tool that ran, and `history` the messages."""

    def __init__(self, url, streams):
        self.url, self.streams = url, streams
        self.history, self.said, self.called, self.replies = [], [], [], []

    def ask(self, question=QUESTION):
        self.history.append({"role": "user", "content": question})
        while calls := self.step():
            self.called += [name for _, name, _ in calls]
            self.add_results([(call_id, _run(name, arguments)) for call_id, name, arguments in calls])
        return self.said[-1]

    @property
    def received(self):
        """Every field of every reply."""
        return json.dumps([reply.model_dump(warnings=False) for reply in self.replies])


class OpenAIAgent(Agent):
    def __init__(self, url, streams):
        super().__init__(url, streams)
        self.client = openai.OpenAI(base_url=f"{url}/v1", api_key=KEY, max_retries=0)

    def create(self, **more):
        request = {"model": "m", "messages": [{"role": "system", "content": FACTS}, *self.history], **more}
        if not self.streams:
            return self.client.chat.completions.create(**request)
        with self.client.chat.completions.stream(**request) as stream:
            return stream.get_final_completion()

    def step(self):
        self.replies.append(self.create())
        message = self.replies[-1].choices[0].message
        self.history.append(message.model_dump(exclude_none=True, warnings=False))
        self.said.append(message.content or "")
        return [(call.id, call.function.name, json.loads(call.function.arguments)) for call in message.tool_calls or ()]

    def add_results(self, results):
        self.history += [{"role": "tool", "tool_call_id": call_id, "content": text} for call_id, text in results]

    @property
    def output_tokens(self):
        return self.replies[-1].usage.completion_tokens


class AnthropicAgent(Agent):
    def __init__(self, url, streams):
        super().__init__(url, streams)
        self.client = anthropic.Anthropic(base_url=url, api_key=KEY, max_retries=0)

    def create(self, **more):
        request = {"model": "m", "max_tokens": 100, "system": FACTS, "messages": self.history, **more}
        if not self.streams:
            return self.client.messages.create(**request)
        with self.client.messages.stream(**request) as stream:
            return stream.get_final_message()

    def step(self):
        self.replies.append(self.create())
        blocks = self.replies[-1].content
        self.history.append({"role": "assistant", "content": [block.model_dump(exclude_none=True) for block in blocks]})
        self.said.append("".join(block.text for block in blocks if block.type == "text"))
        return [(block.id, block.name, block.input) for block in blocks if block.type == "tool_use"]

    def add_results(self, results):
        blocks = [{"type": "tool_result", "tool_use_id": call_id, "content": text} for call_id, text in results]
        self.history.append({"role": "user", "content": blocks})

    @property
    def output_tokens(self):
        return self.replies[-1].usage.output_tokens


CLIENTS = {"openai": OpenAIAgent, "anthropic": AnthropicAgent}


def request(kind, streams=False, **more):
    """The body of a plain question."""
    messages = [{"role": "user", "content": QUESTION}]
    if kind == "openai":
        return {"model": "m", "messages": [{"role": "system", "content": FACTS}, *messages], "stream": streams, **more}
    return {"model": "m", "max_tokens": 100, "system": FACTS, "messages": messages, "stream": streams, **more}


def post(url, kind, streams=False, headers=None, **more):
    """Asks with no client library, to see each byte."""
    return http.post(url + PATHS[kind], json=request(kind, streams, **more), headers=headers)


def events_of(text):
    return [json.loads(line[6:]) for line in text.splitlines() if line.startswith("data: {")]


def words_of(text):
    """The answer in a stream of either format."""
    deltas = (event["choices"][0] if event.get("choices") else event for event in events_of(text))
    return "".join(each.get("delta", {}).get("content") or each.get("delta", {}).get("text") or "" for each in deltas)


def _run(name, arguments):
    try:
        return _TOOLS[name](**arguments)
    except RuntimeError as error:
        return f"Error: {error}"
