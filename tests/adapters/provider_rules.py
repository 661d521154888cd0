"""The rules that providers hold a history to, as their SDKs document them. Each check raises `Refusal`."""

import hashlib
import json


class Refusal(Exception):
    """A provider would answer this request with a 400."""


def require(holds, message):
    if not holds:
        raise Refusal(message)


def blocks_of(message):
    content = message.get("content") or []
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def text_of(content):
    if content is None or isinstance(content, str):
        return content or ""
    return "\n".join(block.get("text") or text_of(block.get("content")) for block in content)


def signature(messages, thinking):
    """Binds a thinking block to the messages before it. Earlier thinking blocks may be left out."""
    said = [
        (message["role"], text_of([block]), block.get("id"), block.get("tool_use_id"))
        for message in messages
        for block in blocks_of(message)
        if block["type"] != "thinking"
    ]
    return hashlib.sha256(json.dumps([said, thinking]).encode()).hexdigest()


def check_anthropic(messages):
    waiting = set()
    for index, message in enumerate(messages):
        blocks = blocks_of(message)
        require(blocks, f"messages.{index}: all messages must have non-empty content")
        for block in blocks:
            if block["type"] == "text":
                require(block["text"].strip(), f"messages.{index}: text blocks must not be empty")
                require(
                    message["role"] == "assistant" or not waiting, f"messages.{index}: {waiting} have no tool_result"
                )
            elif block["type"] == "thinking":
                bound = block.get("signature") == signature(messages[:index], block["thinking"])
                require(bound, f"messages.{index}: the messages before this thinking block have changed")
            elif block["type"] == "tool_result":
                require(block["tool_use_id"] in waiting, f"messages.{index}: a tool_result has no tool_use")
                waiting.remove(block["tool_use_id"])
        if message["role"] == "assistant":
            require(not waiting, f"messages.{index}: {waiting} have no tool_result")
            require(blocks[-1]["type"] != "thinking", f"messages.{index}: the final block cannot be thinking")
            waiting = {block["id"] for block in blocks if block["type"] == "tool_use"}
    require(not waiting, f"{waiting} have no tool_result")
    require(messages[-1]["role"] == "user", "The conversation must end with a user message")


def check_chat(messages):
    waiting = set()
    for index, message in enumerate(messages):
        if message["role"] == "tool":
            require(message["tool_call_id"] in waiting, f"messages[{index}] answers no call")
            waiting.remove(message["tool_call_id"])
            continue
        require(not waiting, f"The calls {waiting} have no tool message")
        waiting = {call["id"] for call in message.get("tool_calls") or ()}
        require(waiting or message.get("content") is not None, f"messages[{index}].content is null")
    require(not waiting, f"The calls {waiting} have no tool message")


def check_responses(items, stored):
    """`stored` maps the id of each item that the provider made to that item and the output that held it."""
    ids = [item.get("id") for item in items]
    for index, item in enumerate(items):
        if item.get("id") not in stored:
            require(not str(item.get("id")).startswith("rs_"), f"Item {item.get('id')} was not found")
            continue
        made, output = stored[item["id"]]
        require(ids.count(made["id"]) == 1, f"Duplicate item {made['id']}")
        if made["type"] == "reasoning":
            follows = ids[index + 1 : index + 2] == [output[1]["id"]]
            require(follows, f"Item {made['id']} of type reasoning was provided without its required following item")
        else:
            require(output[0]["id"] in ids[:index], f"Item {made['id']} was provided without its reasoning item")
    calls = {item["call_id"] for item in items if item.get("type") == "function_call"}
    answered = {item["call_id"] for item in items if item.get("type") == "function_call_output"}
    require(calls <= answered, f"No tool output found for function call {calls - answered}")
    require(answered <= calls, f"No tool call found for function call output {answered - calls}")
