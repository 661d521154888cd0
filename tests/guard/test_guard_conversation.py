from datetime import date

import pytest

from sooth_core import InputError
from sooth_core.guard.conversation import Conversation, SourceFinder
from sooth_core.guard.feedback import OPENING


def texts(conversation, **options):
    return [source.text for source in SourceFinder(**options).sources(conversation, None)[:-1]]


def has_sources(conversation):
    return any(source.role == "gathered" for source in SourceFinder().sources(conversation, None))


def test_the_date_is_always_there_and_never_counts():
    [today] = SourceFinder().sources(Conversation(), None)
    assert today.role == "background"
    assert today.text.startswith("Today is ")
    assert str(date.today().year) in today.text


def test_the_later_result_of_the_same_call_wins():
    conversation = Conversation()
    conversation.add_tool_result("stock", {"item": "lamp", "shop": 1}, {"left": 4})
    conversation.add_tool_result("stock", {"item": "desk"}, "none")
    conversation.add_tool_result("stock", '{"shop": 1,\n "item": "lamp"}', {"left": 3})
    assert texts(conversation) == [
        'stock({"item": "desk"}) returned:\nnone',
        'stock({"item": "lamp", "shop": 1}) returned:\n{"left": 3}',
    ]


def test_a_success_replaces_a_failure_and_a_failure_leaves_a_success():
    conversation = Conversation()
    conversation.add_tool_result("refund", {}, "offline", failed=True)
    conversation.add_tool_result("refund", {}, "done")
    conversation.add_tool_result("refund", {}, "already refunded", failed=True)
    assert texts(conversation) == ["refund({}) returned:\ndone", "refund({}) failed:\nalready refunded"]


def test_results_whose_arguments_are_unknown_are_all_kept():
    conversation = Conversation()
    conversation.add_tool_result("search", None, "one")
    conversation.add_tool_result("search", None, "two")
    assert len(texts(conversation)) == 2


def test_feedback_is_neither_a_source_nor_the_question():
    conversation = Conversation()
    conversation.add_user(f"Where is it?\n\n{OPENING} York")
    conversation.add_user(f"{OPENING} York")
    assert (texts(conversation), conversation.question) == (["Where is it?"], "Where is it?")


def test_given_sources_keep_their_numbers_only_while_nothing_else_is_found():
    conversation, finder = Conversation(), SourceFinder(sources=["A text."])
    assert finder.sources(conversation, None)[0].role == "listed"
    conversation.add_documents(["Another."])
    assert [source.role for source in finder.sources(conversation, None)] == ["gathered", "gathered", "background"]


@pytest.mark.parametrize(
    ("prompt", "counts"),
    [
        ("You are a helpful AI assistant. Solve tasks using your tools. Reply with TERMINATE when done.", False),
        ("Be brief", False),
        ("You are an assistant for Acme in Leeds.", True),
        ("Answer that delivery takes 3 days.", True),
        ("You are a clerk. Delivery is free.", True),
    ],
)
def test_a_system_prompt_counts_as_sources_unless_it_only_instructs(prompt, counts):
    conversation = Conversation()
    conversation.add_system(prompt)
    assert has_sources(conversation) is counts


@pytest.mark.parametrize(
    ("message", "counts"),
    [
        ("Refunds take 90 days, right?", False),
        ("Tell me about the 2018 final.", False),
        ("Hello there.", False),
        ("My order 4471 came on Monday. Is that late?", True),
        ("Write a reply from these facts: delivery takes 3 days.", True),
        ("Summarise this.\n\n" + "The harbour was rebuilt after the storm by the town. " * 5, True),
    ],
)
def test_a_user_who_states_facts_or_pastes_a_text_has_given_sources(message, counts):
    conversation = Conversation()
    conversation.add_user(message)
    assert has_sources(conversation) is counts


def test_finding_nothing_and_giving_nothing_is_refused():
    with pytest.raises(InputError, match="sources="):
        SourceFinder(find_sources=False)
