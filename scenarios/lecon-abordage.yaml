# After Confiance against Kent, 7 October 1800. Sources and departures: docs/scenarios.md.
title: {fr: "Leçon 3 : l’abordage", en: "Lesson 3: boarding"}
language: fr
briefing:
  fr: |
    7 octobre 1800, près des bouches du Gange. Surcouf, sur la petite Confiance, attaque le Kent, un gros navire de la
    Compagnie des Indes, et l’enlève à l’abordage.

    Vos deux dés de canon ne feront pas grand mal à un tel adversaire, mais un abordage réussi le laisse à 1 PC, quelle
    que soit sa taille. Le vent, le second corsaire et les valeurs du Kent sont de notre invention.
  en: |
    7 October 1800, near the mouths of the Ganges. Surcouf, in the little Confiance, attacks the big East Indiaman
    Kent, and carries her by boarding.

    Your two gun dice will do such an enemy little harm, but a boarding that succeeds leaves her 1 PC, whatever her
    size. The wind, the second privateer and the Kent’s values are our invention.
wind: north
turns: 20
map: {columns: 13, rows: 9}
fleets:
  - name: {fr: Corsaires, en: Privateers}
    ships:
      - {name: Confiance, type: cutter, at: C3, heading: SE}
      - {name: Mouche, type: cutter, at: D2, heading: SE}
  - name: {fr: Compagnie des Indes, en: East India Company}
    ships:
      - {name: Kent, type: merchant, at: H3, heading: SW, pm: 4, pc: 6}
