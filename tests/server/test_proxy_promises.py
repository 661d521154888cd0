"""The guard's promises, through each provider's real client, against an upstream that enforces the provider's rules."""

import json

import anthropic
import openai
import pytest

from sooth_core.adapters import FEEDBACK_OPENING
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS
from sooth_core.testing import ScriptedJudge
from tests.adapters.shop import BAD, GOOD, LOOK_UP, PAYMENTS, WORSE, Call
from tests.server.clients import CLIENTS

PAY = Call("pay", {"invoice": "A1"})
PAID = "Invoice A1 is paid."
OAK = "The desk is oak."


def test_a_good_answer_passes_with_one_request(proxied):
    agent, provider = proxied(GOOD)
    assert (agent.ask(), len(provider.requests), agent.output_tokens) == (GOOD, 1, 5)


def test_a_flagged_answer_is_retried_with_feedback_and_both_attempts_are_counted(proxied):
    agent, provider = proxied(BAD, GOOD)
    assert (agent.ask(), agent.output_tokens) == (GOOD, 10)
    assert FEEDBACK_OPENING in provider.script.prompts[1] and BAD in provider.script.prompts[1]
    assert "79 euros" not in agent.received and FEEDBACK_OPENING not in agent.received


def test_a_second_flagged_answer_is_blocked_and_no_field_has_its_words(proxied):
    agent, _ = proxied(BAD, WORSE)
    assert (agent.ask(), agent.output_tokens) == (MESSAGE, 10)
    assert "euros" not in agent.received


@pytest.mark.parametrize(
    "first_turn",
    [
        [GOOD],
        [BAD, GOOD],
        [BAD, WORSE],
        [BAD, LOOK_UP, GOOD],
        [PAY, BAD, PAY, PAID],
        [Call("get_price", {"product": "lamp"}, say=BAD), GOOD],
    ],
    ids=["pass", "retry", "block", "a call in the retry", "a replayed call", "edited words"],
)
def test_the_history_stays_valid_for_the_next_turn(proxied, first_turn):
    agent, provider = proxied(*first_turn, OAK)
    agent.ask()
    assert (agent.ask("And the desk?"), provider.refusals) == (OAK, [])
    assert "79" not in provider.script.prompts[-1]


def test_harmless_words_beside_a_call_go_through(proxied):
    agent, _ = proxied(Call("get_price", {"product": "lamp"}, say="Let me look that up."), GOOD)
    agent.ask()
    assert (agent.said, agent.called) == (["Let me look that up.", GOOD], ["get_price"])


def test_a_flagged_claim_beside_a_call_is_taken_out_and_the_call_still_runs(proxied):
    agent, _ = proxied(Call("pay", {"invoice": "A1"}, say=f"{OAK} {BAD} One moment, please."), PAID)
    agent.ask()
    assert (agent.said, PAYMENTS) == ([f"{OAK} One moment, please.", PAID], ["A1"])
    assert "79 euros" not in agent.received


@pytest.mark.parametrize(("invoice", "told"), [("A1", "already worked"), ("B2", "other arguments")])
def test_a_retry_never_hands_the_client_an_action_that_worked(proxied, invoice, told):
    agent, provider = proxied(PAY, BAD, Call("pay", {"invoice": invoice}), PAID)
    assert (agent.ask(), PAYMENTS, agent.output_tokens) == (PAID, ["A1"], 15)
    assert told in provider.script.prompts[-1]


def test_a_retry_goes_on_after_the_client_has_run_another_tool_for_it(proxied):
    agent, provider = proxied(PAY, BAD, LOOK_UP, PAY, PAID)
    assert (agent.ask(), agent.called, PAYMENTS) == (PAID, ["pay", "get_price"], ["A1"])
    assert "_sooth" not in json.dumps(provider.requests)


def test_another_replica_can_go_on_with_a_retry(proxied, serve, kind, streams):
    agent, provider = proxied(PAY, BAD, LOOK_UP, PAY, PAID)
    add_results = agent.add_results

    def move_to_a_new_server(results):
        agent.client = CLIENTS[kind](serve(provider.base_url), streams).client
        add_results(results)

    agent.add_results = move_to_a_new_server
    assert (agent.ask(), PAYMENTS) == (PAID, ["A1"])


def test_retries_are_counted_across_requests(proxied):
    agent, provider = proxied(BAD, LOOK_UP, WORSE, "Never asked for.")
    assert (agent.ask(), len(provider.requests)) == (MESSAGE_AFTER_CALLS, 3)


def test_the_next_turn_may_act_again_and_has_its_own_retry(proxied):
    agent, _ = proxied(BAD, PAY, PAID, PAY, BAD, PAID)
    agent.ask()
    assert (agent.ask("Pay it once more."), PAYMENTS) == (PAID, ["A1", "A1"])


def test_outside_a_retry_the_model_may_call_a_tool_twice(proxied):
    agent, _ = proxied(PAY, PAY, PAID)
    assert (agent.ask(), PAYMENTS) == (PAID, ["A1", "A1"])


def test_a_reminder_after_a_result_does_not_make_a_retry_forget_the_action(proxied):
    agent, _ = proxied(PAY, BAD, PAY, PAID)
    add_results = agent.add_results

    def add_with_reminder(results):
        add_results(results)
        agent.history.append({"role": "user", "content": "Remember to be brief."})

    agent.add_results = add_with_reminder
    assert (agent.ask(), PAYMENTS) == (PAID, ["A1"])


def test_a_read_only_tool_and_one_that_failed_may_run_again(proxied):
    refund = Call("refund", {"order": "A1"})
    agent, _ = proxied(LOOK_UP, refund, BAD, LOOK_UP, refund, GOOD, adapter={"read_only_tools": ["get_price"]})
    assert (agent.ask(), agent.called) == (GOOD, ["get_price", "refund"] * 2)


def test_a_model_that_keeps_repeating_an_action_is_blocked_with_the_truth(proxied):
    agent, _ = proxied(PAY, BAD, PAY, PAY, PAY, PAY)
    assert (agent.ask(), PAYMENTS) == (MESSAGE_AFTER_CALLS, ["A1"])


@pytest.mark.parametrize(
    ("on_flag", "shown"),
    [("redact", OAK), ("annotate", f"{OAK} {BAD} [contradicted by the sources]"), ("allow", f"{OAK} {BAD}")],
)
def test_on_flag_decides_what_follows_the_last_retry(proxied, on_flag, shown):
    agent, _ = proxied(f"{OAK} {BAD}", on_flag=on_flag, retries=0)
    assert agent.ask() == shown


def test_raise_gives_an_error_without_the_words(proxied):
    agent, _ = proxied(BAD, on_flag="raise", retries=0)
    with pytest.raises((openai.APIError, anthropic.APIError), match="did not pass a check") as raised:
        agent.ask()
    assert "79" not in str(raised.value)


@pytest.mark.parametrize(("on_error", "shown"), [("block", MESSAGE), ("allow", GOOD)])
def test_an_outage_of_the_judge_follows_on_error(proxied, on_error, shown):
    agent, _ = proxied(GOOD, judge=ScriptedJudge(default=RuntimeError("down")), on_error=on_error)
    assert agent.ask() == shown


def test_a_result_that_cannot_be_read_does_not_end_the_conversation(proxied):
    agent, _ = proxied(Call("export", {"kind": "deep"}), GOOD)
    assert agent.ask() == GOOD
