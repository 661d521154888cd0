"""Tells from a tool's result that its call failed.

Only the result's opening and its top level count, because a log, a page or a record may speak of errors that are not
the call's own.
"""

import ast
import re
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from sooth_core.conversation.values import parsed

_MAX_LINES = 3  # A longer text that opens with a mere status or "Failed" is a log or a document.
_MAX_REPR = 5_000  # Characters. An error's repr is short, and reading a long one is slow.
_STATUSES = "|".join(f"{status.value}\\W{{1,3}}{re.escape(status.phrase)}" for status in HTTPStatus if status >= 400)

_ANNOUNCED = re.compile(
    r"""\W{0,3}(?:
        (?:(?:an?|tool|api|mcp|http|sql|server|client|internal|unexpected|unknown|fatal|validation|execution|database
            |network|connection|runtime|syntax|input|request|tool_use)[ _]){0,2}
        (?:error|exception)
        (?:\s*[:!>\]]|\.?\s*$|\ -\ |\ code:|\ \(?-?\d+\)?:|\ (?:has\ )?occurred|\ (?:while|when|during|in\ tool)\b
            |\ (?!handling|logging|reporting|tracking|monitoring)[a-z]+ing\b)
      | (?-i:[\w.]*[a-zA-Z](?:Error|Exception|Timeout|Denied|NotFound))(?:[:(]|\s*$)
      | traceback\ \(most\ recent\ call\ last\)
      | (?:execution\ failed|fatal:|exit\ ?code:?\ [1-9])
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_TERSE = re.compile(
    rf"""\W{{0,3}}(?:
        (?:failed|failure)(?:\s*[:.!,(-]|\s*$|\ (?:to|with|because|after)\b)
      | (?:sorry,\ )?(?:(?:i|we)\ )?(?:unable\ to|could\ not|couldn't|cannot|can't)\ \w
      | (?:the\ )?(?:\w+\ )?(?:request|call|operation|command|tool|connection|query|action|authentication|validation)
        \ (?:has\ |was\ )?(?:failed|timed\ out|refused)\b
      | (?:timed\ out\b|time-?out(?:\s*$|[.!]|:\ \D|\ (?:after|while|error|exceeded)\b)|deadline\ exceeded)
      | (?:permission|access)\ denied|(?:unauthori[sz]ed|forbidden|not\ authori[sz]ed)(?:[:.!]|\s*$)
      | rate\ limit\ (?:exceeded|reached)|too\ many\ requests|service\ (?:temporarily\ )?unavailable|bad\ gateway
      | (?:http(?:/[\d.]+)?(?:\ error|\ status)?|status(?:[ _]code)?|response)\W{{1,3}}[45]\d\d\b
      | [45]\d\d\ (?:client|server)\ error
      | (?-x:{_STATUSES})
    )""",
    re.IGNORECASE | re.VERBOSE,
)

_SUCCESS_KEYS = {"ok", "success", "succeeded", "successful", "issuccess"}
_ERROR_KEYS = {"error", "errors", "err", "exception", "errormessage", "errorcode", "errortype", "traceback"}
_STATUS_KEYS = {"status", "statuscode", "httpstatus", "httpstatuscode", "httpcode", "code", "result", "outcome", "type"}
_EXIT_KEYS = {"exitcode", "returncode"}
# What stands beside a status or an error when it is the call's own. Other fields make it a record's: a failed payment.
_ENVELOPE_KEYS = {
    *_SUCCESS_KEYS, *_ERROR_KEYS, *_STATUS_KEYS, *_EXIT_KEYS,
    "message", "msg", "detail", "details", "reason", "description", "title", "body", "headers", "url", "path", "hint",
    "requestid", "traceid", "timestamp", "retryafter", "retryable", "instance", "jsonrpc", "stdout", "stderr", "output",
}  # fmt: skip
_FAILED_WORDS = {"error", "failed", "failure", "fail", "timeout", "timed_out", "denied", "forbidden", "unauthorized"}
_NO_ERROR = {"", "none", "null", "ok", "false", "0", "no error", "success", "n/a"}


def shows_failure(result: str) -> bool:
    """Whether a tool's result says that the call did not work."""
    text = result.strip()
    value = parsed(text) if text.startswith(("{", '"')) else text
    if isinstance(value, str) and value.startswith("{'") and len(value) <= _MAX_REPR:
        value = _literal(value)
    if isinstance(value, Mapping):
        return _record_shows_failure({re.sub(r"[\W_]", "", str(key)).lower(): item for key, item in value.items()})
    return isinstance(value, str) and not value.startswith("{") and _text_shows_failure(value)


def _literal(text: str) -> Any:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text


def _text_shows_failure(text: str) -> bool:
    if text.startswith(('["', "[{", "['")):
        return False
    if text.count("\n") < _MAX_LINES:
        return bool(_ANNOUNCED.match(text) or _TERSE.match(text))
    is_log = len(re.findall(r"^\W?(?:ERROR|WARN|WARNING|INFO|DEBUG)\b", text[:_MAX_REPR], re.MULTILINE)) > 1
    return not is_log and not text.startswith("#") and bool(_ANNOUNCED.match(text))


def _record_shows_failure(record: Mapping[str, Any]) -> bool:
    if record.get("iserror") is True or any(record.get(key) is False for key in _SUCCESS_KEYS):
        return True
    if any(record.get(key) is True for key in _SUCCESS_KEYS):
        return False
    others = {key for key, value in record.items() if key not in _ENVELOPE_KEYS and value not in (None, "", [], {})}
    status = [record[key] for key in _STATUS_KEYS & record.keys()]
    if any(_is_error(record[key]) for key in _ERROR_KEYS & record.keys()):
        # An error may repeat what was asked for. A job's or a build's record says much more, or gives its own state.
        describes_record = bool(others) and any(isinstance(value, str) and value != "error" for value in status)
        return len(others) <= 2 and not describes_record and "data" not in others
    if others:
        return record.get("status") == "error" and len(others) == 1 and bool({"message", "reason"} & record.keys())
    exited = any(isinstance(record[key], int) and record[key] != 0 for key in _EXIT_KEYS & record.keys())
    return exited or any(map(_is_failed_status, status))


def _is_error(value: Any) -> bool:
    if isinstance(value, str):
        return value.strip().lower() not in _NO_ERROR
    return value is True or (isinstance(value, Mapping | list) and bool(value))  # A number counts errors.


def _is_failed_status(value: Any) -> bool:
    word = str(value).lower()
    return word in _FAILED_WORDS or bool(re.fullmatch(r"[45]\d\d", word)) or bool(_ANNOUNCED.match(str(value)))
