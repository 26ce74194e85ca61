"""The templates that translators start from."""

import ast

import pytest

from cataloguing import domains
from parlour.words.messages import split

each_domain = pytest.mark.parametrize("domain", domains.bundled(), ids=lambda each: each.name)


def messages_in(package):
    """Each call of the domain, with the arguments that are its text."""
    texts = {"tr": slice(1), "tr.plural": slice(2), "tr.context": slice(1, 2)}
    for path in package.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and (name := ast.unparse(call.func)) in texts:
                yield f"{path.name}:{call.lineno}", call, call.args[texts[name]]


@each_domain
def test_the_template_is_current(domain):
    written = domain.template.read_text("utf-8")
    assert written == domains.extracted(domain).decode(), "run scripts/make_catalogues.py"


@each_domain
def test_every_message_is_a_literal_that_is_extracted_and_uses_its_values(domain):
    extracted = domains.messages(domain)
    for place, call, texts in messages_in(domain.package):
        assert all(isinstance(text, ast.Constant) for text in texts), place
        context = call.args[0].value if ast.unparse(call.func) == "tr.context" else None
        assert extracted.get(texts[0].value, context), place
        names = {name for text in texts for name in split(text.value)[1::2]}
        assert {value.arg for value in call.keywords} - {None} <= names, place
