"""Fetching, compiling and caching the real model."""

import os
import re
import resource
import signal
import subprocess
import sys
import time
from dataclasses import replace

import huggingface_hub
import numpy as np
import pytest

from sooth_core import CheckError, LocalJudge, Verifier
from sooth_core.judges.local.model import Model
from sooth_core.judges.local.onnx import graph
from sooth_core.judges.local.store import cache
from sooth_core.judges.local.store.catalogue import ENGLISH, SEARCH, base_files
from sooth_core.judges.local.store.tuned import Tuned

TUNED = Tuned.load(ENGLISH.tuned_weights)
EXAMPLE = [sys.executable, "-m", "sooth_core", "example", "--format", "plain"]


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    base_files(ENGLISH)
    monkeypatch.setenv("SOOTH_CACHE_DIR", str(tmp_path / "cache"))
    yield cache.cache_folder(ENGLISH, TUNED)
    for large in tmp_path.rglob("*.*"):
        if large.is_file():
            large.unlink()


def test_a_killed_first_run_and_two_parallel_ones_leave_one_whole_model(empty_cache):
    partial = empty_cache.with_suffix(".partial")
    with subprocess.Popen(EXAMPLE) as killed:
        while not partial.exists() and killed.poll() is None:
            time.sleep(0.01)
        killed.send_signal(signal.SIGKILL)
    assert partial.exists() and not empty_cache.exists()
    runs = [subprocess.Popen(EXAMPLE, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    one, other = (run.communicate()[0] for run in runs)
    assert one == other and "FAIL " in one
    folders = {path for path in empty_cache.parent.iterdir() if path.is_dir()}
    assert folders == {empty_cache, cache.cache_folder(SEARCH, None)}


def test_a_damaged_cache_heals(empty_cache):
    empty_cache.mkdir(parents=True)
    (empty_cache / cache.GRAPH).write_bytes(b"cut short")
    assert Verifier().verify("The gate is blue.", "The gate is blue.").outcome == "pass"


def test_a_named_folder_needs_no_hub(empty_cache, tmp_path):
    folder = tmp_path / "models"
    subprocess.run([*EXAMPLE[:3], "download", "--language", "en", "--model-dir", folder], check=True)
    bare = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "hub"), "SOOTH_CACHE_DIR": str(tmp_path / "other")}
    run = subprocess.run([*EXAMPLE, "--model-dir", folder], env=os.environ | bare, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")


def test_a_folder_with_the_wrong_files_is_refused(empty_cache, tmp_path):
    (tmp_path / "english").mkdir()
    (tmp_path / "english/model.safetensors").write_bytes(b"another model")
    with pytest.raises(CheckError, match="sooth download --model-dir"):
        LocalJudge(model_dir=tmp_path).warm_up()


def test_a_failed_download_says_what_to_do(empty_cache, monkeypatch):
    def refuse(*_, **__):
        raise OSError("no route")

    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    with pytest.raises(CheckError, match=r"no route.*sooth download"):
        LocalJudge().warm_up()


def test_a_cache_that_cannot_be_written_says_what_to_do(empty_cache):
    empty_cache.parent.write_text("a file in the way")
    with pytest.raises(CheckError, match="SOOTH_CACHE_DIR"):
        LocalJudge().warm_up()


def test_the_probe_refuses_a_model_whose_integer_products_go_wrong(empty_cache, monkeypatch):
    """Weights too large for their type wrap around on every CPU, as overflowing sums do on some."""
    monkeypatch.setattr(graph, "_LARGEST_WEIGHT", 400)
    with pytest.raises(CheckError, match="computes the quantised model wrongly"):
        Model(cache.compiled(ENGLISH, TUNED, None), TUNED, ENGLISH, None)


def test_the_probe_refuses_results_that_are_not_numbers():
    broken = replace(TUNED, tensors={**TUNED.tensors, "head.claim.bias": np.full(5, np.nan, np.float32)})
    with pytest.raises(CheckError, match="computes the quantised model wrongly"):
        Model(cache.compiled(ENGLISH, TUNED, None), broken, ENGLISH, None)


def test_damage_that_would_still_load_heals_too(empty_cache):
    table = cache.compiled(ENGLISH, TUNED, None) / cache.EMBEDDING_TABLE
    with table.open("r+b") as file:
        file.seek(-100, os.SEEK_END)
        whole = file.read()
        file.seek(-100, os.SEEK_END)
        file.write(bytes(100))
    LocalJudge().warm_up()
    assert table.read_bytes()[-100:] == whole


@pytest.mark.parametrize(
    ("text", "advice"), [("The gate is blue.", "SOOTH_CACHE_DIR"), ("Das Tor ist blau gestrichen.", "TMPDIR")]
)
def test_a_full_disk_gives_a_clear_error_leaves_nothing_behind_and_heals(empty_cache, text, advice):
    """A limit on the size of files stands in for the disk: the write fails part of the way through."""
    full = subprocess.run(
        [sys.executable, "-c", f"import sooth_core; sooth_core.verify({text!r}, {text!r})"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10**7, 10**7)),
        capture_output=True,
        text=True,
    )
    assert re.search(f"CheckError: Cannot .*File too large.*{advice}", full.stderr.splitlines()[-1])
    assert not list(empty_cache.parent.glob("*/*"))
    assert Verifier().verify("The gate is blue.", "The gate is blue.").ok


def test_a_read_only_cache_serves_while_it_is_whole_and_is_named_once_it_is_not(empty_cache):
    program = """
import errno, os, sys, sooth_core
def read_only(event, arguments):
    writes = event in ("os.mkdir", "os.rename") or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
    if writes and str(arguments[0]).startswith(os.environ["SOOTH_CACHE_DIR"]):
        raise OSError(errno.EROFS, "Read-only file system")
sys.addaudithook(read_only)  # Permissions would not stop root.
print(sooth_core.verify("The gate is blue.", "The gate is blue.").outcome)
"""
    cache.compiled(ENGLISH, TUNED, None)
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "pass\n"
    (empty_cache / cache.TOKENIZER).write_text("{")
    error = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr.splitlines()[-1]
    assert re.search("CheckError: .* is damaged.*Read-only file system.*SOOTH_CACHE_DIR", error)


def test_a_download_that_was_cut_off_is_fetched_again_or_refused(tmp_path, monkeypatch):
    whole = base_files(SEARCH)
    cut = tmp_path / "model.safetensors"
    cut.write_bytes(whole.weights.read_bytes()[:1_000_000])
    cached = {"model.safetensors": str(cut), "tokenizer.json": str(whole.tokenizer)}
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda _, name, **__: cached[name])
    monkeypatch.setattr(
        huggingface_hub, "hf_hub_download", lambda *_, force_download, **__: whole.weights if force_download else cut
    )
    assert base_files(SEARCH) == whole
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_, **__: cut)
    with pytest.raises(CheckError, match=r"damaged.*sooth download"):
        base_files(SEARCH)
