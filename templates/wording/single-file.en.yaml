# What `babord app` says.
written: "{file}: {size} MB. Open it with a double click, or pass it on: it needs only a browser."
another-file: "{file} already exists and is not a copy of the babord app, so it has not been replaced. Choose another name with -o."
no-node: "`{program}` was not found. To make the app, install Node.js 18 or later, which includes npm: https://nodejs.org. Those who use the app need only a browser."
download-failed: "npm could not get {package}. Check your internet connection. You only need it for this one download. npm said:\n{output}"
wrong-hash: "The copy of {package} that npm gave is not the one that babord expects, so it was not used. Try again; if that fails too, check the registry in npm's settings."
no-licence: "The app must include the licence for {library}, but that licence is missing from your installation. Install babord with pip, in a virtual environment of its own."
node-failed: "Node.js could not prepare the app. It must be version 18 or later. It said:\n{output}"

# What the single file adds to the page.
page:
  too-old: "This browser is too old for Bâbord toute ! Update your browser, or open this file in a recent Firefox, Chrome, Edge or Safari. Safari’s Lockdown Mode also stops the app from starting."
  no-scripts: "Bâbord toute ! needs JavaScript. Save this file, and open it in a browser such as Firefox, Chrome or Edge."
  failed-damaged: "This copy of Bâbord toute ! is incomplete or damaged. Copy or download it again. Your files are untouched."
  failed-no-memory: "Bâbord toute ! could not start, for lack of memory. Close other tabs and programs, then reload the page. Your files are untouched."
  failed-blocked: "This browser did not let Bâbord toute ! start. A browser setting, an extension or the website that you opened it from may be blocking it. Save this file and open it from your computer, or try another browser. Your files are untouched."
  failed-unknown: "Bâbord toute ! could not start in this browser, for the reason below. Reload the page, or try another browser. Your files are untouched."
  licences: Licences
  licences-note: "This file includes the software and other works listed below, each under its own licence."
  close: Close
