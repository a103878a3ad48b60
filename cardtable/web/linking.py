"""Joins the page's modules into one script. Fetching them one by one took half of a first load."""

import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

# The only forms that the page uses. Any other is a syntax error in the joined script, which every browser test reports.
_IMPORT = re.compile(r'^import (\{[\w\s,]+\}) from "\./(\w+)\.js";', re.M)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.M)


def link(modules: Mapping[str, str]) -> str:
    """`modules` is source by name, with no `.js`. Each keeps its own scope, and runs after its imports."""
    imports = {name: [imported for _, imported in _IMPORT.findall(source)] for name, source in modules.items()}
    return "".join(_scoped(name, modules[name]) for name in TopologicalSorter(imports).static_order())


def _scoped(name: str, source: str) -> str:
    body = _EXPORT.sub("", _IMPORT.sub(r"const \1 = \2_js;", source))
    return f"const {name}_js = (() => {{\n{body}return {{ {', '.join(_EXPORT.findall(source))} }};\n}})();\n"
