# 13 March 1811. Sources and departures: docs/scenarios.md.
title: {fr: La bataille de Lissa, en: The battle of Lissa}
language: fr
briefing:
  fr: |
    13 mars 1811, dans l’Adriatique. Le Français Dubourdieu vient prendre l’île de Lissa avec trois frégates françaises
    et trois vénitiennes. L’Anglais Hoste n’a que quatre navires, qu’il range en file. Les Franco-Vénitiens l’attaquent
    en deux colonnes ; la Favorite s’échoue, et la Bellona et la Corona sont prises.

    Le vent était de nord-ouest ; dans le jeu, il vient du nord. Les petits navires sont omis, sauf un brick, et trois
    frégates anglaises ont un PC de plus. À cinq, deux joueurs se partagent les Anglais, deux autres les Français, et le
    dernier mène les Vénitiens.
  en: |
    13 March 1811, in the Adriatic. Dubourdieu comes to take the island of Lissa with three French frigates and three
    Venetian. Hoste has only four British ships, sailing one behind another. The French and Venetians attack in two
    columns; the Favorite runs on the rocks, and the Bellona and the Corona are taken.

    The wind was north-west; in the game it blows from the north. Only one small ship, a brig, is included, and three
    British frigates have one extra PC. With five players, two share the British, two share the French, and one leads
    the Venetians.
wind: north
turns: 10
players: 5
map:
  columns: 15
  rows: 11
  land: [A10-A11, B9-B11, C9-C11, D8-D11, E9-E11, F11-G11, G9, H10-I11, J9-J11, K11, N1-O1]
  shoals: [C8, E8, K10, M1]
  places:
    - {name: Lissa, at: C10}
    - {name: {fr: Port Saint-Georges, en: Port St George}, at: G10}
    - {name: Stončica, at: J10}
    - {name: Spalmadon, at: N1}
fleets:
  - name: France
    side: {fr: Franco-Vénitiens, en: Franco-Venetians}
    goal: {capture: 4}
    ships:
      - {name: Favorite, type: 40 guns, at: E2, heading: S}
      - {name: Flore, type: 40 guns, at: E1, heading: S}
      - {name: Danaé, type: 40 guns, at: J2, heading: S}
  - name: {fr: Venise, en: Venice}
    side: {fr: Franco-Vénitiens, en: Franco-Venetians}
    ships:
      - {name: Corona, type: 40 guns, at: J1, heading: S}
      - {name: Bellona, type: frigate, at: D1, heading: S}
      - {name: Carolina, type: frigate, at: K1, heading: S}
      - {name: Mercure, type: brig, at: A1, heading: SE}
  - name: {fr: Angleterre, en: Britain}
    goal: {capture: 2}
    ships:
      - {name: Amphion, type: 32 guns, at: K9, heading: NW, pc: 5}
      - {name: Active, type: 38 guns, at: L9, heading: NW, pc: 5}
      - {name: Cerberus, type: 32 guns, at: M10, heading: NW, pc: 5}
      - {name: Volage, type: corvette, at: N10, heading: NW}
