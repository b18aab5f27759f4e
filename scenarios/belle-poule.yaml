# 17 June 1778. Sources and departures: docs/scenarios.md.
title: {fr: Le combat de la Belle Poule, en: The Belle Poule and the Arethusa}
language: fr
briefing:
  fr: |
    17 juin 1778, au large de Plouescat. La frégate anglaise Arethusa, du capitaine Marshall, rattrape la Belle Poule,
    que commande La Clocheterie. Le combat s’engage le soir, par vent très faible. Après des heures de canonnade,
    l’Anglais se retire vers sa flotte et le Français s’abrite derrière les rochers : chaque camp criera victoire.

    Le vent était d’ouest-sud-ouest ; dans le jeu, il vient de l’ouest. La côte est simplifiée, les navires d’escorte
    sont omis, et le duel dure jusqu’à ce que l’un des deux se rende.
  en: |
    17 June 1778, off Plouescat in Brittany. Captain Marshall’s British frigate Arethusa catches up with La
    Clocheterie’s Belle Poule. Firing begins in the evening, in very little wind. Hours later, the British ship rejoins
    her fleet and the French one shelters among the rocks: both sides will claim victory.

    The wind was west-south-west; in the game it blows from the west. The coast is simplified, the escorts are left out,
    and you fight until one ship surrenders.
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
