import pytest
from sample_documents import email_of, html_table, pdf_of, plains, segments, xlsx_of

from sooth_core import InputError
from sooth_core.loaders import SourceWarning, load_bytes

pytestmark = pytest.mark.filterwarnings("error::sooth_core.loaders.SourceWarning")

BODY = "Opłata wynosi 5 zł."


@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-2"])
@pytest.mark.parametrize("name", ["a.eml", "upload"])
def test_an_email_gives_its_headers_and_its_body_however_they_were_encoded(cte, charset, name):
    message = email_of(BODY, cte=cte, charset=charset)
    message["To"], message["Date"] = "Zoë <zoe@mail.example>", "Sat, 01 Feb 2031 09:30:00 +0100"
    assert [(found.plain, found.locator) for found in segments(bytes(message).replace(b"\n", b"\r\n"), name)] == [
        ("Your hire", "headers"),
        ("From: Harbour Boats <desk@boats.example>", "headers"),
        ("To: Zoë <zoe@mail.example>", "headers"),
        ("Date: Saturday, February 1, 2031 at 09:30 UTC+01:00", "headers"),
        (BODY, "body"),
    ]


def test_the_html_body_is_read_in_place_of_the_plain_one_and_its_logo_is_passed_over():
    message = email_of("View this in a browser.")
    message.add_alternative(html_table([["Boat", "Berths"], ["Tern", "4"]]), "html")
    message.get_payload(1).add_related(b"\x89PNG\0", "image", "png", cid="<logo>")
    assert plains(bytes(message), "a.eml")[2:] == ["Boat: Tern, Berths: 4"]


def test_the_first_line_of_a_mailbox_may_stand_above_an_email():
    assert plains(b"From - Sat Feb  1 09:30:00 2031\n" + bytes(email_of(BODY)), "a.eml")[2:] == [BODY]


def test_a_space_after_a_header_changes_nothing():
    assert plains(bytes(email_of(BODY, cte="base64")).replace(b"base64", b"base64 "), "a.eml")[2:] == [BODY]


def test_a_line_that_only_wraps_is_joined():
    message = email_of("Fuel costs \n5 EUR.", params={"format": "flowed"})
    assert plains(bytes(message), "a.eml")[2:] == ["Fuel costs 5 EUR."]


def test_attachments_are_read_and_each_names_its_place():
    message = email_of("See below.")
    message.add_attachment(pdf_of("Fuel is extra.", "No cats."), "application", "pdf", filename="terms.pdf")
    fleet = xlsx_of({"Sheet1": [["boat", "berths"], ["Tern", 4]]})
    message.add_attachment(fleet, "application", "octet-stream", filename="fleet.xlsx")
    message.add_attachment(email_of("Dogs are fine."))
    message.add_attachment(b"\xff\xd8\xff\xe0\0\0", "image", "jpeg", filename="scan.jpg")
    with pytest.warns(SourceWarning, match=r"a\.eml: an attachment was left out\. scan\.jpg is not a text file"):
        places = {found.plain: found.locator for found in segments(bytes(message), "a.eml")}
    assert places["No cats."] == "attachment terms.pdf, page 2"
    assert places["boat: Tern, berths: 4"] == "attachment fleet.xlsx, sheet Sheet1, row 2"
    assert places["Dogs are fine."] == "attached email, body"


def test_the_attachments_share_one_limit():
    message = email_of("See below.")
    for name in "ab":
        message.add_attachment(xlsx_of({"A": [["long " * 2000]] * 20}), "application", "zip", filename=name)
    with pytest.warns(SourceWarning, match="b is larger than the limit of 300,000 bytes once unpacked"):
        assert len(load_bytes(bytes(message), "a.eml", max_bytes=300_000).text) < 300_000


def test_an_email_that_is_cut_short_says_so():
    (message := email_of("Fuel is extra.")).add_attachment("No cats. " * 5, filename="terms.txt")
    with pytest.warns(SourceWarning, match=r"a\.eml is cut short"):
        load_bytes(bytes(message).partition(b"No cats.")[0] + b"No", "a.eml")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Subject: a\nContent-Type: application/pkcs7-mime\n\nMIAG", "is encrypted"),
        (b"Subject: a\nContent-Type: multipart/encrypted; boundary=b\n\n--b\n\nx\n--b--\n", "is encrypted"),
        (b"Subject: a\nContent-Transfer-Encoding: base64\n\nRnVlb", "is damaged or cut short"),
        (b"Subject: a\nContent-Type: multipart/mixed; boundary=b\n\nFuel is extra.", "is damaged"),
        (b"Fuel is extra.", "is damaged, or is not an EML file"),
    ],
)
def test_an_email_that_cannot_be_read_is_named_with_the_cause(data, cause):
    with pytest.raises(InputError, match=f"a.eml {cause}"):
        load_bytes(data, "a.eml")
