"""The rules, in numbers alone. mypyc compiles this folder."""
