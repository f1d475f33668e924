"""Jinja without the generality that our templates never use. A board is drawn for each seat at each move.

It holds where everything is escaped, nothing is async, and no function asks for the template's context.
"""

import functools
from collections.abc import Callable, MutableMapping
from typing import Any, Final

from jinja2 import Environment, Template, Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Macro
from markupsafe import Markup, escape

_DICT_ATTRIBUTES: Final = frozenset(dir(dict))
_escaped_text: Final = functools.lru_cache(maxsize=4096)(escape)
_as_markup: Final[Callable[[Any], str]] = functools.partial(str.__new__, Markup)


def escaped(value: object) -> str:
    """The text that `escape` gives, which need not be `Markup` since it goes straight to the output."""
    if type(value) is Markup:
        return value
    if type(value) is str:
        return _escaped_text(value)
    if type(value) is int:
        return str(value)
    return "" if type(value) is Undefined else escape(value)


class QuickMacro(Macro):
    def __call__(self, *args: Any, **kwargs: Any) -> str:
        if (
            kwargs
            or len(args) != len(self.arguments)
            or self.caller
            or self.catch_kwargs
            or self.catch_varargs
        ):
            return super().__call__(*args, **kwargs)
        return _as_markup(self._func(*args))


class _DirectCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import QuickMacro as Macro, escaped as escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.write("(")
        self.visit(node.node, frame)
        self.write(")(")
        if forward_caller or node.kwargs or node.dyn_args or node.dyn_kwargs:
            # `signature` begins with a comma.
            self.write("*()")
            self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        else:
            for argument in node.args:
                self.visit(argument, frame)
                self.write(", ")
        self.write(")")


class QuickEnvironment(Environment):
    """Set `globals` before the first template is loaded."""

    code_generator_class = _DirectCode

    def __init__(self, **options: Any) -> None:
        super().__init__(autoescape=True, auto_reload=False, cache_size=-1, **options)
        self._loaded: dict[str | Template, Template] = {}

    def get_template(
        self,
        name: str | Template,
        parent: str | None = None,
        globals: MutableMapping[str, Any] | None = None,
    ) -> Template:
        if name not in self._loaded:
            self._loaded[name] = super().get_template(name, parent, globals)
        return self._loaded[name]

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
