"""Jinja without the generality that our templates never use. A board is drawn for each seat at each move."""

from collections.abc import Callable, MutableMapping
from typing import Any, Final

from jinja2 import Environment
from jinja2.runtime import Context

_DICT_ATTRIBUTES: Final = frozenset(dir(dict))


class _PlainCalls(Context):
    def call(
        self,
        function: Callable[..., Any],
        /,
        *args: Any,
        _loop_vars: Any = None,
        _block_vars: Any = None,
        **kwargs: Any,
    ) -> Any:
        """No function of ours asks for the context, so none is examined for it."""
        return function(*args, **kwargs)


class QuickEnvironment(Environment):
    """Set `globals` before the first template is loaded."""

    context_class = _PlainCalls

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, since Jinja's live view of them is searched key by key at each import."""
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is dict and attribute in obj and attribute not in _DICT_ATTRIBUTES:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)
