"""Bots, and what is learnt from their games."""
