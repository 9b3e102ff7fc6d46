"""Reading the URLs of the database and of Redis, so that every library gets the same answer."""

import ssl
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

import environ
from psycopg import IsolationLevel
from psycopg.pq import Conninfo
from redis.connection import parse_url

from liarsdice_api.environment import Unusable, read

Config = dict[str, Any]
Readers = dict[str, Callable[[str], Any]]

_POSTGRES_OPTIONS = {
    # After a failover, the old address may lead to a standby.
    "target_session_attrs": "read-write",
    # Notice a server that has gone silent within seconds, not TCP's default of hours.
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 20_000,
    # Any number has the hand-written statements prepared. Django's own never are.
    "prepare_threshold": 0,
}
_SQLITE_OPTIONS = {
    # BEGIN takes the file's lock, which stands in for the row locks that SQLite ignores.
    "transaction_mode": "IMMEDIATE",
    "timeout": 2.5,
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
}
# Hints about pools, poolers and binding, which we notice and handle by ourselves.
_IGNORED = {
    *("pgbouncer", "connection_limit", "pool_timeout", "supa"),
    *("conn_max_age", "conn_health_checks", "disable_server_side_cursors", "server_side_binding"),
}

_REDIS_TLS = {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_check_hostname", "ssl_cert_reqs"}
_REDIS_PLACE = {"host", "port", "db", "username", "password"}
# We set these ourselves, since no request may wait on Redis.
_REDIS_TUNING = {
    *("timeout", "socket_timeout", "socket_connect_timeout", "socket_keepalive", "protocol"),
    *("retry_on_timeout", "health_check_interval", "max_connections", "client_name"),
}


def _threshold(text: str) -> int | None:
    return None if text.lower() in ("none", "null", "off", "false") else int(text)


def _isolation_level(text: str) -> IsolationLevel:
    name = text.upper().replace(" ", "_")
    return IsolationLevel(int(text)) if text.isdigit() else IsolationLevel[name]


def _transaction_mode(text: str) -> str:
    if text.upper() not in ("DEFERRED", "IMMEDIATE", "EXCLUSIVE"):
        raise ValueError(text)
    return text


# These go to Python, which would meet a bad value only at some later query.
_POSTGRES_READERS: Readers = {
    "assume_role": str,
    "isolation_level": _isolation_level,
    "prepare_threshold": _threshold,
}
_SQLITE_READERS: Readers = {
    "init_command": str,
    "timeout": float,
    "transaction_mode": _transaction_mode,
}


def database(name: str, *, postgres_only: bool = False) -> Config | None:
    def configured(url: str) -> Config | None:
        if url.startswith(("postgres://", "postgresql://")):
            return _postgres(url)
        if url.startswith("sqlite://") and not postgres_only:
            config = environ.Env.db_url_config(url)
            if config["NAME"] == ":memory:":
                raise Unusable("or the path of an SQLite file")
            given = dict(parse_qsl(urlsplit(url).query))
            _require_known(given, {*_SQLITE_READERS, *_IGNORED})
            return sqlite(config["NAME"], **_parsed(given, _SQLITE_READERS))
        if url:
            raise ValueError(url)
        return None

    return read(name, configured, "", "a URL such as postgres://user:password@host/database")


def sqlite(file: Path | str, **options: object) -> Config:
    return _kept_open("games.database.sqlite", {"NAME": file}, _SQLITE_OPTIONS | options)


def redis(name: str) -> Config | None:
    """As arguments for `redis.Redis`."""

    def configured(url: str) -> Config | None:
        if not url:
            return None
        given, parts = parse_url(url), urlsplit(url)  # type: ignore[no-untyped-call]
        given.pop("connection_class", None)
        if parts.scheme == "unix":
            config = {"unix_socket_path": given.pop("path")}
        elif parts.path.strip("/") and "db" not in given:
            raise Unusable("whose database is a number")
        else:
            config = _tls(given) if parts.scheme == "rediss" else {}
        _require_known(given, _REDIS_PLACE | _REDIS_TUNING)
        return config | {key: value for key, value in given.items() if key in _REDIS_PLACE}

    return read(name, configured, "", "a URL such as redis://host:6379/0")


def broker(redis: Config | None) -> Config:
    """The same Redis, as Celery's settings. It would read the operator's URL in its own way."""
    if redis is None:
        return {}
    login = ":".join(quote(redis.get(part, ""), safe="") for part in ("username", "password"))
    db = redis.get("db", 0)
    if path := redis.get("unix_socket_path"):
        return {"broker_url": f"redis+socket://{login}@{quote(path)}?virtual_host={db}"}
    host = redis.get("host", "localhost")
    place = f"[{host}]" if ":" in host else host
    return {
        "broker_url": f"redis://{login}@{place}:{redis.get('port', 6379)}/{db}",
        "broker_use_ssl": {key: value for key, value in redis.items() if key in _REDIS_TLS},
    }


def _postgres(url: str) -> Config:
    config, parts = environ.Env.db_url_config(url), urlsplit(url)
    libpqs = {option.keyword.decode() for option in Conninfo.get_defaults()}
    given = dict(parse_qsl(parts.query))
    _require_known(given, {*libpqs, *_POSTGRES_READERS, *_IGNORED})
    # django-environ reads 007 as a number, + as a space, and leaves a socket's folder encoded.
    options = {key: value for key, value in given.items() if key in libpqs}
    options |= _parsed(given, _POSTGRES_READERS)
    if "password" in given:
        options["password"] = dict(parse_qsl(parts.query.replace("+", "%2B")))["password"]
    config["HOST"] = unquote(config["HOST"])
    config["NAME"] = options.pop("dbname", config["NAME"])
    if not (config["NAME"] or "service" in options):
        raise Unusable("which ends in the database's name")
    return _kept_open("games.database", config, _POSTGRES_OPTIONS | options)


def _kept_open(engine: str, config: Config, options: Config) -> Config:
    """Each of the server's few threads keeps its own connection, so there is no pool to wait on."""
    return config | {"ENGINE": engine, "OPTIONS": options, "CONN_MAX_AGE": None}


def _tls(given: Config) -> Config:
    """Take the TLS options out of those given. The certificate is checked unless they say not."""
    tls = {key: given.pop(key) for key in _REDIS_TLS if key in given}
    wanted = tls.get("ssl_cert_reqs", "required").upper().removeprefix("CERT_")
    checks = ssl.VerifyMode[f"CERT_{wanted}"]
    for option in ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile"):
        if option in tls and not Path(tls[option]).is_file():
            raise Unusable(f"whose {option} is a file")
    defaults = {"ssl": True, "ssl_check_hostname": checks != ssl.CERT_NONE}
    return defaults | tls | {"ssl_cert_reqs": checks}


def _parsed(given: dict[str, str], readers: Readers) -> Config:
    options = {}
    for option in given.keys() & readers.keys():
        try:
            options[option] = readers[option](given[option])
        except (ValueError, KeyError):
            raise Unusable(f"with a value that {option!r} can take") from None
    return options


def _require_known(options: Config, known: set[str]) -> None:
    if unknown := sorted(set(options) - known):
        raise Unusable(f"without the option {unknown[0]!r}")
