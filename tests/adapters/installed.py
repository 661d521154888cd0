"""What this environment holds. CrewAI needs openai 2 and other frameworks need 3, so CI makes several."""

from importlib.metadata import version

OPENAI_3 = int(version("openai").partition(".")[0]) >= 3
