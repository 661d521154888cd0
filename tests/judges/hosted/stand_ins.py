"""Stand-ins for the models: they read a request as a service would, and rule by a few fixed facts."""

import json

KEY = "sk-test-0123456789abcdefghij"
AZURE = "/openai/deployments/judge"
POOL = "The lido opens in May.\nAdult tickets cost £6. Lockers are free.\nDogs are not allowed inside."
# Words of a claim -> the verdict, and the words of the passage that decide it.
FACTS = {
    "Hello": ("no_fact", ""),
    "ocker": ("supports", "Lockers are free"),
    "Dogs are welcome": ("contradicts", "Dogs are not allowed"),
    "ticket": ("supports", "Adult tickets cost"),
    "Swimming starts": ("supports", "The lido opens"),
}


def opinion(claim, data):
    verdict, words = next((fact for key, fact in FACTS.items() if key in claim["text"]), ("not_found", ""))
    passage = next((passage for passage in data["passages"] if words and words in passage["text"]), None)
    return ("not_found" if words and not passage else verdict), passage


def data_of(prompt):
    return json.loads(prompt.splitlines()[-1])


def entries(data):
    found = []
    for claim in data["claims"]:
        verdict, passage = opinion(claim, data)
        cited = {"passage": passage["id"], "quote": passage["text"]} if passage else {"passage": "", "quote": ""}
        found.append({"id": claim["id"], "verdict": verdict, "confidence": 0.9, **cited})
    return found


def llm(prompt):
    return json.dumps({"claims": entries(data_of(prompt))})


def completion(content, finish_reason="stop", **message):
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": content} | message,
    }
    return {"id": "1", "object": "chat.completion", "created": 0, "model": "m", "choices": [choice]}


def chat_reply(body):
    return completion(llm(body["messages"][-1]["content"]))


def jev_reply(body):
    answers = {}
    for name, question in body["questions"].items():
        id, asked = name.split("_")
        (claim,) = [claim for claim in body["state"]["claims"] if claim["id"] == id]
        verdict, passage = opinion(claim, body["state"])
        if question["type"] == "noul":
            answers[name] = {"type": "noul", "noul": 0.1 if verdict == "no_fact" else 0.9}
            continue
        labels = list(question["criteria"])
        wanted = verdict if asked == "verdict" else passage and passage["id"]
        choice = wanted if wanted in labels else labels[-1]
        shares = {label: 0.9 if label == choice else 0.1 / (len(labels) - 1) for label in labels}
        answers[name] = {"type": "choice", "choice": choice, "confidence": 0.9, "probabilities": shares}
    return {"model": body["model"], "usage": {"input_tokens": 1, "output_tokens": 1}, "answers": answers}
