import random
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from benchmarks.measures import auroc
from sooth_core.judges.local.encoding import Encoder
from sooth_core.judges.local.features import Feature
from sooth_core.judges.local.store.catalogue import ENGLISH, base_files
from sooth_core.reading.claims import read_answer
from training.examples import targets
from training.generated.events import events
from training.generated.figures import figures
from training.generated.records import tables
from training.generated.rules import rules
from training.generated.worlds import World, all_worlds, world_replies
from training.lessons import lessons, twins
from training.replies import Edit, Reply, call_messages, drill_replies, written_replies
from training.scenario_check import faults
from training.scenario_examples import example_of
from training.scenario_files import Scenario, all_scenarios
from training.swaps import swaps
from training.twins import without_success
from training.world_check import faults as world_faults

GATE = Scenario(
    "gate", "short", "", ("The old gate in the north wall is blue.",), "<<Hi!>> The gate is {{blue||C:red}}."
)


def test_the_scenarios_are_well_formed_and_distinct():
    assert faults(all_scenarios()) == []


def test_a_near_duplicate_and_a_broken_slot_are_found():
    twin = Scenario("twin", "short", "", GATE.sources, "The gate is {{blue||C:red.")
    assert {"twin: nearly the same as gate", "twin: a slot is nested or not closed"} <= set(faults([GATE, twin]))


def test_every_edit_of_the_written_conversations_lands_on_its_words():
    replies = [*written_replies(), *drill_replies()]
    assert len({reply.domain for reply in replies}) >= 50
    for reply in replies:
        assert not any(mark in reply.text for mark in ("{{", "||C:", "<<")), reply.id
        for edit in reply.edits:
            example = reply.example([edit])
            assert [example.answer[fault.start : fault.end] for fault in example.faults] == [edit.words], reply.id


def test_a_twin_without_its_call_keeps_the_words_and_loses_the_result():
    rng = random.Random(0)
    for reply in rng.sample([reply for reply in written_replies() if len(reply.actions) == 1], 30):
        twin = without_success(reply, read_answer(reply.text)[1], rng)
        assert twin.bad
        assert twin.answer == reply.text
        assert reply.messages[reply.actions[0].result] not in twin.sources


def test_labels_reach_the_right_claims_and_tokens():
    variant = GATE.render({0: "C:red"})
    (target,) = targets(example_of(GATE, variant), Encoder(base_files(ENGLISH).tokenizer))
    assert target.claims.tolist() == [[True, False, False], [False, True, False]]
    assert target.extras[:, 0].tolist() == [0, 1]
    wrong = [place for place, allowed in zip(target.encoded.places, target.tokens, strict=True) if not allowed[0]]
    assert [variant.answer[start:end] for start, end in wrong] == ["red"]


def test_a_bad_claim_is_paired_with_its_good_twin_and_no_other():
    encoder = Encoder(base_files(ENGLISH).tokenizer)
    good, bad = (list(targets(example_of(GATE, GATE.render(chosen)), encoder)) for chosen in ({}, {0: "C:red"}))
    (lesson,) = lessons(bad, good)
    assert list(twins(lesson)) == [((0, 1), (1, 1))]
    assert [len(lesson) for lesson in lessons(good, good)] == [1]


@pytest.mark.parametrize("generate", [tables, figures, rules])
def test_generated_answers_do_not_give_their_label_away(generate):
    """Words that go with bad answers in one half say nothing about the other half."""
    examples = list(islice(generate(random.Random(0)), 2000))
    vocabulary = sorted({word for example in examples for word in example.answer.split()})
    has = np.array([[word in own for word in vocabulary] for own in (set(one.answer.split()) for one in examples)])
    bad = np.array([example.bad for example in examples])
    leaning = has[:1000][bad[:1000]].mean(0) - has[:1000][~bad[:1000]].mean(0)
    assert abs(auroc(bad[1000:], has[1000:] @ leaning) - 0.5) < 0.08


def test_the_wording_of_a_generated_event_says_little_of_its_label():
    sentences, bad = [], []
    for example in islice(events(random.Random(0)), 1500):
        for claim in read_answer(example.answer)[1]:
            if not any(start <= claim.start < end for start, end in example.no_fact):
                sentences.append(set(claim.text.split()))
                bad.append(any(fault.start <= claim.start < fault.end for fault in example.faults))
    vocabulary = sorted(set().union(*sentences))
    has, bad, half = np.array([[word in own for word in vocabulary] for own in sentences]), np.array(bad), len(bad) // 2
    leaning = has[:half][bad[:half]].mean(0) - has[:half][~bad[:half]].mean(0)
    assert abs(auroc(bad[half:], has[half:] @ leaning) - 0.5) < 0.1


def test_every_world_renders_and_has_wrong_options():
    worlds = all_worlds()
    assert len({world.id for world in worlds}) == len(worlds) > 300
    assert [(world.id, fault) for world in worlds for fault in world_faults(world, draws=3)] == []


def test_a_worlds_labels_follow_its_values():
    says = ["It is {{ either(is_open, 'open', 'shut') }}.", "It costs $[[{{ fee }}|{{ fee }}|{{ fee + 1 }}]]."]
    world = World("gate", "is_open = chance()\nfee = number(1, 8)", says, documents=["{{ is_open }} {{ fee }}"])
    states = set()
    for reply in islice(world_replies([world], random.Random(0)), 20):
        is_open, fee = reply.documents[0].split()
        right, wrong = ("open", "shut") if is_open == "True" else ("shut", "open")
        assert reply.text == f"It is {right}. It costs ${fee}."
        assert [edit.words for edit in reply.edits] == [wrong, str(int(fee) + 1)]
        states.add(right)
    assert states == {"open", "shut"}


def test_a_broken_world_is_found():
    assert "UndefinedError" in next(world_faults(World("gate", "", ["[[{{ fee }}|2]]"])))
    assert next(world_faults(World("gate", "", ["[[1|2]"]))) == "the reply has '[[1|2]'"


def hire(answer):
    record = '{"ref": "R-771", "created": "2031-05-09", "starts": "2031-05-20", "fee": 12, "total": 140}'
    messages = [{"role": "user", "content": "Hello."}, *call_messages("a", "get_hire", "{}", record)]
    return Reply("hire", "hire", "hire", answer, messages, edits=[Edit(0, 0, "", "supports", "ok")])


@pytest.mark.parametrize(
    ("answer", "twins"),
    [
        ("Hire R-771 starts on May 20.", ["Hire R-771 starts on May 9."]),
        ("The fee on R-771 is $12.00.", ["The fee on R-771 is $140.00."]),
        ("The fee on R-771 is under $12.", []),
    ],
)
def test_a_swap_takes_a_like_value_of_the_conversation_unless_that_could_be_true(answer, twins):
    reply = hire(answer)
    assert [reply.example([edit]).answer for edit in swaps(reply, random.Random(0))] == twins


def test_an_unaided_example_hides_a_wrong_binding_but_not_an_absent_value():
    encoder = Encoder(base_files(ENGLISH).tokenizer)

    def is_marked(day, unaided):
        (target,) = targets(replace(hire(f"Hire R-771:\n- Starts: May {day}").example(), unaided=unaided), encoder)
        return target.encoded.features[:, [Feature.FAULTED, Feature.DOUBTED]].any()

    assert is_marked(9, unaided=False)
    assert not is_marked(9, unaided=True)
    assert is_marked(27, unaided=True)
