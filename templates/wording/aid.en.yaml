# The only words on the picture aid, beside its title: the key to its two signs.
ours: † added to the original rules
house: "* house rule"
