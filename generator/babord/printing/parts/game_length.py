"""How many play and for how long, as the sign and the host's sheet say it."""

from babord.bots.estimate import estimate
from babord.printing.parts.kit import Kit


def players_and_length(kit: Kit) -> str:
    """Such as `2 players · 15 minutes`. The length is in turns if the bots could not finish a game."""
    scenario, settings, minutes = kit.scenario, kit.settings, estimate(kit.scenario).minutes
    length = settings.words("sign.minutes", count=minutes) if minutes else settings.say("turns", count=scenario.turns)
    return f"{settings.say('players', count=scenario.players)} · {length}"
