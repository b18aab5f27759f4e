"""From a file as someone typed it to values that know their place in it.

source (bytes to text) → nodes (standard YAML) → forms, filled by records and values → scenario, rules or event.
Only if standard YAML fails, or would drop part of a value, does `scanner` read the text again, and `repairs` name
the mistakes that remain.
"""
