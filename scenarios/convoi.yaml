# An invented action. The islands are a sketch, not a chart of the Glénan.
title: {fr: Le convoi des Glénan, en: The Glénan convoy}
language: fr
briefing:
  fr: |
    Deux caboteurs chargés de vin et de sel font route pour Lorient. Au matin, le vent vient du nord,
    et deux voiles anglaises attendent derrière les îles. Qu’un seul marchand passe dans l’est, et la journée est sauvée.

    Le combat est imaginaire, et les îles ne sont qu’un croquis, aux noms inventés.
  en: |
    Two coasters laden with wine and salt are bound for Lorient. Morning brings a north wind,
    and two British sail waiting behind the islands. If just one merchant gets through to the east, the day is saved.

    The action is invented, and the islands are only a sketch, with invented names.
wind: north
turns: 12
map:
  columns: 15
  rows: 11
  land: [A1-C1, A2-B2, A3, M1-O1, O2, G6-H6, H5, L8]
  shoals: [F6, I6, K8, E9]
  places:
    - {name: {fr: Pointe du Sel, en: Salt Point}, at: B1}
    - {name: {fr: Île aux Tonneaux, en: Barrel Island}, at: H6}
    - {name: {fr: Le Bouchon, en: The Cork}, at: L8}
fleets:
  - name: France
    goal: {reach: east, ships: [Marie-Jeanne, Bonne Espérance], count: 1}
    ships:
      - {name: Marie-Jeanne, type: merchant, at: C3, heading: SE}
      - {name: Bonne Espérance, type: merchant, at: A8, heading: SE}
      - {name: Sylphe, type: frigate, at: B8, heading: SE}
  - name: {fr: Angleterre, en: Britain}
    ships:
      - {name: Unicorn, type: frigate, at: N3, heading: SW}
      - {name: Swift, type: cutter, at: N7, heading: SW}
