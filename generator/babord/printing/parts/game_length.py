"""How many play and for how long, as the sign and the host's sheet say it."""

from babord.bots.estimate import estimate
from babord.model.scenario import Scenario
from babord.printing.parts.settings import PrintSettings


def players_and_length(scenario: Scenario, settings: PrintSettings) -> str:
    """Such as `2 players · 15 minutes`. The length is in turns if the bots could not finish a game."""
    minutes = estimate(scenario).minutes
    length = settings.words("stand.minutes", count=minutes) if minutes else settings.say("turns", count=scenario.turns)
    return f"{settings.say('players', count=scenario.players)} · {length}"
