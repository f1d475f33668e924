"""The rules. Everything here is compiled by mypyc, and runs the same uncompiled."""
