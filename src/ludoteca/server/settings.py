"""What a host can set, checked before the server starts."""

import ipaddress
import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.pages.forms import known_choice
from ludoteca.server.addresses import Site
from ludoteca.server.retention import Retention
from ludoteca.storage.database import database_url

SLOWEST_PACE: Final = 10
LOG_LEVELS: Final = ("error", "warning", "info", "debug")


@dataclass(frozen=True)
class Hosting:
    """The flags of `ludoteca serve` that a server for oneself leaves out."""

    workers: int = 1
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    keep_unfinished_days: int = 0
    keep_finished_days: int = 0
    log_level: str = "warning"


@dataclass(frozen=True)
class Settings:
    """All that one server process needs."""

    database: str | None
    site: Site
    retention: Retention
    proxies: list[str]
    log_level: str
    pace: float


def settings_from(database: str | None, hosting: Hosting) -> Settings:
    shared = database_url(database).get_backend_name() != "sqlite"
    if hosting.workers > 1 and not shared:
        raise BadSetting(
            "SQLite takes one process only, since it cannot tell one of another's moves. "
            "Leave out --workers, or give --database postgresql+psycopg://user@host/ludoteca."
        )
    if hosting.workers > 1 and sys.platform == "win32":
        raise BadSetting(
            "On Windows several processes cannot share a port. Leave out --workers, and start Ludoteca once "
            "for each process, each with its own --port, behind your proxy."
        )
    return Settings(
        database,
        Site.at(hosting.public_url) if hosting.public_url else Site(),
        Retention(hosting.keep_unfinished_days, hosting.keep_finished_days),
        [_network(proxy) for proxy in hosting.trusted_proxies.replace(",", " ").split()],
        known_choice(hosting.log_level.lower(), "--log-level", LOG_LEVELS),
        chosen_pace(),
    )


def chosen_pace() -> float:
    given = os.environ.get("LUDOTECA_PACE") or "1"
    with suppress(ValueError):
        if 0 <= float(given) <= SLOWEST_PACE:
            return float(given)
    raise BadSetting(f'LUDOTECA_PACE is a number from 0 (no pauses) to {SLOWEST_PACE}, not "{given}".')


def _network(given: str) -> str:
    try:
        return str(ipaddress.ip_network(given, strict=False))
    except ValueError:
        raise BadSetting(
            f'--trusted-proxies takes addresses or networks, such as 10.0.0.5,10.1.0.0/16, not "{given}".'
        ) from None
