# 4 November 1805. Sources and departures: docs/scenarios.md.
title: {fr: Le combat du cap Ortegal, en: The battle of Cape Ortegal}
language: fr
briefing:
  fr: |
    4 novembre 1805. Échappés de Trafalgar, les quatre vaisseaux français de Dumanoir font route pour Rochefort. Deux
    frégates anglaises les retardent jusqu’à l’arrivée des vaisseaux de Strachan. Le soir, les quatre Français se sont
    rendus.

    Le vent était de sud-est ; dans le jeu, il vient du sud. Nous avons rapproché la côte, et omis deux autres frégates.
    À quatre, deux joueurs se partagent les Français, le troisième mène les frégates et le Namur, et le dernier les
    autres vaisseaux anglais.
  en: |
    4 November 1805. Dumanoir’s four French ships have escaped from Trafalgar, and are making for Rochefort. Two British
    frigates delay them until Strachan’s ships of the line arrive. By evening all four French ships have surrendered.

    The wind was south-east; in the game it blows from the south. We have brought the coast closer, and left out two
    other frigates. With four players, two share the French, one leads the frigates and the Namur, and one leads the
    other British ships.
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
