# Labels on the counters, the markers and their sheets.
reload: reload
turn: turn
table-short: "T{number}"
strip-north: If you play on your own mat, lay this strip along its north edge, with the arrows pointing at the hexes.
strip-east: If you play on your own mat, lay this strip along its east edge, with the arrows pointing at the hexes.
strip-south: If you play on your own mat, lay this strip along its south edge, with the arrows pointing at the hexes.
strip-west: If you play on your own mat, lay this strip along its west edge, with the arrows pointing at the hexes.
strip-edge: That edge must be parallel to one side of the hexes.
strip-rose: The rose shows how many PM each step costs.
strip-our-rose: The rose† shows how many PM each step costs. († added to the original rules)
cut-flat: "<b>Cut</b> the sheet into rows along the lines, then cut the rows into pieces. Trim the bow of each ship to a point. Any extra pieces are spares."
choose: Each ship comes as a flat counter and as a fold-up, which needs no glue. Use whichever you prefer. Any extra pieces are spares.
cut: "<b>1. Cut</b> along the solid lines, rows first. Trim each bow to a point. To open the slots, snip along both sides of each thick black line and pull it out."
fold: "<b>2. Fold</b> the ship in half on the dashed line, with the pictures outside."
lock: "<b>3. Slide</b> the base into the ship from the front, slots into slots, and push it all the way in."
