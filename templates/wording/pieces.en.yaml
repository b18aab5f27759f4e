# Labels on the counters, the markers and their sheets.
reload: reload
turn: turn
table-short: "T{number}"
strip-north: On your own mat, lay this strip along its north edge,
strip-east: On your own mat, lay this strip along its east edge,
strip-south: On your own mat, lay this strip along its south edge,
strip-west: On your own mat, lay this strip along its west edge,
strip: arrows towards the hexes. That edge must be parallel to a hex side.
strip-rose: "The rose gives the PM for one step.{dagger}"
cut-flat: "<b>Cut</b> along the corner marks. Doubles are spares."
cut-and-fold: "<b>Cut</b> along the corner marks, and the two slants at each bow. <b>Fold</b> each ship hard between its mastheads, then fold its two feet outwards. No glue. Doubles are spares."
