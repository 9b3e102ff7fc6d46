import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "liarsdice_api.settings")
