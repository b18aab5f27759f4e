# Légendes du recto du jeu à emporter. Sa règle est dans ../print/.
title: Duel à l’île aux Mouettes
blue: Bleus
red: Rouges
cut: "<b>Détachez cette bande</b>, puis découpez les navires, les fiches et les marqueurs. La règle est au dos de la carte."
cut-no-markers: "<b>Détachez cette bande</b>, puis découpez les navires et les fiches. La règle est au dos de la carte."
ruler: Ce trait mesure 100 mm en taille réelle, mais toute taille convient.
