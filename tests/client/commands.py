import os
import subprocess
import sys
from pathlib import Path


def run(folder, *command, input=None):
    """What a program prints. It must succeed."""
    # The generators are installed beside Python, and one looks for ruff on the path.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    options = {"cwd": folder, "env": os.environ | {"PATH": path}, "timeout": 300}
    done = subprocess.run(command, input=input, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
