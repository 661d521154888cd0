"""What no adapter lets happen: unchecked text that reaches the person, and harm done by the guard itself."""

import json

import pytest

from sooth_core import InputError, verify
from sooth_core.guard.feedback import OPENING
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS
from tests.adapters.contract import DRIVERS, actions, build, cases, drivers
from tests.adapters.providers import Provider
from tests.adapters.shop import BAD, GOOD, LOOK_UP, PAYMENTS, PERSONA, QUESTION, WORSE, Call, Script, get_price, pay

FILLER = "Let me look that up."
VOUCHER = "I have added a voucher of 79 euros."
THANKS = "Thank you for asking!"
PAY = Call("pay", {"invoice": "A7"})
PLEASE_PAY = "Please pay invoice A7."
PAID, OVERPAID = "The amount was 45 euros.", "The amount was 79 euros."

intercepting = drivers(where=lambda driver: driver.intercepts)


def streamed(chat, script, question=QUESTION):
    pieces = []
    for piece in chat.stream(question):
        script.log.append(("out", piece))
        pieces.append(piece)
        if piece:
            script.shown.set()
    return "".join(pieces)


# Words beside a tool call are checked.


@drivers()
def test_a_flagged_claim_beside_a_call_is_taken_out_and_the_call_still_runs(driver, make_guard):
    script = Script(Call("pay", PAY.arguments, say=f"{FILLER} {VOUCHER}"), PAID)
    chat = build(driver, script, make_guard()).chat()
    assert chat.ask(PLEASE_PAY) == PAID
    assert PAYMENTS == ["A7"]
    assert "voucher" not in chat.history() + chat.kept()


@drivers("turns")
def test_words_beside_a_call_that_claim_nothing_go_through(driver, make_guard):
    guard = make_guard()
    chat = build(driver, Script(Call("get_price", LOOK_UP.arguments, say=FILLER), GOOD), guard).chat()
    with guard.collect() as reports:
        assert chat.ask(QUESTION) == GOOD
    assert FILLER in chat.history()
    assert actions(reports) == ["pass"]


# Streams are checked.


@drivers("stream")
def test_a_sentence_is_released_before_the_model_has_finished(driver, make_guard):
    answer = f"{GOOD} {THANKS} Is there anything else that I can do for you?"
    script = Script(LOOK_UP, answer)
    script.waits_at = " anything"
    chat = build(driver, script, make_guard()).chat()
    assert streamed(chat, script) == answer
    first_out = next(at for at, (way, text) in enumerate(script.log) if way == "out" and text)
    assert "anything" not in "".join(text for _, text in script.log[: first_out + 1])
    assert answer in chat.history()


@drivers("stream")
def test_a_stream_shows_no_draft_and_no_feedback(driver, make_guard):
    script = Script(LOOK_UP, f"{THANKS} {BAD} Anything else?", f"{THANKS} {GOOD} Anything else?")
    chat = build(driver, script, make_guard()).chat()
    shown = streamed(chat, script)
    # Some frameworks cannot retry a stream.
    assert shown in (f"{THANKS} {GOOD} Anything else?", f"{THANKS}\n\n{MESSAGE_AFTER_CALLS}")
    assert not [text for text in (BAD, OPENING) if text in chat.history()]


@drivers("stream")
def test_a_blocked_stream_ends_with_the_message_and_has_the_verdicts_of_the_whole_answer(driver, make_guard):
    answer, guard = f"{GOOD} {THANKS} The lamp weighs 79 kilograms.", make_guard(retries=0)
    script = Script(LOOK_UP, answer)
    with guard.collect() as reports:
        shown = streamed(build(driver, script, guard).chat(), script)
        build(driver, Script(LOOK_UP, answer), guard).chat().ask(QUESTION)
    assert shown == f"{GOOD} {THANKS}\n\n{MESSAGE_AFTER_CALLS}"
    in_pieces, whole = ([(verdict.text, verdict.flagged) for verdict in report.verdicts] for report in reports)
    assert in_pieces == whole


