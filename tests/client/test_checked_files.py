"""`tsc` passes over a file that does not ask to be checked."""

import re

from tests.support.deployment import ROOT


def test_every_linted_script_is_type_checked():
    unlinted = re.findall(r'"!\*\*/(.*)\{(.*)\}\.js"', (ROOT / "biome.jsonc").read_text())
    exempt = tuple(f"{folder}{name}.js" for folder, names in unlinted for name in names.split(","))
    scripts = [path for path in ROOT.glob("*/static/**/*.js") if not str(path).endswith(exempt)]
    assert scripts
    assert [path for path in scripts if not path.read_text().startswith("// @ts-check\n")] == []
