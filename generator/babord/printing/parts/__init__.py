"""The printed parts. Each turns a scenario into pages, and asks the engine for every figure."""
