"""Messages in OpenAI's chat format, and a short view of what was read from them."""

import json

from sooth_core.reading.inputs import collect_sources


def said(role, content):
    return {"role": role, "content": content}


def called(name, arguments, result, call_id="call_1"):
    """The model's call and the tool's result."""
    call = {"id": call_id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    content = json.dumps(result) if isinstance(result, dict) else result
    return [
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": call_id, "content": content},
    ]


def events(messages):
    """The sources that `verify` reads, without today's date."""
    return [source for source in collect_sources(messages).sources if source.name != "today's date"]


def text_of(messages):
    return "\n".join(source.text for source in events(messages))


def calls_of(messages):
    return [source.call for source in events(messages) if source.call]
