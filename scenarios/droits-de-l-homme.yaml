# 13 January 1797. Sources and departures: docs/scenarios.md.
title: {fr: La chasse aux Droits de l’Homme, en: The chase of the Droits de l’Homme}
language: fr
briefing:
  fr: |
    13 janvier 1797. Le vaisseau de Lacrosse revient d’Irlande, chargé de soldats, quand un grain lui arrache deux mâts
    de hune. Deux frégates lui donnent la chasse dans un coup de vent d’ouest : l’Indefatigable de Pellew, puis l’Amazon.
    Au matin, le vaisseau et l’Amazon sont à la côte, en baie d’Audierne.

    Ici, il voit la terre à temps : il lui faut remonter au vent, doubler Penmarc’h et gagner le large. Chaque PM perdu
    le retient dans la baie. Les distances sont resserrées, et la côte est un croquis.
  en: |
    13 January 1797. Lacrosse’s ship of the line is on her way home from Ireland, full of troops, when a squall takes
    two of her topmasts. Two frigates give chase in a westerly gale: Pellew’s Indefatigable, and then the Amazon.
    By morning, she and the Amazon are both ashore in Audierne Bay.

    Here she sees the land in time, and must work to windward, clear Penmarc’h and gain the open sea. Each PM that she
    loses holds her in the bay. Distances are shortened, and the coast is a sketch.
wind: west
turns: 8
map:
  columns: 13
  rows: 13
  hex: 38 mm
  land: [D1-M1, C2-F2, I2-M2, K3-M3, K4-M4, M5-M7, M8-M10, L11-M11, K12-M12, L13-M13]
  shoals: [B2, L5, L6, K11, J12, J13-K13]
  places:
    - {name: Pointe du Raz, at: D2}
    - {name: Audierne, at: I1}
    - {name: Plozévet, at: L4}
    - {name: Penmarc’h, at: L12}
    - {name: {fr: Baie d’Audierne, en: Audierne Bay}, at: J8}
fleets:
  - name: France
    goal: {reach: [A13-H13]}
    ships:
      - {name: Droits de l’Homme, type: 74 guns, at: J6, heading: SE}
  - name: {fr: Angleterre, en: Britain}
    ships:
      - {name: Indefatigable, type: 44 guns, at: B9, heading: E}
      - {name: Amazon, type: 36 guns, at: A11, heading: E}
