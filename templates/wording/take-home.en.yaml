# Labels on the front of the take-home game. Its rules are in ../print/.
title: Duel off Gull Island
blue: Blue
red: Red
cut: "<b>Cut off this strip</b>, then cut out the two ships, their cards and their markers. The rules are on the back of the map."
cut-no-markers: "<b>Cut off this strip</b>, then cut out the two ships and their cards. The rules are on the back of the map."
ruler: This ruler is 100 mm at actual size, but any size works.
