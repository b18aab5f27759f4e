# What the real kinds of ship are called in print.
three_decker: Three-decker
two_decker: Two-decker
first_rate: First rate
second_rate: Second rate
third_rate: Third rate
fourth_rate: Fourth rate
fifth_rate: Fifth rate
sixth_rate: Sixth rate
corvette: Corvette
sloop_of_war: Sloop of war
xebec: Xebec
razee: Razee
brig: Brig
schooner: Schooner
lugger: Lugger
sloop: Sloop
gunboat: Gunboat
fireship: Fireship
bomb_vessel: Bomb vessel
indiaman: Indiaman
flute: Flute
transport: Transport
gabare: Gabare
battery: Battery
guns: "{guns} {guns:gun|guns}"
with-guns: "{name}, {guns} {guns:gun|guns}"
with-guns-in-full: "{name}, {guns} {guns:gun|guns}"
with-shot: "{name} ({pounds}-pounder)"
