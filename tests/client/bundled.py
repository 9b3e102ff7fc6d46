"""Settings for a server whose `main.js` has all the client's modules in it.

Every tab begins with an empty cache, and fetching the modules one by one is half of what it costs.
"""

import os

from liarsdice_api.settings import *  # noqa: F403
from liarsdice_api.settings import CLIENT_PREFIX, STATICFILES_DIRS

STATICFILES_DIRS = [(CLIENT_PREFIX, os.environ["CLIENT_BUNDLE"]), *STATICFILES_DIRS]
