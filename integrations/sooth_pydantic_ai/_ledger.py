"""Answers, during a retry, the calls of tools that have already worked."""

from dataclasses import dataclass, replace
from typing import Any

from pydantic_ai import RunContext
from pydantic_ai.tool_manager import ToolManager
from pydantic_ai.toolsets import ToolsetTool, WrapperToolset

from sooth_core.adapters import Adapter
from sooth_pydantic_ai._run import GuardedRun


@dataclass
class Ledger(WrapperToolset[Any]):
    """Stands around the tools of one run."""

    run: GuardedRun

    async def get_tools(self, ctx: RunContext[Any]) -> dict[str, ToolsetTool[Any]]:
        """A call that will not run needs no approval, and must not be handed to the caller to run."""
        tools = dict(await super().get_tools(ctx))
        self.run.note_read_only(tool.tool_def for tool in tools.values())
        for name, tool in tools.items():
            if tool.tool_def.defer and self.run.replay(ctx, name, None):
                tools[name] = replace(tool, tool_def=replace(tool.tool_def, kind="function"))
        return tools

    async def call_tool(
        self, name: str, tool_args: dict[str, Any], ctx: RunContext[Any], tool: ToolsetTool[Any]
    ) -> Any:
        calls: Any = (part for message in reversed(ctx.messages) for part in message.parts)
        written = (
            call.args for call in calls if call.part_kind == "tool-call" and call.tool_call_id == ctx.tool_call_id
        )
        if replay := self.run.replay(ctx, name, next(written, tool_args)):
            self.run.replayed.add(ctx.tool_call_id or "")
            return replay.text
        return await super().call_tool(name, tool_args, ctx, tool)


def run_with_ledger(adapter: Adapter, manager: ToolManager[Any]) -> GuardedRun:
    """The state of a run that has no capability of ours. Its tools get a ledger for the steps to come."""
    toolset = manager.toolset
    while isinstance(toolset, Ledger):
        if toolset.run.adapter is adapter:
            return toolset.run
        toolset = toolset.wrapped
    run = GuardedRun(adapter)
    manager.toolset = Ledger(manager.toolset, run)
    return run
