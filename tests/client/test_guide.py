"""docs/clients.md says what the server does."""

import re
import subprocess
import sys
from typing import get_args

from games.api.http import limits
from games.engine.refusals import Reason
from games.errors import Code
from tests.support.deployment import ROOT

GUIDE = (ROOT / "docs/clients.md").read_text(encoding="utf-8")


def test_its_program_plays_a_game(server):
    (program,) = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
    command = [sys.executable, "-c", program.replace("http://127.0.0.1:8000", server.url)]
    done = subprocess.run(command, env={"no_proxy": "*"}, capture_output=True, timeout=120)
    assert re.fullmatch(rb"You scored \d+\n", done.stdout), done.stderr


def test_it_names_every_code_and_reason():
    assert [name for name in get_args(Code) + get_args(Reason) if f"`{name}`" not in GUIDE] == []


def test_it_gives_every_rate_limit():
    rates = [limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
    assert rates
    for rate in rates:
        period = "a minute" if rate.seconds == 60 else f"in {rate.seconds // 60} minutes"
        assert f"| {rate.most:,} {period} |" in GUIDE
