// The button at the foot of the home screen that shows the licences of what the file holds.

const words = JSON.parse(document.getElementById("app-words").textContent);
const dialog = document.getElementById("app-licences");
const button = Object.assign(document.createElement("button"), { id: "app-licences-link", onclick: () => dialog.showModal() });

function translate() {
  const said = words[document.documentElement.lang] ?? Object.values(words)[0];
  button.textContent = dialog.querySelector("h2").textContent = said.licences;
  dialog.querySelector("button").textContent = said.close;
  dialog.querySelector("p").textContent = said["licences-note"];
}

translate();
new MutationObserver(translate).observe(document.documentElement, { attributeFilter: ["lang"] });
document.body.append(button);
