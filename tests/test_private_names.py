"""Private names of Textual and asyncio can change in any release, so their uses are kept in one place."""

import ast
import inspect
import re
from functools import cache
from importlib import import_module
from pathlib import Path

import cardtable

PACKAGE = Path(cardtable.__file__).parent
TEXTUAL_INTERNALS = "cardtable.ui.textual_internals"
NAMED_TUPLE = {"_replace", "_asdict", "_fields", "_make"}
OWN_NAME = re.compile(r"(?:def |self\.|super\(\)\.)(_[a-z]\w*)")


@cache
def sources():
    """Each module's text, by its dotted name."""
    found = {}
    for path in PACKAGE.rglob("*.py"):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        found[name.removesuffix(".__init__")] = path.read_text("utf-8")
    return found


@cache
def private_names_of(library_class):
    text = Path(inspect.getfile(library_class)).read_text("utf-8")
    return set(re.findall(r"self\.(_[a-z]\w*)", text)) | set(vars(library_class))


def test_only_one_module_uses_or_overrides_a_private_name_that_a_class_inherits():
    users = {}
    for name, text in sources().items():
        if not re.search(r"^class \w+\(", text, re.MULTILINE) or not name.startswith(
            ("cardtable.ui", "cardtable.net", "cardtable.web")
        ):
            continue
        module = import_module(name)
        for node in ast.parse(text).body:
            if not isinstance(node, ast.ClassDef):
                continue
            used = set(OWN_NAME.findall(ast.get_source_segment(text, node)))
            for base in getattr(module, node.name).__mro__:
                if base.__module__.startswith(("textual.", "asyncio.")) and (names := used & private_names_of(base)):
                    users.setdefault(name, set()).update(names)
    assert users == {TEXTUAL_INTERNALS: {"_driver", "_handle_exception", "_exit_renderables", "_notifications"}}


def test_no_module_reaches_for_a_private_name_that_it_does_not_define():
    strangers = []
    for name, text in sources().items():
        defined = set(OWN_NAME.findall(text)) | NAMED_TUPLE | {"_exit"}  # os._exit is documented
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Attribute) and re.match(r"_[A-Za-z]", node.attr) and node.attr not in defined:
                strangers.append(f"{name}: {ast.unparse(node)}")
            if isinstance(node, ast.Import | ast.ImportFrom):
                line = ast.unparse(node)
                if re.search(r"\b(textual|asyncio)\b.*(?<! as)[. ]_", line):
                    strangers.append(f"{name}: {line}")
    assert strangers == []
