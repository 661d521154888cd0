"""When a compiled model is kept, replaced or fetched again. The search model stands for all, since it is small."""

import errno
import shutil
from pathlib import Path

import huggingface_hub
import pytest

from sooth_core import CheckError
from sooth_core.judges.local import loading
from sooth_core.judges.local.store import cache
from sooth_core.judges.local.store.catalogue import ENGLISH, MULTILINGUAL, SEARCH, base_files, model_for


@pytest.fixture
def root(tmp_path, monkeypatch):
    base_files(SEARCH)
    monkeypatch.setenv("SOOTH_CACHE_DIR", str(tmp_path / "cache"))
    yield tmp_path / "cache"
    shutil.rmtree(tmp_path / "cache")


def tokenizer_in(folder):
    return (folder / cache.TOKENIZER).read_text("utf-8")


def test_a_load_that_fails_leaves_a_sound_cache_alone(root):
    graph = cache.compiled(SEARCH, None, None) / cache.GRAPH
    before, attempts = graph.stat().st_mtime_ns, []

    def out_of_memory(folder):
        attempts.append(folder)
        raise MemoryError

    with pytest.raises(MemoryError):
        cache.opened(out_of_memory, SEARCH, None, None)
    assert (len(attempts), graph.stat().st_mtime_ns) == (1, before)


def test_a_damaged_folder_that_is_in_use_is_replaced_once_it_is_free(root, monkeypatch):
    folder = cache.compiled(SEARCH, None, None)
    whole, rename = tokenizer_in(folder), Path.rename
    (folder / cache.TOKENIZER).write_text("{")

    def as_on_windows(path, target):
        if path == folder:
            raise PermissionError(errno.EACCES, "The file is in use")
        return rename(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", as_on_windows)
        assert cache.opened(tokenizer_in, SEARCH, None, None) == whole
    assert (folder / cache.GRAPH).exists()
    assert cache.opened(tokenizer_in, SEARCH, None, None) == tokenizer_in(folder) == whole
    assert [path for path in root.iterdir() if path.is_dir()] == [folder]


def test_a_failed_download_of_the_search_model_is_tried_again_after_a_wait(root, monkeypatch, caplog):
    loader, attempts = loading.Loader.of(None), []

    def refuse(*arguments, **_):
        attempts.append(arguments)
        raise OSError("no route")

    with monkeypatch.context() as offline:
        offline.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
        offline.setattr(huggingface_hub, "hf_hub_download", refuse)
        assert (loader.searcher(), loader.searcher(), len(attempts)) == (None, None, 1)
        assert "no route" in caplog.text
        with pytest.raises(CheckError, match="no route"):
            loader.searcher(download=True)
    later = loading.time.monotonic() + loading.RETRY_SECONDS
    monkeypatch.setattr(loading.time, "monotonic", lambda: later)
    assert loader.searcher().encode(["The gate is blue."]).shape == (1, 384)


def test_text_goes_to_the_first_model_that_covers_it():
    assert [model_for(codes) for codes in (["en"], ["en", "de"], ["fi"])] == [ENGLISH, MULTILINGUAL, None]
