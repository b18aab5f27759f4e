# Le nom imprimé de chaque genre de navire.
three_decker: Trois-ponts
two_decker: Deux-ponts
first_rate: Vaisseau de 1er rang
second_rate: Vaisseau de 2e rang
third_rate: Vaisseau de 3e rang
fourth_rate: Vaisseau de 4e rang
fifth_rate: Navire de 5e rang
sixth_rate: Navire de 6e rang
corvette: Corvette
sloop_of_war: Sloop de guerre
xebec: Chebec
razee: Vaisseau rasé
brig: Brick
schooner: Goélette
lugger: Lougre
sloop: Sloop
gunboat: Canonnière
fireship: Brûlot
bomb_vessel: Bombarde
indiaman: Vaisseau de compagnie
flute: Flûte
transport: Transport
gabare: Gabare
battery: Batterie
guns: "{guns} {guns:canon|canons}"
with-guns: "{name} de {guns}"
with-guns-in-full: "{name}, {guns} {guns:canon|canons}"
with-shot: "{name} de {pounds}"
