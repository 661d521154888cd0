import gzip
import io
import random
import struct
import warnings
import zipfile

import pytest
from sample_documents import WORKBOOKS, docx_of, email_of, pdf_of, pptx_of, strict, with_part, xls_of

from sooth_core import InputError
from sooth_core.loaders import load_bytes

TEXT = "Fuel is extra."
MAKERS = {
    "docx": lambda: docx_of(TEXT),
    "pptx": lambda: pptx_of([TEXT]),
    **{kind: lambda make=make: make({"Sheet1": [[TEXT]]}) for kind, make in WORKBOOKS.items()},
    "eml": lambda: bytes(email_of(TEXT, cte="base64")),
    "pdf": lambda: pdf_of(TEXT),
}
ZIPPED = ["docx", "pptx", "xlsx", "ods"]


def zip_of(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return file.getvalue()


def old_office(stream):
    return b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504) + stream.encode("utf-16-le")


@pytest.mark.parametrize(
    ("data", "what"),
    [
        (old_office("WordDocument"), "an old Word file"),
        (old_office("PowerPoint Document"), "an old PowerPoint file"),
        (old_office("__substg1.0_0037001F"), "an Outlook email"),
        (zip_of({"mimetype": "application/vnd.oasis.opendocument.text"}), "an OpenDocument text"),
        (zip_of({"mimetype": "application/epub+zip"}), "an EPUB book"),
        (zip_of({"xl/workbook.bin": ""}), "a binary workbook"),
        (zip_of({"Index/Document.iwa": ""}), "a Pages, Numbers or Keynote file"),
        (zip_of({"terms.txt": TEXT}), "a zip archive"),
        (gzip.compress(TEXT.encode()), "a gzip archive"),
        (b"{\\rtf1 Hello}", "an RTF file"),
        (b"PAR1\x15\x04", "a Parquet file"),
        (b"From ana@mail.example Sat Feb  1 09:30:00 2031\nSubject: a\n\nHello", "a mailbox"),
        (
            b'<?xml version="1.0"?>\n<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">',
            "an Excel 2003 XML",
        ),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_format_that_is_not_read_is_named_as_such(data, what):
    with pytest.raises(InputError, match=f"^upload is {what}.*, which Sooth does not read"):
        load_bytes(data, "upload")


def locked_xls():
    """The record after the first one says that the rest is encrypted."""
    data = bytearray(xls_of({"A": [[TEXT]]}))
    struct.pack_into("<H", data, data.index(b"\x09\x08\x10\x00") + 20, 0x2F)
    return bytes(data)


def locked_ods():
    mark = b"<manifest:encryption-data/></manifest:manifest>"
    return with_part(MAKERS["ods"](), "META-INF/manifest.xml", lambda xml: xml.replace(b"</manifest:manifest>", mark))


@pytest.mark.parametrize(
    ("name", "make"),
    [("a.xlsx", lambda: old_office("EncryptedPackage")), ("a.xls", locked_xls), ("a.ods", locked_ods)],
)
def test_an_encrypted_file_is_named_as_such(name, make):
    with pytest.raises(InputError, match=f"^{name} is encrypted"):
        load_bytes(make(), name)


@pytest.mark.parametrize("kind", [*ZIPPED, "xls"])
def test_a_file_that_is_cut_short_is_named_as_damaged(kind):
    with pytest.raises(InputError, match=f"^a.{kind} is damaged"):
        load_bytes(MAKERS[kind]()[:1500], f"a.{kind}")


@pytest.mark.parametrize("kind", MAKERS)
def test_damage_anywhere_gives_text_or_an_error_that_names_the_file(kind, capsys):
    chance, data, outcomes = random.Random(5), MAKERS[kind](), []

    def damaged(content):
        at = chance.randrange(len(content) + 1)
        return content[:at] + chance.randbytes(2) + content[at + 2 :]

    def sometimes_damaged(content):
        return damaged(content) if chance.random() < 0.1 else content

    for _ in range(25):
        try:
            with warnings.catch_warnings(action="ignore"):
                changed = with_part(data, None, sometimes_damaged) if kind in ZIPPED else damaged(data)
                outcomes.append(load_bytes(changed, f"a.{kind}").text)
        except InputError as error:
            assert str(error).startswith(f"a.{kind} ")
    assert any(TEXT in text for text in outcomes)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("kind", ZIPPED)
def test_the_limit_holds_for_the_unpacked_xml(kind):
    with zipfile.ZipFile(file := io.BytesIO(MAKERS[kind]()), "a", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("more.xml", b" " * 3_000_000)
    with pytest.raises(InputError, match=f"^a.{kind} is larger than the limit of 2,000,000 bytes once unpacked"):
        load_bytes(file.getvalue(), f"a.{kind}", max_bytes=2_000_000)


def test_xml_entities_are_never_expanded():
    declared = b'<!DOCTYPE sst [<!ENTITY a "Fuel">]><sst'
    data = with_part(MAKERS["xlsx"](), "xl/sharedStrings.xml", lambda xml: xml.replace(b"<sst", declared))
    with pytest.raises(InputError, match="declares XML entities"):
        load_bytes(data, "a.xlsx")


@pytest.mark.parametrize("kind", ["docx", "pptx", "xlsx"])
def test_strict_open_xml_is_read_like_the_usual_kind(kind):
    assert load_bytes(strict(data := MAKERS[kind]()), "upload") == load_bytes(data, "upload")


@pytest.mark.parametrize(
    ("kind", "usual", "other"),
    [
        ("docx", "openxmlformats-officedocument.wordprocessingml.document", "ms-word.document.macroEnabled"),
        ("docx", "wordprocessingml.document", "wordprocessingml.template"),
        ("pptx", "presentationml.presentation", "presentationml.slideshow"),
        ("xlsx", "openxmlformats-officedocument.spreadsheetml.sheet", "ms-excel.sheet.macroEnabled"),
    ],
)
def test_templates_shows_and_files_with_macros_are_read(kind, usual, other):
    old, new = f"{usual}.main".encode(), f"{other}.main".encode()
    data = with_part(MAKERS[kind](), "[Content_Types].xml", lambda xml: xml.replace(old, new))
    assert TEXT in load_bytes(data, "upload").text
