"""The games for other libraries: `adapters.pettingzoo` and `adapters.openspiel`. Each needs its extra."""
