# 17 June 1778. Sources and departures: docs/scenarios.md.
title: {fr: Le combat de la Belle Poule, en: The Belle Poule and the Arethusa}
language: fr
briefing:
  fr: |
    17 juin 1778, au large de Plouescat. La frégate Arethusa, du capitaine Marshall, rattrape la Belle Poule de
    La Clocheterie. Le combat s’engage le soir, par très petit vent. Après des heures de canonnade, l’Anglais se retire vers
    sa flotte et le Français s’abrite dans les roches : chaque camp criera victoire.

    Le vent était d’ouest-sud-ouest ce jour-là ; il est ici d’ouest. La côte est un croquis, les navires d’escorte sont
    omis, et le duel va jusqu’à la reddition.
  en: |
    17 June 1778, off Plouescat in Brittany. Captain Marshall’s frigate Arethusa overhauls La Clocheterie’s Belle
    Poule. Firing begins in the evening, in very little wind. After hours of it, the British ship draws off to her
    fleet and the French one shelters among the rocks: both sides will claim the day.

    The wind that day was west-south-west; here it is west. The coast is a sketch, the consorts are left out, and the
    duel goes on to a surrender.
wind: west
turns: 20
map:
  columns: 13
  rows: 13
  hex: 38 mm
  land: [A13-M13, D12-F12, J12-M12, L11-M11]
  shoals: [C12, G12, I11, K10]
  places:
    - {name: Plouescat, at: E13}
    - {name: {fr: La Manche, en: The Channel}, at: J3}
fleets:
  - name: France
    ships:
      - {name: Belle Poule, type: frigate, at: E7, heading: E}
  - name: {fr: Angleterre, en: Britain}
    ships:
      - {name: Arethusa, type: frigate, at: E1, heading: SE}