@drivers("stream")
def test_a_stream_leaves_out_a_flagged_claim_beside_a_call(driver, make_guard):
    script = Script(Call("pay", PAY.arguments, say=f"{FILLER} {VOUCHER} One moment, please."), PAID)
    shown = streamed(build(driver, script, make_guard()).chat(), script, PLEASE_PAY)
    assert shown.endswith(PAID)
    assert "voucher" not in shown
    assert PAYMENTS == ["A7"]


# A retry never repeats an action.


@intercepting
@pytest.mark.parametrize("invoice", ["A7", "B8"], ids=["equal", "changed"])
def test_in_a_retry_a_call_of_a_tool_that_worked_gets_the_earlier_result(driver, make_guard, invoice):
    script = Script(PAY, OVERPAID, Call("pay", {"invoice": invoice}), PAID)
    assert build(driver, script, make_guard()).chat().ask(PLEASE_PAY) == PAID
    assert PAYMENTS == ["A7"]
    assert "Invoice A7 is paid." in script.prompts[-1].rpartition("not run again")[2]


@intercepting
def test_a_read_only_tool_and_a_new_tool_still_run_in_a_retry(driver, make_guard):
    script = Script(LOOK_UP, BAD, Call("get_price", {"product": "kit 1"}), PAY, "The kit 1 costs 301 euros.")
    chat = build(driver, script, make_guard(), read_only_tools=["get_price"]).chat()
    assert chat.ask(QUESTION) == "The kit 1 costs 301 euros."
    assert PAYMENTS == ["A7"]


@drivers()
def test_outside_a_retry_every_call_runs(driver, make_guard):
    chat = build(driver, Script(PAY, Call("pay", {"invoice": "B8"}), PAID, PAY, PAID), make_guard()).chat()
    assert [chat.ask("Please pay invoices A7 and B8."), chat.ask(PLEASE_PAY)] == [PAID, PAID]
    assert PAYMENTS == ["A7", "B8", "A7"]


@drivers(where=lambda driver: not driver.intercepts)
def test_where_no_call_can_be_intercepted_an_action_ends_the_retries(driver, make_guard):
    assert driver(Script(PAY, OVERPAID, PAY, PAID), make_guard()).chat().ask(PLEASE_PAY) == MESSAGE_AFTER_CALLS
    assert PAYMENTS == ["A7"]


# A block tells the truth, and feedback is no surer than the verdict.


@drivers()
def test_a_block_says_that_steps_were_taken_only_in_a_turn_with_calls(driver, make_guard):
    guard = make_guard(retries=0)
    chat = build(driver, Script(PAY, OVERPAID, OVERPAID), guard).chat()
    with guard.collect() as reports:
        assert [chat.ask(PLEASE_PAY), chat.ask("How much was it?")] == [MESSAGE_AFTER_CALLS, MESSAGE]
    assert [report.calls for report in reports] == [("pay",), ()]


@drivers()
def test_feedback_does_not_call_a_doubt_a_contradiction(driver, make_guard):
    script, guard = Script(LOOK_UP, "The lamp weighs 79 kilograms.", GOOD), make_guard()
    with guard.collect() as reports:
        assert build(driver, script, guard).chat().ask(QUESTION) == GOOD
    feedback = script.prompts[-1].partition(OPENING)[2]
    assert ("Contradicted" in feedback) == (reports[0].outcome == "fail")
    assert "79 kilograms" in feedback


# Rejected words stay inside.


@drivers()
@pytest.mark.parametrize("last", [GOOD, WORSE], ids=["retry", "block"])
def test_nothing_that_a_run_returns_or_remembers_holds_a_rejected_word(driver, make_guard, last):
    chat = build(driver, Script(LOOK_UP, BAD, last), make_guard()).chat()
    assert chat.ask(QUESTION) == (GOOD if last == GOOD else MESSAGE_AFTER_CALLS)
    assert not [text for text in ("79 euros", "98 euros", OPENING) if text in chat.kept()]


