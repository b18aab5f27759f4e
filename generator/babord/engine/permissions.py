"""What a ship or battery may do, and what may be done to it. The game, checks, bots and printed parts ask here."""

from babord.engine import combat
from babord.model.rules import Rules, ShipType
from babord.model.scenario import Ship


def counts_as_ship(ship: Ship) -> bool:
    """Whether it keeps its side unbeaten, and counts for `hold` and for a number of captures. A battery does not."""
    return not ship.type.ashore


def first_turn(ship: Ship) -> int:
    """The turn at whose start it is put on the map, if its hex is free."""
    return ship.arrives


def starts_on_map(ship: Ship) -> bool:
    return first_turn(ship) == 1


def may_move(ship: Ship) -> bool:
    """Whether the ship moves and turns. One that does not still fights."""
    return not (ship.anchored or ship.type.ashore)


def lies_at_anchor(ship: Ship) -> bool:
    """Whether it has a bow, and yet may not move."""
    return has_heading(ship) and not may_move(ship)


def has_heading(ship: Ship) -> bool:
    """Whether it has a bow, and so an arc. One that has none fires in every direction, as far as `to_hit` goes."""
    return not fires_all_round(ship.type)


def fires_all_round(kind: ShipType) -> bool:
    """Whether that is the type of what has no heading: a battery."""
    return kind.ashore


def may_fire(kind: ShipType, rules: Rules) -> bool:
    """Whether ships of that type can fire at all. `ShipState.may_fire` also knows about reloading."""
    return kind.ashore or bool(rules.arc.value)


def may_board(kind: ShipType, rules: Rules) -> bool:
    return not (kind.merchant or kind.ashore) and bool(rules.boarding_hexes.value)


def may_be_boarded(ship: Ship) -> bool:
    return not ship.type.ashore


def damage_rule(ship: Ship) -> combat.DamageRule:
    """What hits do to it, and when it surrenders."""
    return combat.BATTERY_DAMAGE if ship.type.ashore else combat.SHIP_DAMAGE
