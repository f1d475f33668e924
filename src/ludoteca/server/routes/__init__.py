"""The routes. Each module here has a `router`, and a game may bring more."""

import importlib
import pkgutil

from fastapi import APIRouter

from ludoteca.core.registry import all_specs


def routers() -> list[APIRouter]:
    shared = [importlib.import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
    return [module.router for module in shared] + [router for spec in all_specs() for router in spec.routers]
