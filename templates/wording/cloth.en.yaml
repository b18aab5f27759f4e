# Labels on the parts for a table with its own mat.
plan: Set-up plan
mat: "{mat.columns} × {mat.rows} hexes of {mat.hex_mm} mm · {width} × {height} cm"
other-size: "Made for hexes of {mat.hex_mm} mm from side to side. If yours differ, set <b>hex</b> to their size in the scenario’s file, and print again."
laying-out: Laying out your mat
turn-flat: "Turn the mat so that its hexes have <b>a side to the north</b>, the top of this plan. Pick a hex at the top left as <b>A1</b>. B1 is to its right, half a hex lower. Use only A1 to {last}."
turn-pointed: "Turn the mat so that its hexes have <b>a corner to the north</b>, the top of this plan. Pick a hex at the top left as <b>A1</b>. A2 is below it, half a hex to the right. Use only A1 to {last}."
strips: "Lay the strip of <b>letters</b> along {letters} and the strip of <b>numbers</b> along {numbers}. Line up A and 1 with hex A1. The <b>wind strip</b>, from the counter sheet, goes along {wind}."
terrain-all: "Lay each <b>piece of terrain</b> on the hexes printed on it, with its arrow to the north."
terrain-shore: "Lay each <b>piece of terrain</b> on the hexes printed on it, with its arrow to the north. Only the shore is printed: all that lies behind it is land too."
terrain-none: "The terrain and goals would take too many sheets at this size, and have <b>no pieces</b>. Mark them on the mat from this plan, or print the map."
ships: "Put each <b>ship</b> on its hex, with its bow as drawn."
ships-in-briefing: "Put each <b>ship</b> on its hex, with its bow as drawn. The briefing lists them, and says which come late."
starts: Starting places
hex: Hex

cut: "<b>Cut</b> out any strips of letters and numbers, and glue them end to end at the tabs. Cut any land, shoals and goals along their outer line."
tab: "glue <b>{name}</b> over this"
strip-north: "<b>North edge</b>, columns {first} to {last}"
strip-south: "<b>South edge</b>, columns {first} to {last}"
strip-west: "<b>West edge</b>, rows {first} to {last}"
strip-east: "<b>East edge</b>, rows {first} to {last}"
