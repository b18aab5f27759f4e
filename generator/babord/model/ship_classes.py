"""Real kinds of ship. Each plays as one of the four types, and keeps its own name and picture."""

PLAYS_AS = {
    kind: type_key
    for type_key, kinds in {
        "ship_of_the_line": ("three_decker", "two_decker", "first_rate", "second_rate", "third_rate", "fourth_rate"),
        "frigate": ("corvette", "sloop_of_war", "xebec", "razee", "fifth_rate", "sixth_rate"),
        "cutter": ("brig", "schooner", "lugger", "sloop", "gunboat", "fireship", "bomb_vessel"),
        "merchant": ("indiaman", "flute", "transport", "gabare"),
    }.items()
    for kind in kinds
}

# The rates from the first to the sixth, each with its picture.
RATES = {
    "first_rate": "three_decker",
    "second_rate": "three_decker",
    "third_rate": "two_decker",
    "fourth_rate": "two_decker",
    "fifth_rate": "frigate",
    "sixth_rate": "corvette",
}
SHOT_WEIGHTS = (4, 6, 8, 9, 12, 18, 24)  # in pounds: these name a frigate's shot, and any other number her guns

# The fewest guns, or PC, that each look takes.
_BY_GUNS = {90: "three_decker", 50: "two_decker", 20: "frigate", 0: "cutter"}
_BY_PC = {7: "three_decker", 5: "two_decker", 4: "frigate", 3: "brig", 0: "cutter"}
_MERCHANTS_BY_PC = {4: "indiaman", 0: "merchant"}


def look_of(type_or_kind: str) -> str:
    """The picture of one of the four types, or of a real kind."""
    return "two_decker" if type_or_kind == "ship_of_the_line" else RATES.get(type_or_kind, type_or_kind)


def look_by_guns(guns: int) -> str:
    """The kind, or else the type, of a ship with that many guns."""
    return next(look for least, look in _BY_GUNS.items() if guns >= least)


def look_by_pc(pc: int, merchant: bool) -> str:
    """The picture of a house type that resembles no kind."""
    return next(look for least, look in (_MERCHANTS_BY_PC if merchant else _BY_PC).items() if pc >= least)
