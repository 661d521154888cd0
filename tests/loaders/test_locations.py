import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from sample_documents import docx_of, pdf_of, xlsx_of

from sooth_core import InputError
from sooth_core.loaders import SourceWarning, load_bytes, load_file, load_sources
from sooth_core.reading.inputs import as_sources

pytestmark = pytest.mark.filterwarnings("error::sooth_core.loaders.SourceWarning")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.md", "a/z.txt", "a/deep/y.md", "c [1].txt", "~$b.docx", ".hidden.md", ".git/config.md"):
        (path := Path("docs", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"This is {name}.")
    return Path("docs")


def names(sources):
    return [Path(source.name).as_posix().removeprefix("docs/") for source in sources]


def test_a_folder_gives_its_files_in_order_without_the_hidden_ones(folder):
    assert names(load_sources(folder)) == ["a/deep/y.md", "a/z.txt", "b.md", "c [1].txt"]


def test_globs_and_files_come_in_the_order_given(folder):
    found = load_sources("docs/c [1].txt", "docs/**/*.md", folder / ".hidden.md")
    assert names(found) == ["c [1].txt", "a/deep/y.md", "b.md", ".hidden.md"]


def test_a_file_is_read_once_through_links_and_overlapping_matches(folder):
    (folder / "loop").symlink_to(folder.resolve())
    assert names(load_sources(folder)) == ["a/deep/y.md", "a/z.txt", "b.md", "c [1].txt"]
    assert names(load_sources("docs/a/**")) == ["a/deep/y.md", "a/z.txt"]


def test_each_file_that_is_left_out_of_a_folder_gets_a_warning(folder):
    bad = {"empty.md": b"", "logo\x1b.png": b"\x89PNG\0\0\0", "scan.pdf": pdf_of(None), "video.mp4": b"x" * 9001}
    for name, data in bad.items():
        (folder / name).write_bytes(data)
    (folder / "gone").symlink_to("nowhere")
    os.mkfifo(folder / "pipe")
    with pytest.warns(SourceWarning) as caught:
        assert len(load_sources(folder, max_bytes=9000)) == 4
    causes = ["md is blank", "gone is a broken", r"\x1b.png is not a text", "pipe is", "is scanned", "mp4 is larger"]
    assert [cause in str(warning.message) for cause, warning in zip(causes, caught, strict=True)] == [True] * 6


@pytest.mark.parametrize(
    ("location", "cause"),
    [
        ("nowhere.md", "Cannot read nowhere.md: No such file"),
        ("docs/*.pdf", r"No file matches docs/\*.pdf"),
        ("bare", "bare holds no file that can be read. bare/empty.md is blank"),
        ("", "blank"),
        (["docs"], "is list"),
        (Path("http://me:secret@127.0.0.1/a"), "^http://127.0.0.1/a is a URL, not a path"),
    ],
)
def test_a_location_with_nothing_to_read_is_an_error(folder, location, cause):
    Path("bare").mkdir()
    Path("bare/empty.md").touch()
    with pytest.raises(InputError, match=cause):
        load_sources(location)


@pytest.mark.parametrize("limit", [{"max_bytes": 0}, {"max_bytes": "9"}, {"timeout": -1}, {"timeout": float("nan")}])
def test_a_senseless_limit_is_refused(folder, limit):
    with pytest.raises(InputError, match=next(iter(limit))):
        load_sources(folder, **limit)


def test_the_size_limit_is_exact(folder):
    assert load_file(folder / "b.md", max_bytes=13).text == "This is b.md."
    with pytest.raises(InputError, match="md is larger than the limit of 12 bytes"):
        load_file(folder / "b.md", max_bytes=12)
    with pytest.raises(InputError, match="upload is larger"):
        load_bytes(b"four", "upload", max_bytes=3)


def test_a_pipe_is_read_only_up_to_the_limit(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    stopped = threading.Event()

    def pour():
        try:
            pipe.write_bytes(b"x" * 20_000_000)
        except BrokenPipeError:
            stopped.set()

    threading.Thread(target=pour, daemon=True).start()
    with pytest.raises(InputError, match="larger than"):
        load_file(pipe, max_bytes=1000)
    assert stopped.wait(30)


def test_verify_loads_a_path_and_never_a_str(folder):
    found = as_sources([folder / "a", "docs/b.md"])
    assert [(source.name, source.text) for source in found[1:]] == [
        ("docs/a/z.txt", "This is a/z.txt."),
        ("source 2", "docs/b.md"),
    ]


def test_content_tells_the_format_when_the_name_does_not():
    files = [pdf_of("We open at 9."), docx_of("We open at 9."), b"<!DOCTYPE html><p>We open at <b>9</b>."]
    assert [load_bytes(data, "upload").text for data in files] == ["We open at 9."] * 3


@pytest.mark.parametrize(("extra", "module", "make"), [("pdf", "pypdfium2", pdf_of), ("docx", "docx", docx_of)])
def test_a_missing_extra_is_named_and_stops_a_folder(folder, monkeypatch, extra, module, make):
    (folder / f"terms.{extra}").write_bytes(make("Terms."))
    monkeypatch.setitem(sys.modules, module, None)
    for loader in ("pdf", "word"):
        monkeypatch.delitem(sys.modules, f"sooth_core.loaders.{loader}", raising=False)
    with pytest.raises(InputError, match=rf"terms.{extra} needs {module}.*sooth-core\[{extra}\]"):
        load_sources(folder)


def test_a_workbook_without_its_extra_is_left_out_of_a_folder(folder, monkeypatch):
    (folder / "fares.xlsx").write_bytes(xlsx_of({"A": [["a"]]}))
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    monkeypatch.delitem(sys.modules, "sooth_core.loaders.workbooks.xlsx", raising=False)
    with pytest.warns(SourceWarning, match=r"fares.xlsx needs openpyxl.*sooth-core\[spreadsheets\]"):
        assert len(load_sources(folder)) == 4


def test_importing_the_loaders_imports_no_format_library():
    heavy = "{'docx', 'httpx2', 'pypdfium2', 'selectolax', 'chardet', 'lxml', 'openpyxl', 'pptx'}"
    code = f"import sys, sooth_core.loaders; sys.exit(bool({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_snippets_of_the_manual_run(folder, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "sources.md").read_text("utf-8")
    Path("terms.pdf").write_bytes(pdf_of("Delivery is free.", "Items can be returned within 30 days."))
    for snippet in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(snippet, {})
    assert capsys.readouterr().out == "terms.pdf 2\n"
