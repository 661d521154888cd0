"""An LLM behind any OpenAI-compatible endpoint as the judge."""

from collections.abc import Mapping
from typing import Any

from sooth_core.errors import CheckError, InputError
from sooth_core.judges.hosted.prompting import INSTRUCTIONS, material, read_reply
from sooth_core.judges.hosted.requests import Limits, Request, rule_in_parts
from sooth_core.judges.hosted.service import ServiceJudge
from sooth_core.judges.protocol import Case, Ruling, Score

_OWN_FIELDS = {"messages", "model", "stream"}


class OpenAIJudge(ServiceJudge):
    """Calls chat completions through the `openai` client.

    `base_url` and `api_key` default to OPENAI_BASE_URL and OPENAI_API_KEY. `options` are further fields of each
    request, such as `temperature`. None is sent by default, since every one of them is refused by some endpoint.
    """

    _EXTRA = _LIBRARY = "openai"
    _PREFIX = "OPENAI"
    _DEFAULT_URL = "https://api.openai.com/v1"
    _KEY_FOR_OTHER_HOSTS = "no-key-was-given"  # The client insists on one, and local servers need none.

    def __init__(
        self,
        model: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        timeout: float = 60.0,
        retries: int = 2,
        options: Mapping[str, Any] | None = None,
        threshold: float = 0.7,
        max_bytes: int = 60_000,
        max_claims: int = 20,
        max_parts: int = 8,
    ) -> None:
        if options is not None and (not isinstance(options, Mapping) or _OWN_FIELDS & options.keys()):
            raise InputError(f"options must be a dict of request fields, without {', '.join(sorted(_OWN_FIELDS))}.")
        limits = Limits(max_bytes=max_bytes, max_claims=max_claims, max_parts=max_parts)
        super().__init__(model, base_url, api_key, timeout, retries, threshold, limits)
        self._options = dict(options or {})

    def _rule(self, case: Case, key: str) -> Ruling:
        from openai import OpenAI

        def send(request: Request) -> list[Score]:
            completion = client.chat.completions.create(
                model=self.model,
                messages=[{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": material(request)}],
                extra_body=self._options,
            )
            return read_reply(_text(completion), request)

        with OpenAI(api_key=key, base_url=self._base_url, timeout=self._timeout, max_retries=self._retries) as client:
            return rule_in_parts(case, self._limits, send)


def _text(completion: Any) -> str:
    """The client does not validate a response, so any part of it may be missing."""
    try:
        choice = completion.choices[0]
        refusal, content = choice.message.refusal, choice.message.content
    except (AttributeError, LookupError, TypeError):
        raise CheckError(f"The response is not a chat completion: {getattr(completion, 'error', completion)}") from None
    if refusal or choice.finish_reason == "content_filter":
        raise CheckError(f"The model refused: {refusal or 'a content filter stopped its reply.'}")
    if choice.finish_reason == "length":
        raise CheckError("The reply was cut short. Lower max_claims, or allow more tokens in options.")
    if isinstance(content, list):  # Some endpoints give the reasoning and the text as separate parts.
        content = "".join(part.get("text", "") for part in content if part.get("type") == "text")
    if not (isinstance(content, str) and content.strip()):
        raise CheckError("The reply has no text.")
    return content
