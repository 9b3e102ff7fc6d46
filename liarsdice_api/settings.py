"""Django's settings. What an operator may change is read from the environment, at the top."""

import datetime as dt
import os
from importlib.metadata import version
from pathlib import Path

import django_stubs_ext
from corsheaders.defaults import default_headers
from platformdirs import user_data_path

from liarsdice_api import environment as env
from liarsdice_api import fingerprint, service_urls

django_stubs_ext.monkeypatch()


def _data_dir() -> Path:
    """Made only when something is kept there, so production can run on a read-only disk."""
    return env.data_dir("LIARSDICE_DATA_DIR", user_data_path("liarsdice"))


DEBUG = env.switch("DEBUG", "off")
SECRET_KEY = os.environ.get("SECRET_KEY") or env.stored_secret(_data_dir())
ALLOWED_HOSTS = env.hosts("ALLOWED_HOSTS")
REDIS = service_urls.redis("REDIS_URL")
DAILY_TIME_ZONE = env.time_zone("LIARSDICE_DAILY_TIME_ZONE")
TRUSTED_PROXIES = env.number("LIARSDICE_TRUSTED_PROXIES", 0)
RATE_LIMITS = env.switch("LIARSDICE_RATE_LIMITS", "on")
ADDRESS_LIMIT_FACTOR = env.number("LIARSDICE_ADDRESS_LIMIT_FACTOR", 1, least=1)
# Above the 90 seconds for which Heroku's router keeps a connection.
KEEP_ALIVE = env.number("LIARSDICE_KEEP_ALIVE", 95, least=1)
MAX_CLOCK_SKEW = env.number("LIARSDICE_MAX_CLOCK_SKEW", 10, least=1)
MAX_WAITERS = env.number("LIARSDICE_MAX_WAITERS", 10_000)
KEEP_DAYS = env.optional_number("LIARSDICE_KEEP_DAYS", least=30)
MATCH_WAIT = env.number("LIARSDICE_MATCH_WAIT", 15, least=1)
INVITE_URL = env.link("LIARSDICE_INVITE_URL", "{code}")
LEAGUE_URL = env.link("LIARSDICE_LEAGUE_URL", "{code}")
REPLAY_URL = env.link("LIARSDICE_REPLAY_URL", "{code}")
DAILY_URL = env.link("LIARSDICE_DAILY_URL", "{date}")
METRICS_TOKEN = os.environ.get("LIARSDICE_METRICS_TOKEN", "")

DATABASES = {
    "default": service_urls.database("DATABASE_URL")
    or service_urls.sqlite(_data_dir() / "liarsdice.sqlite3")
}
DIRECT_DATABASE = service_urls.database("LIARSDICE_DIRECT_DATABASE_URL", postgres_only=True)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Their migrations tell one release's database from another's.
OWN_APPS = ["daily", "games"]
INSTALLED_APPS = [
    "liarsdice_api",
    *OWN_APPS,
    "liarsdice_api.admin_site.Config",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    # Routes of /api/v1, but for preflights, skip all that follows and anything added below.
    "liarsdice_api.middleware.api",
    "corsheaders.middleware.CorsMiddleware",
    "liarsdice_api.middleware.routing",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "liarsdice_api.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
TIME_ZONE = "UTC"
USE_I18N = False

# Served straight from the installed packages, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
# The web client's address changes with any of its files, so no browser mixes two releases' modules.
_CLIENT = Path(__file__).parent / "static/client"
CLIENT_PREFIX = f"client-{fingerprint.of(_CLIENT)}"
STATICFILES_DIRS = [(CLIENT_PREFIX, _CLIENT)]
WHITENOISE_IMMUTABLE_FILE_TEST = rf"^{STATIC_URL}{CLIENT_PREFIX}/" if not DEBUG else "$^"

if TRUSTED_PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    # Probes come from inside, and redirecting an API call would not unsend its token.
    SECURE_REDIRECT_EXEMPT = [r"^api/", r"^health/", r"^metrics"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # HSTS for subdomains, and preloading, bind a whole domain: that is its owner's choice.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [
    *(*default_headers, "idempotency-key", "last-event-id", "x-request-id"),
    # What stream, HTTP and tracing libraries add unasked.
    *("cache-control", "pragma", "expires", "if-modified-since", "if-none-match"),
    *("accept-language", "traceparent", "tracestate", "baggage", "sentry-trace"),
    # Any other, in browsers that know the wildcard. With no cookies, none is a risk.
    "*",
]
CORS_EXPOSE_HEADERS = ["Retry-After", "X-Request-ID"]

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# By address alone: locking a username would let any stranger keep an operator out.
AXES_LOCKOUT_PARAMETERS = ["ip_address"]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = dt.timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_LOCKOUT_TEMPLATE = "admin/locked_out.html"
# Its log of logins would keep addresses for ever, and its pages would show them.
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_CLIENT_IP_CALLABLE = "games.api.http.addresses.client_address"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["games.api.http.media.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["games.api.http.media.JSONRenderer"],
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "games.api.openapi.schema.AutoSchema",
    "EXCEPTION_HANDLER": "games.api.http.problems.handle",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Liar's Dice",
    "DESCRIPTION": "Make a player, send its token as `Authorization: Bearer`, and play. "
    "Ignore any field, event type or value that you do not know: later versions add them.",
    "VERSION": version("liarsdice-api"),
    "OAS_VERSION": "3.1.0",
    "TAGS": [
        {"name": tag}
        for tag in (
            *("players", "games", "invites", "replays", "matches", "ratings", "daily"),
            *("presets", "blocks", "reports", "tokens", "app", "webhooks"),
        )
    ],
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_PATCH": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": ["games.api.openapi.schema.add_shapes"],
    "PATH_CONVERTER_OVERRIDES": {
        "id": {"type": "string", "format": "uuid"},
        "day": {"type": "string", "pattern": "^(today|[0-9]{4}-[0-9]{2}-[0-9]{2})$"},
    },
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {
        "deepLinking": True,
        "persistAuthorization": True,
        "validatorUrl": None,
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "liarsdice_api.logs.JSONFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "INFO"},
    "loggers": {
        "django": {"handlers": [], "level": "INFO"},
        # It quotes paths, which hold invite codes. The server logs each request by its route.
        "django.request": {"handlers": [], "level": "CRITICAL"},
        "axes": {"level": "WARNING"},
        # It quotes each webhook's URL, which may hold a secret.
        "httpx2": {"level": "WARNING"},
        # Each logs every run of every job.
        "celery.app.trace": {"level": "WARNING"},
        "celery.beat": {"level": "WARNING"},
        "celery.worker.strategy": {"level": "WARNING"},
    },
}
