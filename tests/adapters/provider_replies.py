"""A scripted reply in each provider's wire format, whole and as a stream of events."""

import json


def anthropic_message(number, thinking, signature, text, call):
    content = [{"type": "thinking", "thinking": thinking, "signature": signature}]
    content += [{"type": "text", "text": text}] if text else []
    content += (
        [{"type": "tool_use", "id": f"toolu_{number}", "name": call.name, "input": call.arguments}] if call else []
    )
    return {
        "id": f"msg_{number}",
        "type": "message",
        "role": "assistant",
        "model": "scripted",
        "content": content,
        "stop_reason": "tool_use" if call else "end_turn",
        "stop_sequence": None,
        "usage": {"input_tokens": 10, "output_tokens": 5},
    }


def anthropic_events(message, chunks):
    yield {"type": "message_start", "message": {**message, "content": [], "stop_reason": None}}
    for index, block in enumerate(message["content"]):
        if block["type"] == "thinking":
            empty = {"thinking": "", "signature": ""}
            deltas = [{"type": f"{key}_delta", key: block[key]} for key in empty]
        elif block["type"] == "text":
            empty, deltas = {"text": ""}, ({"type": "text_delta", "text": chunk} for chunk in chunks(block["text"]))
        else:
            empty, deltas = {"input": {}}, [{"type": "input_json_delta", "partial_json": json.dumps(block["input"])}]
        yield {"type": "content_block_start", "index": index, "content_block": block | empty}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": ending, "usage": message["usage"]}
    yield {"type": "message_stop"}


def chat_completion(number, text, call):
    message = {"role": "assistant", "content": text or None}
    if call:
        function = {"name": call.name, "arguments": _arguments(call)}
        message["tool_calls"] = [{"id": f"call_{number}", "type": "function", "function": function}]
    return {
        "id": f"chatcmpl-{number}",
        "object": "chat.completion",
        "created": 1,
        "model": "scripted",
        "choices": [{"index": 0, "message": message, "finish_reason": "tool_calls" if call else "stop"}],
        "usage": {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15},
    }


def chat_events(completion, chunks):
    [choice] = completion["choices"]

    def event(delta, finish_reason=None):
        choices = [{"index": 0, "delta": delta, "finish_reason": finish_reason}]
        usage = completion["usage"] if finish_reason else None
        return {**completion, "object": "chat.completion.chunk", "choices": choices, "usage": usage}

    yield event({"role": "assistant", "content": ""})
    yield from (event({"content": chunk}) for chunk in chunks(choice["message"]["content"] or ""))
    yield from (event({"tool_calls": [{"index": 0, **call}]}) for call in choice["message"].get("tool_calls", ()))
    yield event({}, choice["finish_reason"])


def response(number, thinking, text, call):
    summary = [{"type": "summary_text", "text": thinking}]
    output = [{"type": "reasoning", "id": f"rs_{number}", "summary": summary, "encrypted_content": f"sealed{number}"}]
    if text:
        content = [{"type": "output_text", "text": text, "annotations": [], "logprobs": []}]
        output.append(
            {"type": "message", "id": f"msg_{number}", "role": "assistant", "status": "completed", "content": content}
        )
    if call:
        ids = {"id": f"fc_{number}", "call_id": f"call_{number}"}
        output.append(
            {"type": "function_call", **ids, "name": call.name, "arguments": _arguments(call), "status": "completed"}
        )
    details = {"input_tokens_details": {"cached_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 1}}
    return {
        "id": f"resp_{number}",
        "object": "response",
        "created_at": 1,
        "model": "scripted",
        "status": "completed",
        "output": output,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15, **details},
    }


def response_events(whole, chunks):
    for number, (kind, fields) in enumerate(_response_events(whole, chunks)):
        yield {"type": f"response.{kind}", "sequence_number": number, **fields}


def _response_events(whole, chunks):
    yield "created", {"response": {**whole, "status": "in_progress", "output": [], "usage": None}}
    for index, item in enumerate(whole["output"]):
        empty = {"reasoning": {"summary": []}, "message": {"content": []}, "function_call": {"arguments": ""}}
        place = {"item_id": item["id"], "output_index": index}
        yield "output_item.added", {"output_index": index, "item": item | empty[item["type"]]}
        if item["type"] == "reasoning":
            [part], place = item["summary"], {**place, "summary_index": 0}
            yield "reasoning_summary_part.added", {**place, "part": {**part, "text": ""}}
            yield "reasoning_summary_text.delta", {**place, "delta": part["text"]}
            yield "reasoning_summary_text.done", {**place, "text": part["text"]}
            yield "reasoning_summary_part.done", {**place, "part": part}
        elif item["type"] == "message":
            [part], place = item["content"], {**place, "content_index": 0}
            yield "content_part.added", {**place, "part": {**part, "text": ""}}
            for chunk in chunks(part["text"]):
                yield "output_text.delta", {**place, "delta": chunk, "logprobs": []}
            yield "output_text.done", {**place, "text": part["text"], "logprobs": []}
            yield "content_part.done", {**place, "part": part}
        else:
            yield "function_call_arguments.delta", {**place, "delta": item["arguments"]}
            yield "function_call_arguments.done", {**place, "name": item["name"], "arguments": item["arguments"]}
        yield "output_item.done", {"output_index": index, "item": item}
    yield "completed", {"response": whole}


def _arguments(call):
    """Arguments that are text go out as they are, which is how a model writes a malformed call."""
    return call.arguments if isinstance(call.arguments, str) else json.dumps(call.arguments)
