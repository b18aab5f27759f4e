# What --help says. Under a command, `about` is its own text, and each option goes by its long name.
commands:
  babord:
    about: |
      Check a scenario for Bâbord toute !, and print its kit.

      A PATH is a scenario, an event, a folder of them, or a name from `babord list`.
      Exit status: 0 fine, 1 a problem with the files, 2 a wrong call.
    --version: Show the version and exit.
  app:
    about: Write the app as one HTML file, for any browser.
    --output: The file to write; output/babord.html by default.
  balance:
    about: Find small changes that make a lopsided scenario even.
    --bots: "random, novice or captain: one for all, or one a fleet."
    --seed: "The same seed gives the same answer; 1 by default."
    --json: "Print the findings as JSON."
    --output: "Write a copy there, with the best suggestion."
  blank:
    about: An empty map, write-in cards, counters and the rules.
    --wind: The edge that the wind blows from.
    --size: The table to fill, such as 120x80cm.
    --rules: House rules to print with.
  build:
    about: Check, then write each kit to DIR/<file stem>/.
  check:
    about: Show every problem, then each ship's costs and who opens.
    --strict: Fail on warnings too.
  edit:
    about: Open the app in the browser, on your own files.
  list:
    about: Show the scenarios that ship with babord.
  new:
    about: Write a fresh scenario that bot games show to be fair.
    --kind: A duel by default.
    --seed: The same seed gives the same file; a new one each time by default.
    --wind: The edge that the wind blows from; any by default.
    --size: The table that the map must fit, such as 120x80cm.
    --output: The scenario to write.
  play:
    about: Play a scenario in the browser, or watch bots play it.
  playtest:
    about: Have bots play a scenario, to see if it is fair and short.
    --games: How many games; 2000 by default.
    --log: Write every action there, as JSON Lines.
    --chart: Write a PDF of one page, with a typical game, where the fighting falls, and the findings.
    --force: Let the chart replace a file, and the log replace one that is not a log.
  reprint:
    about: "Write only the sheets that have changed, or those of one table or ship."
    --since: A PDF that was printed, or a zip of them. It may be repeated.
    --table: Only the sheets of that table.
    --ship: Only the sheets with that ship's card and counters.
    --single-sided: On one side, though the printed files were double-sided.
    --no-print-shop: With the maps' sheets, though the printed files left them to a print shop.
    --lost: "Those sheets were lost: give them even if --since has them, with all that has changed."
    --output: The PDF to write.
  rules:
    about: The default tables, as a house-rules file to edit.
    --output: Write it there instead of showing it.
  schema:
    about: Print a JSON Schema, for completion in text editors.

# For an option of any command that has no text of its own for it.
shared:
  --port: A free one by default.
  --no-browser: Only print the address.
  --with: Add host, sign, cloth or take-home.
  --table: With an event, the table whose scenario is played, under the rules that it plays there.
  --print-shop: "Maps are printed whole: leave their tiles out of the combined file."
  --bots: "random, novice or captain: one for all, or one a fleet."
  --double-sided: Put blank backs in the combined files.
  --force: Replace the file if it exists.
  --hex: Across flats; 40mm by default.
  --ink: "low: black lines, no fills."
  --json: Print the result as JSON.
  --lang: The language to write in.
  --margin: The blank edge of home paper; 7mm by default.
  --only: Make only these files, such as cards,map.
  --output: Where kits go; output by default.
  --paper: A4 by default, or the event's.
  --seed: The same seed gives the same games; 1 by default.

# The words in capitals that stand for a value, and click's own messages. Both are in English to begin with.
placeholders: {}
click: {}
