# 4 November 1805. Sources and departures: docs/scenarios.md.
title: {fr: Le combat du cap Ortegal, en: The battle of Cape Ortegal}
language: fr
briefing:
  fr: |
    4 novembre 1805. Échappés de Trafalgar, les quatre vaisseaux de Dumanoir font route pour Rochefort. Deux frégates
    s’accrochent à leur arrière-garde, le temps que les vaisseaux de Strachan rallient, le Namur bon dernier. Le soir,
    les quatre Français ont amené leur pavillon.

    Le vent était de sud-est ; il est ici de sud. La côte, alors hors de vue, est rapprochée, et deux autres frégates
    sont omises. À quatre, deux joueurs se partagent les Français, un mène les frégates et le Namur, et un les autres
    vaisseaux anglais.
  en: |
    4 November 1805. Dumanoir’s four ships have escaped from Trafalgar, and are making for Rochefort. Two frigates hang
    on their rear until Strachan’s ships of the line come up, the Namur last of all. By evening all four have struck.

    The wind was south-east; here it is south. The coast, which lay far off, is brought close, and two more frigates are
    left out. With four players, two share the French, one leads the frigates and the Namur, and one the other British
    ships.
wind: south
turns: 8
players: 4
map:
  columns: 15
  rows: 11
  land: [G11-O11, H10-J10, J9, M10-O10, N9]
  shoals: [J8]
  places:
    - {name: {fr: Cap Ortegal, en: Cape Ortegal}, at: I10}
    - {name: Os Aguillóns, at: J8}
    - {name: Estaca de Bares, at: N10}
    - {name: {fr: Golfe de Gascogne, en: Bay of Biscay}, at: K2}
fleets:
  - name: France
    goal: {reach: east, count: 2}
    ships:
      - {name: Duguay-Trouin, type: 74 guns, at: D2, heading: SE}
      - {name: Formidable, type: 80 guns, at: C2, heading: SE, pm: 3}
      - {name: Mont-Blanc, type: 74 guns, at: B1, heading: SE}
      - {name: Scipion, type: 74 guns, at: A1, heading: SE}
  - name: {fr: Angleterre, en: Britain}
    ships:
      - {name: Santa Margarita, type: frigate, at: C6, heading: NE}
      - {name: Phoenix, type: frigate, at: A7, heading: NE}
      - {name: Caesar, type: 80 guns, at: G8, heading: NE, arrives: 2}
      - {name: Hero, type: two-decker, at: F8, heading: NE, arrives: 2}
      - {name: Courageux, type: two-decker, at: D8, heading: NE, arrives: 3}
      - {name: Namur, type: 74 guns, at: I7, heading: NE, arrives: 4}
