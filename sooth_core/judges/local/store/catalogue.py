"""The base models: where they come from, and how their files are fetched and read."""

import hashlib
import shutil
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from safetensors import safe_open

from sooth_core._utils.files import atomic_write
from sooth_core.errors import CheckError
from sooth_core.judges.local.onnx.network import EMBEDDINGS, Tensors


@dataclass(frozen=True)
class ModelSpec:
    """All that sets one local model apart from another."""

    name: str
    repository: str
    revision: str
    digests: Mapping[str, str]  # SHA-256, by file name.
    languages: tuple[str, ...]
    architecture: Literal["deberta", "minilm"]  # A judge's, which takes our weights, or a sentence encoder's.
    window: int  # The most tokens of evidence that it reads in one pass.
    search: "ModelSpec | None" = None  # The sentence encoder that finds evidence for this judge.
    knows_idle: bool = False  # It has been shown to tell, beside no evidence, which sentences assert nothing.

    @property
    def tuned_weights(self) -> Path:
        """The file of our own weights for this model."""
        return Path(__file__).parent / "weights" / f"{self.name}.safetensors"


SEARCH = ModelSpec(
    "search",
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    {
        "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
        "tokenizer.json": "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    },
    languages=("en",),
    architecture="minilm",
    window=128,
)
ENGLISH = ModelSpec(
    "english",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    {
        "model.safetensors": "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
        "tokenizer.json": "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202",
    },
    languages=("en",),
    architecture="deberta",
    window=390,  # With the question and the claims, that makes about the 512 positions that the base model knows.
    search=SEARCH,
    knows_idle=True,
)
MULTILINGUAL = ModelSpec(
    "multilingual",
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
    "b5113eb38ab63efdd7f280f8c144ea8b13f978ce",
    {
        "model.safetensors": "7c8e29f1115986d032e92b0fbaa0bdef1062a46f658b08705f237c05014a8541",
        "tokenizer.json": "e23095eb61ba944c7be3a5d3e8ec19e37ce7ced0daa03550bde03e83c21b3f8a",
    },
    languages=("en", "id", "de", "es", "fr", "zh"),
    architecture="deberta",
    window=390,
)
# The judges. Text goes to the first that covers its languages.
MODELS = {model.name: model for model in (ENGLISH, MULTILINGUAL)}


class BaseFiles(NamedTuple):
    """The files of a base model on this machine."""

    weights: Path
    tokenizer: Path


def model_for(languages: Collection[str]) -> ModelSpec | None:
    """Returns the first judge that covers all these languages."""
    return next((model for model in MODELS.values() if set(languages) <= set(model.languages)), None)


def base_files(model: ModelSpec, folder: Path | None = None) -> BaseFiles:
    """The pinned files, from `folder` if one is named, and else from the Hugging Face cache or hub."""
    return BaseFiles(
        *(_from_folder(model, name, folder) if folder else _from_hub(model, name) for name in model.digests)
    )


def is_at_hand(model: ModelSpec, folder: Path | None) -> bool:
    """Whether `base_files` would need no download."""
    if folder:
        return all((folder / model.name / name).is_file() for name in model.digests)
    return all(_cached(model, name) for name in model.digests)


def copy_to(model: ModelSpec, folder: Path) -> None:
    """Fills a folder that a machine with no network can load the model from."""
    (folder / model.name).mkdir(parents=True, exist_ok=True)
    for name, path in zip(model.digests, base_files(model), strict=True):
        with path.open("rb") as original, atomic_write(folder / model.name / name, private=False) as copy:
            shutil.copyfileobj(original, copy)


def read_base(files: BaseFiles) -> Tensors:
    """Reads a base model's tensors. The embeddings keep their stored precision, which halves their size."""
    with safe_open(files.weights, "numpy") as stored:
        tensors = ((name, stored.get_tensor(name)) for name in stored.keys())  # noqa: SIM118
        return {name: value if name == EMBEDDINGS else value.astype(np.float32) for name, value in tensors}


def _from_folder(model: ModelSpec, name: str, folder: Path) -> Path:
    path = folder / model.name / name
    if path.is_file() and _is_whole(model, name, path):
        return path
    raise CheckError(
        f"{path} is missing, or is not the file of {model.repository} at {model.revision[:7]}. "
        f"Run: sooth download --model-dir {folder}"
    )


def _cached(model: ModelSpec, name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    found = try_to_load_from_cache(model.repository, name, revision=model.revision)
    return Path(found) if isinstance(found, str) else None


def _from_hub(model: ModelSpec, name: str) -> Path:
    from huggingface_hub import hf_hub_download

    cached = _cached(model, name)
    if cached and _is_whole(model, name, cached):
        return cached
    try:
        path = Path(hf_hub_download(model.repository, name, revision=model.revision, force_download=bool(cached)))
    except Exception as error:  # The hub's client raises its own errors, its HTTP library's and the system's.
        raise CheckError(
            f"Could not download {name} of {model.repository} ({type(error).__name__}: {error}). "
            "Run `sooth download` where huggingface.co can be reached, or set SOOTH_MODEL_DIR."
        ) from error
    if not _is_whole(model, name, path):
        raise CheckError(f"The download of {name} from {model.repository} is damaged. Run `sooth download` again.")
    return path


def _is_whole(model: ModelSpec, name: str, path: Path) -> bool:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == model.digests[name]
