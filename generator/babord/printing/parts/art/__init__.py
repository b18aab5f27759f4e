"""Our own vector art: ships, fleet marks, dice and roses."""
