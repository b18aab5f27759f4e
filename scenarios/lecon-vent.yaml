# An invented lesson. The island keeps the two cutters apart, so that only the sailing counts.
title: {fr: "Leçon 1 : le vent", en: "Lesson 1: the wind"}
language: fr
briefing:
  fr: |
    Deux pilotes font la course vers un navire qui attend à la pointe sud d’une longue île : le premier à bord aura le
    travail. Hélas, le vent vient du sud lui aussi.

    On ne peut pas aller droit contre le vent. Avancez au près, puis virez de bord : lofez jusqu’au vent debout, et
    abattez de l’autre côté. Comptez vos pas pour ne perdre aucun PM en fin de tour, et gagnez au vent : le plus
    proche du lit du vent joue le premier. Ici, pas besoin de tirer.
  en: |
    Two pilots race for a ship that waits off the south point of a long island: the first aboard gets the job. Alas,
    the wind is from the south too.

    No ship sails straight into the wind. Go close-hauled, then tack: luff until you are in irons, and bear away on
    the other side. Count your steps so that no PM is left over in a turn, and work to windward: the ship nearest the
    wind edge moves first. There is no need to fire here.
wind: south
turns: 10
map:
  columns: 11
  rows: 11
  land: [F2-F10]
  shoals: [F1, D4, H4, B7, J7]
  places:
    - {name: {fr: Île de la Patience, en: Patience Island}, at: F5}
fleets:
  - name: {fr: Pilotes de Molène, en: Molène pilots}
    goal: {reach: [F11]}
    ships:
      - {name: Sterne, type: cutter, at: B2, heading: SE}
  - name: {fr: Pilotes du Conquet, en: Le Conquet pilots}
    goal: {reach: [F11]}
    ships:
      - {name: Courlis, type: cutter, at: J2, heading: SW}
