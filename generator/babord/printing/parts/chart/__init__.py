"""The map, drawn as an engraved sea chart. Any window of it can be drawn alone."""