# History stays valid for the provider.

STORIES = {
    "retry": ([LOOK_UP, BAD, GOOD], GOOD),
    "block": ([LOOK_UP, BAD, WORSE], MESSAGE_AFTER_CALLS),
    "call in a retry": ([BAD, LOOK_UP, GOOD], GOOD),
    "repeated call": ([LOOK_UP, BAD, LOOK_UP, GOOD], GOOD),
    "words beside a call": ([Call("get_price", LOOK_UP.arguments, say=f"{FILLER} {BAD}"), GOOD], GOOD),
}


@cases("driver kind story", [(d, kind, story) for d in DRIVERS for kind in d.providers for story in STORIES])
def test_the_provider_accepts_the_next_turn_and_reads_no_draft_in_it(driver, kind, story, make_guard):
    replies, answer = STORIES[story]
    with Provider(kind, script := Script(*replies, THANKS)) as provider:
        chat = build(driver, script, make_guard(), provider=provider).chat()
        assert [chat.ask(QUESTION), chat.ask("Goodbye.")] == [answer, THANKS]
    assert provider.refusals == []
    if story != "words beside a call":  # The reasoning behind a call has to stay with it.
        assert not [text for text in (BAD, WORSE, OPENING) if text in script.prompts[-1]]


# Never unguarded in silence.


@cases("driver setup", [(driver, setup) for driver in DRIVERS for setup in driver.risky_setups])
def test_a_set_up_that_could_bypass_the_guard_is_guarded_or_refused(driver, setup, make_guard):
    guard = make_guard(retries=0)
    try:
        with guard.collect() as reports:
            answer = setup(Script(LOOK_UP, BAD, BAD, BAD), guard)
    except InputError:
        return
    assert "79" not in str(answer)
    assert "block" in actions(reports)


# A tool cannot kill the agent.


@drivers()
@pytest.mark.parametrize("kind", ["long", "deep"])
def test_a_result_that_cannot_be_read_supports_nothing_and_the_thread_goes_on(driver, make_guard, kind, monkeypatch):
    monkeypatch.setenv("SOOTH_MAX_SOURCE_BYTES", "20000")
    guard = make_guard(retries=0)
    chat = build(driver, Script(Call("export", {"kind": kind}), LOOK_UP, GOOD, LOOK_UP, GOOD), guard).chat()
    with guard.collect() as reports:
        assert [chat.ask(QUESTION), chat.ask(QUESTION)] == [GOOD, GOOD]
    assert "export" in " ".join(reports[0].skipped)


# An adapter finds what `verify(answer, messages)` finds.


@drivers()
def test_the_verdicts_are_those_of_verify_on_the_same_messages(driver, make_guard):
    answer, system = (
        f"{GOOD} {PAID} Delivery takes 3 days. The lamp weighs 79 kilograms.",
        f"{PERSONA} Delivery takes 3 days.",
    )
    messages = [{"role": "system", "content": system}, {"role": "user", "content": QUESTION}]
    for call, tool in ((LOOK_UP, get_price), (PAY, pay)):
        function = {"name": call.name, "arguments": json.dumps(call.arguments)}
        messages.append({"role": "assistant", "tool_calls": [{"id": call.name, "function": function}]})
        messages.append({"role": "tool", "tool_call_id": call.name, "content": tool(**call.arguments)})
    guard = make_guard(retries=0)
    with guard.collect() as reports:
        build(driver, Script(LOOK_UP, PAY, answer), guard, system=system).chat().ask(QUESTION)
        guard.run(lambda feedback: answer, messages)
    adapted, direct = ([(each.text, each.flagged, each.form) for each in report.verdicts] for report in reports)
    assert adapted == direct == [(each.text, each.flagged, each.form) for each in verify(answer, messages).verdicts]
