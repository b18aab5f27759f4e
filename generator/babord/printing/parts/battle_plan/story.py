"""One game told in a few lines."""

from babord.bots.replay import Replay
from babord.engine.action import Attack
from babord.model.scenario import Scenario, Ship
from babord.wording.phrases import Words


def story(scenario: Scenario, game: Replay, words: Words, in_full: bool = False) -> dict[int, list[str]]:
    """By turn, a sentence for the first shot, each collision, each ship that leaves, a last lot, and the result.

    `in_full` adds each attack that did damage.
    """
    told: dict[int, list[str]] = {}
    has_fired, last_turn = False, 0

    def tell(turn: int, phrase: str, **ships: Ship) -> None:
        names = {role: scenario.name_of(ship, words.language) for role, ship in ships.items()}
        told.setdefault(turn, []).append(words(f"playtest.story-{phrase}", **names))

    for action in game.actions:
        turn, ship, roll = action.turn, action.ship, action.roll
        if last_turn < turn == game.turns and action.tied > 1:
            tell(turn, "lot", ship=ship)
        if action.struck:
            tell(turn, "collision", ship=ship, other=action.struck)
        if roll and roll.attack == Attack.FIRE and not has_fired:
            tell(turn, "first-shot", ship=ship, other=roll.target)
            has_fired = True
        if roll and in_full and any(not loss.surrenders for loss in action.fight_losses):
            tell(turn, roll.attack, ship=ship, other=roll.target)
        for lost in action.surrendered:
            tell(turn, "lost", ship=lost)
        if action.is_safe:
            tell(turn, "safe", ship=ship)
        last_turn = turn
    side = None if game.winner is None else scenario.side_names[game.winner]
    told.setdefault(game.turns, []).append(
        words("playtest.story-won", side=side) if side else words("playtest.story-drawn")
    )
    return told
