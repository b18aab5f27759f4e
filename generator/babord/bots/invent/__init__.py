"""Fresh scenarios: made at random, then kept only if bot games show them to be fair."""
