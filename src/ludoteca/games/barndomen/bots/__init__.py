"""The rule-of-thumb players. mypyc compiles this folder."""
