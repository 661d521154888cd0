"""An LLM behind any OpenAI-compatible endpoint as the judge."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from sooth_core.errors import CheckError, InputError
from sooth_core.judges.hosted.prompting import ask_model
from sooth_core.judges.hosted.requests import Limits, TooLong, rule_in_parts
from sooth_core.judges.hosted.service import ServiceJudge
from sooth_core.judges.protocol import Case, Ruling

_OWN_FIELDS = {"messages", "model", "stream"}
_MIN_CONTEXT = 1_000  # Tokens. A smaller count is not a model's context, but a server that does not count.
_CONTEXT_STEP = 1_024  # Contexts come in multiples of this, and a cut prompt ends within a few tokens of one.
_FEW_TOKENS = 8
_MAX_CHARACTERS_PER_TOKEN = 5.0  # Prose has about 4, and JSON fewer.
_PADDING = "\nKeep to the form that is given above, and write nothing else."
_BYTES_PER_TOKEN = 2.5  # Few enough to leave room for the reply.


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

        def create(instructions: str, material: str) -> Any:
            return client.chat.completions.create(
                model=self.model,
                messages=[{"role": "system", "content": instructions}, {"role": "user", "content": material}],
                extra_body=self._options,
            )

        def complete(instructions: str, material: str) -> str:
            completion = create(instructions, material)
            tokens, characters = _prompt_tokens(completion), len(instructions) + len(material)
            is_suspect = self._base_url != self._DEFAULT_URL and _may_be_cut(tokens, characters)
            # A server that read the whole prompt counts more for a longer one.
            if is_suspect and _prompt_tokens(create(instructions + _PADDING, material)) <= tokens:
                raise TooLong(
                    f"The server read only {tokens:,} tokens of a prompt of {characters:,} characters. "
                    "Give the model a larger context, or lower max_bytes.",
                    int(tokens * _BYTES_PER_TOKEN),
                )
            return _text(completion)

        address = _address(self._base_url, key)
        with OpenAI(api_key=key, timeout=self._timeout, max_retries=self._retries, **address) as client:
            return rule_in_parts(case, self._limits, lambda request: ask_model(complete, request))


def _address(base_url: str, key: str) -> dict[str, Any]:
    """The client's options for an address. Azure shows a deployment's with its route and a query."""
    url = urlsplit(base_url)
    path = url.path.rstrip("/").removesuffix("/chat/completions")
    is_azure_key = "/openai/deployments/" in path and not key.startswith("eyJ")  # Entra's tokens are bearer tokens.
    return {
        "base_url": url._replace(path=path, query="", fragment="").geturl(),
        "default_query": dict(parse_qsl(url.query)),
        "default_headers": {"api-key": key} if is_azure_key else {},
    }


def _prompt_tokens(completion: Any) -> int:
    tokens = getattr(getattr(completion, "usage", None), "prompt_tokens", None)
    return tokens if isinstance(tokens, int) else 0


def _may_be_cut(tokens: int, characters: int) -> bool:
    """Some servers, Ollama among them, cut a prompt to the model's context without an error. Only the count tells."""
    fills_context = (tokens + _FEW_TOKENS) % _CONTEXT_STEP <= 2 * _FEW_TOKENS
    return tokens >= _MIN_CONTEXT and (fills_context or characters > _MAX_CHARACTERS_PER_TOKEN * tokens)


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
