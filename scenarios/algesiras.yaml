# 6 July 1801. Sources and departures: docs/scenarios.md.
title: {fr: La bataille d’Algésiras, en: The battle of Algeciras}
language: fr
briefing:
  fr: |
    6 juillet 1801. Le Français Linois a jeté l’ancre devant Algésiras, protégé par les canons espagnols. L’Anglais
    Saumarez arrive avec six vaisseaux. Mais le vent tombe, le Hannibal s’échoue et se rend, et les Anglais se retirent.

    Le vent était changeant ; dans le jeu, il vient de l’ouest. Deux batteries et deux canonnières représentent la
    défense espagnole, et deux vaisseaux anglais sont omis. À quatre, deux joueurs se partagent les Anglais, le
    troisième prend les Français et le dernier les Espagnols. Les Français étant à l’ancre, confiez-leur une canonnière.
  en: |
    6 July 1801. Linois’s French ships have anchored off Algeciras, protected by Spanish guns. Saumarez arrives with six
    British ships of the line. But the breeze dies, the Hannibal runs aground and surrenders, and the British withdraw.

    The wind was shifting; in the game it blows from the west. Two batteries and two gunboats stand for all the Spanish
    defences, and two British ships are left out. With four players, two share the British, one takes the French and one
    the Spanish. The French are at anchor, so give that player a gunboat too.
wind: west
turns: 12
players: 4
map:
  columns: 13
  rows: 13
  hex: 38 mm
  land: [A1-M1, A2-D2, J2-M2, A3-C3, A4-B5, A6-A9, A10-B12, C8, L3-M6, M7, L8-M8, M9]
  shoals: [C4, B6, B7-B8, D9, C11]
  places:
    - {name: {fr: Algésiras, en: Algeciras}, at: A6}
    - {name: Gibraltar, at: L6}
    - {name: {fr: Pointe Cabrita, en: Cabrita Point}, at: B12}
    - {name: {fr: Pointe d’Europe, en: Europa Point}, at: M9}
fleets:
  - name: France
    side: {fr: Franco-Espagnols, en: France and Spain}
    goal: {hold: 3}
    ships:
      - {name: Formidable, type: 80 guns, at: D4, heading: NE, anchored: true}
      - {name: Desaix, type: 74 guns, at: D5, heading: NE, anchored: true}
      - {name: Indomptable, type: 80 guns, at: D7, heading: NE, anchored: true}
      - {name: Muiron, type: frigate, at: C7, heading: NE, anchored: true}
  - name: {fr: Espagne, en: Spain}
    side: {fr: Franco-Espagnols, en: France and Spain}
    ships:
      - {name: Cañonera 1, type: gunboat, at: E2, heading: E}
      - {name: Cañonera 2, type: gunboat, at: C10, heading: E}
    batteries:
      - {name: Santiago, at: B4}
      - {name: Isla Verde, at: C8}
  - name: {fr: Angleterre, en: Britain}
    ships:
      - {name: Venerable, type: 74 guns, at: G12, heading: NE}
      - {name: Pompée, type: 74 guns, at: G13, heading: SE}
      - {name: Caesar, type: 80 guns, at: E13, heading: NE, arrives: 3}
      - {name: Hannibal, type: 74 guns, at: F13, heading: NE, arrives: 3}
