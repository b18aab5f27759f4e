# 23 September 1779. Sources and departures: docs/scenarios.md.
title: {fr: Le cap Flamborough, en: Flamborough Head}
language: en
briefing:
  fr: |
    23 septembre 1779, sur la côte anglaise. L’Américain John Paul Jones, sur le Bonhomme Richard, attaque un convoi
    anglais. Pearson s’interpose avec le Serapis, et le combat s’engage au clair de lune. Le Serapis finit par se
    rendre, mais le convoi s’échappe, et le Bonhomme Richard coule deux jours plus tard.

    Le vent était de sud-sud-ouest ; dans le jeu, il vient du sud. Le convoi et deux navires de Jones sont omis. Les
    deux grands navires se jouent comme des frégates, et les deux petits comme des cotres.
  en: |
    23 September 1779, off the English coast. The American John Paul Jones, in the Bonhomme Richard, meets a British
    convoy. Pearson’s Serapis blocks his way, and the two fight by moonlight. The Serapis finally surrenders, but the
    convoy gets away, and the Bonhomme Richard sinks two days later.

    The wind was south-south-west; in the game it blows from the south. The convoy and two of Jones’s ships are left
    out. The two large ships play as frigates, and the two smaller as cutters.
wind: south
turns: 20
map:
  columns: 15
  rows: 11
  land: [A1-A8, B2-B6, C4-C5, D4]
  shoals: [B8, C7]
  places:
    - {name: {fr: Cap Flamborough, en: Flamborough Head}, at: B4}
    - {name: {fr: Baie de Filey, en: Filey Bay}, at: C2}
    - {name: {fr: Baie de Bridlington, en: Bridlington Bay}, at: C9}
fleets:
  - name: {fr: Escadre de Jones, en: Jones’s squadron}
    ships:
      - {name: Bonhomme Richard, type: frigate, at: O7, heading: N, pm: 4, pc: 5}
      - {name: Pallas, type: cutter, at: K7, heading: N, pm: 5, pc: 3}
  - name: Royal Navy
    ships:
      - {name: Serapis, type: frigate, at: H1, heading: SE, pc: 5}
      - {name: Countess of Scarborough, type: cutter, at: G2, heading: N}
