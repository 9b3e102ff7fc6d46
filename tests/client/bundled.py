"""Settings that lay the files of `bundling.py` over the client's own."""

import os
from pathlib import Path

from liarsdice_api.settings import *  # noqa: F403
from liarsdice_api.settings import CLIENT_PREFIX, STATICFILES_DIRS, TEMPLATES

_BUNDLE = Path(os.environ["CLIENT_BUNDLE"])
STATICFILES_DIRS = [(CLIENT_PREFIX, _BUNDLE / "static"), *STATICFILES_DIRS]
TEMPLATES = [TEMPLATES[0] | {"DIRS": [_BUNDLE / "templates"]}]
