"""Pictures and tables that teach the rules. Their figures come from the engine.

A picture lies as the map does in its wind. It is drawn in the middle of the box that it is given, as large as fits.
"""
