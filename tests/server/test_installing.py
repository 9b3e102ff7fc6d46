import json
import re
import subprocess
import sys

import pytest

from tests.support.deployment import ROOT, Server
from tests.support.programs import free_port, require


def pip(command, *arguments):
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([sys.executable, "-m", "pip", command, *offline, *arguments], check=True)


@pytest.mark.unmigrated
def test_a_built_wheel_serves_everything_from_another_folder(on_sqlite, tmp_path):
    site = tmp_path / "site"
    pip("wheel", "--wheel-dir", tmp_path, ROOT)
    pip("install", "--target", site, *tmp_path.glob("*.whl"))
    packages = {path.parent.name for path in site.glob("*/__init__.py")}
    assert packages == {"liarsdice_api", "games", "daily"}

    command = [site / "bin/liarsdice", "serve"]
    env = on_sqlite.env | {"PYTHONPATH": str(site)}
    server = on_sqlite.keep(
        Server(command, env, on_sqlite.new_log(), free_port(), cwd=tmp_path)
    ).ready()
    alice = server.player()
    assert alice.play_out(alice.create(bots=["easy", "sharp", "master"]))["seats"][0]["points"] >= 0
    assert alice.get("/presets/classic", lang="es").json()["name"] == "Clásico"
    for page in ("/", "/admin/login/", "/api/docs", "/api/v1/presets/dudo/sheet"):
        files = re.findall(r'(?:src|href)="([^"#]+\.\w+)"', server.http.get(page).text)
        assert files
        assert all(file.startswith(("/static/", "/manifest.json")) for file in files)
        assert {server.http.get(file).status_code for file in files} == {200}
    [spanish] = re.findall(r'"(/static/[^"]+/es/home\.json)"', server.http.get("/").text)
    assert server.http.get(spanish).json()["play"] == "Jugar"


def test_the_readmes_example_plays_a_turn(on_sqlite):
    require("curl", package="curl")
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    (example,) = (block for block in blocks if "curl" in block)
    server = on_sqlite.serve()
    script = example.replace("http://127.0.0.1:8000", server.url)
    output = subprocess.run(["sh", "-ec", script], capture_output=True, check=True).stdout
    first = json.loads(output)["events"][0]
    assert (first["type"], first["seat"]) == ("bid", 0)
