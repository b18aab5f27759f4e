"""Finding small changes that make a lopsided scenario even between bots."""
