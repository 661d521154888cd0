"""The OpenAPI description of the server's own routes. The proxy's are those of the providers."""

import json

from sooth_core import __version__
from sooth_core.report_format import report_schema
from sooth_core.server.settings import TOKEN_HEADER, Settings
from sooth_core.server.verifying import METADATA_HEADER
from sooth_core.server.wire import Json

_REQUEST = {
    "type": "object",
    "required": ["answer"],
    "anyOf": [{"required": ["sources"]}, {"required": ["messages"]}],
    "properties": {
        "answer": {"type": ["string", "object", "array"], "description": "Text, or data to check field by field."},
        "sources": {
            "type": ["array", "string", "object"],
            "items": {"type": ["string", "object", "array"]},
            "description": "Texts, documents with a text and a name, or records. A path or a URL is only text.",
        },
        "messages": {
            "type": "array",
            "items": {"type": "object"},
            "description": "The conversation before the answer, in OpenAI's or Anthropic's format.",
        },
        "system": {"type": ["string", "array"], "description": "The system prompt, if it is not among the messages."},
        "question": {"type": ["string", "null"], "description": "The default is the user's last message."},
    },
    "examples": [{"answer": "The lamp costs 79 euros.", "sources": ["The lamp costs 45 euros."]}],
}
_ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["type", "code", "message"],
            "properties": {name: {"type": "string"} for name in ("type", "code", "message")},
        }
    },
}
_FAILURES = {
    "400": "The body cannot be used. The message names the cause.",
    "401": "The server's token is missing or wrong.",
    "403": "The server has no token, and the request is not from its own machine.",
    "408": "The body came too slowly.",
    "413": "The body is too large.",
    "500": "The check failed.",
    "503": "The queue is full. Retry-After says when to try again.",
    "504": "The check timed out.",
}


def describe(settings: Settings) -> Json:
    """Returns the OpenAPI document."""
    report = json.loads(json.dumps(report_schema()).replace("#/$defs/", "#/components/schemas/"))
    del report["$schema"]
    verify = {
        "operationId": "verify",
        "summary": "Check an answer, claim by claim, against its sources",
        "parameters": [
            {
                "name": METADATA_HEADER,
                "in": "header",
                "description": "A JSON object to keep with the report.",
                "schema": {"type": "string"},
            }
        ],
        "requestBody": {"required": True, "content": _json("request")},
        "responses": {
            "200": {"description": "The report, whatever its outcome.", "content": _json("report")},
            **{status: {"description": why, "content": _json("error")} for status, why in _FAILURES.items()},
        },
    }
    health = {"operationId": "health", "security": [], "responses": {"200": {"description": "The model is warm."}}}
    metrics = {"operationId": "metrics", "responses": {"200": {"description": "Figures in Prometheus's format."}}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Sooth", "version": __version__},
        "paths": {"/v1/verify": {"post": verify}, "/healthz": {"get": health}, "/metrics": {"get": metrics}},
        "security": [{"token": []}] if settings.token else [],
        "components": {
            "schemas": {**report.pop("$defs"), "report": report, "request": _REQUEST, "error": _ERROR},
            "securitySchemes": {"token": {"type": "apiKey", "in": "header", "name": TOKEN_HEADER}},
        },
    }


def _json(schema: str) -> Json:
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{schema}"}}}
