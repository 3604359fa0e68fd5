"""What import-linter's contracts cannot say: no circle of modules, and no test using a script."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

CHECKOUT = Path(__file__).parents[1]


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions count, and so do the modules that a table of modes names."""
    graph = grimp.build_graph("minterm", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    for file in (CHECKOUT / "minterm").rglob("*.py"):
        module = ".".join(file.relative_to(CHECKOUT).with_suffix("").parts)
        named = re.findall(r'"(minterm\.[\w.]+)[:"]', file.read_text(encoding="utf-8"))
        imports[module.removesuffix(".__init__")].update(named)
    TopologicalSorter(imports).prepare()  # raises CycleError, which lists the circle


def test_no_test_imports_a_script():
    files = (CHECKOUT / "tests").rglob("*.py")
    importing = re.compile(r"^\s*(from|import) scripts\b", re.MULTILINE)
    assert [file for file in files if importing.search(file.read_text(encoding="utf-8"))] == []
