"""The loopback provider refuses what it should, or the tests that rest on it would show nothing."""

import anthropic
import openai
import pytest

from tests.adapters.providers import Provider
from tests.adapters.shop import BAD, GOOD, LOOK_UP, QUESTION, Script

ASKED = {"role": "user", "content": QUESTION}


def test_anthropic_binds_thinking_to_the_messages_before_it_and_wants_each_call_answered():
    with Provider("anthropic", Script(GOOD, LOOK_UP)) as provider:
        client = anthropic.Anthropic(base_url=provider.base_url, api_key="none")

        def reply(*messages):
            with client.messages.stream(model="scripted", max_tokens=9, messages=list(messages)) as stream:
                content = stream.get_final_message().content
            return {"role": "assistant", "content": [block.model_dump(exclude_none=True) for block in content]}

        answer = reply(ASKED)
        call = reply(ASKED, answer, ASKED)
        with pytest.raises(anthropic.BadRequestError, match="before this thinking block"):
            reply({"role": "user", "content": "Hello."}, answer, ASKED)
        with pytest.raises(anthropic.BadRequestError, match="no tool_result"):
            reply(ASKED, answer, ASKED, call, ASKED)


def test_chat_completions_want_each_call_answered():
    with Provider("openai", Script(LOOK_UP)) as provider:
        create = openai.OpenAI(base_url=provider.base_url, api_key="none").chat.completions.create
        call = create(model="scripted", messages=[ASKED]).choices[0].message
        with pytest.raises(openai.BadRequestError, match="no tool message"):
            create(model="scripted", messages=[ASKED, call, ASKED])


def test_responses_tie_items_to_their_reasoning_and_remember_what_an_id_stands_for():
    with Provider("responses", script := Script(BAD, GOOD)) as provider:
        responses = openai.OpenAI(base_url=provider.base_url, api_key="none").responses
        with responses.stream(model="scripted", input=[ASKED]) as stream:
            first = stream.get_final_response()
        reasoning, message = (item.model_dump(exclude_none=True) for item in first.output)
        with pytest.raises(openai.BadRequestError, match="without its reasoning item"):
            responses.create(model="scripted", input=[ASKED, message, ASKED])
        with pytest.raises(openai.BadRequestError, match="required following item"):
            responses.create(model="scripted", input=[ASKED, reasoning, ASKED])
        responses.create(model="scripted", input=[ASKED], previous_response_id=first.id)
        assert BAD in script.prompts[-1]
