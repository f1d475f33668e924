"""The routes. Each module here has a `router`."""

import importlib
import pkgutil

from fastapi import APIRouter


def routers() -> list[APIRouter]:
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    # The builder goes last, since its /decks/ID would also match /decks/export.
    names.sort(key=lambda name: name == "builder")
    return [importlib.import_module(f"{__name__}.{name}").router for name in names]
