"""The page that is made from the docstrings."""

from documenting import reference


def test_the_reference_is_current():
    assert reference.PAGE.read_text("utf-8") == reference.written(), "run scripts/make_reference.py"
