"""The scenario page: the changes that it can ask for, and all that it shows."""
