# What `reprint` says.
title: Reprint
written: "Wrote {file}: {count} {count:sheet|sheets}."
map: "Wrote {file}, for a print shop: {count} {count:copy|copies} of its one page, which is in RGB."
nothing: There is nothing to reprint, so no file was written.
if-lost: If those sheets were lost, add --lost to get them again.
column-pages: Pages
column-table: Table
column-part: Part
column-replaces: Replaces
column-stock: Print on
pages: "{file}, {count:page|pages} {pages}"
new: "nothing: it is new"
any-copy: any earlier copy
on-paper: "{paper} paper"
on-card-stock: "{paper} card"
on-take-home: "{paper} paper, both sides"
on-large-format: "{count} large {count:sheet|sheets}, at a print shop"
one-side: "Print at actual size. Next time, give {count:this file|these files} with --since too."
both-sides: "Print on both sides, at actual size. Next time, give {count:this file|these files} with --since too."
options-kept: "Options taken from {file}: {options}"
no-option: no option
options-changed: "{file} was printed with {then}, and this reprint is made with {now}. Any sheet that this changes counts as changed."
options-unknown: "{file} does not record its options, since an older babord wrote it. Give those that you built with, such as --ink or --with."
other-title: "{file} was printed for “{then}”, and this is “{now}”. If it belongs to another kit, throw none of its pages away."
unknown-pages: "{count:Page|Pages} {pages} of {file} {count:does|do} not say what {count:it is|they are}, and so {count:counts|count} as not printed."
pages-removed: "Pages were taken out of {file}, but it does not record which, so they all count as printed. Ask for the missing ones as for lost sheets."
renumbered: "{count:Table|Tables} {then} {count:is now table|are now tables} {now}. Each sheet bears its table’s number, so they are printed again. To spare them, keep the old order and put new tables last."
not-given: "No sheet of {file} is among those printed, so all are here. If you did print it, give it with --since too."
take-out: "The kit no longer has these pages, so take them out of the box: {pages}."
set-aside: "The kit no longer has these pages: {pages}. Set them aside, but keep them, since they still count as printed."

one-file: A reprint takes one scenario or one event.
what: "Say what to reprint: --since PDF for what has changed, --table N, or --ship NAME."
what-was-lost: "Say what was lost: --table N, --ship NAME, or --only PARTS."
no-file: "{file} cannot be read. Give a PDF that babord wrote, and that you printed."
not-ours: "{file} is not a PDF as babord wrote it. Give the file from the kit's folder, not a scan or a copy that another program has redrawn."
damaged: "{file} is damaged, cut short or locked by a password. Copy or download it again."
no-pdf-in-zip: "{file} holds no PDF to compare. Give the zip that came from printing, not that of your scenarios."
too-old: "{file} is too old to compare: the babord that wrote it did not record its pages. Print the kit again, or choose sheets by table or by ship."
options-too-new: "{file} was printed with options that this babord does not know. Use the babord that wrote it."
no-ship: "No ship is named “{ship}”. Did you mean {ships:or}?"
several-tables: "“{ship}” is on tables {tables:and}. Say which with --table."
namesakes: "“{ship}” could mean {ships:or}. Give one of these in full."
