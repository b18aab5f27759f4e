// The club's form, which a scenario and an event share.

import { button, note, section } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { fields, menuField, textField, wordsField } from "./fields.js";
import { change, file } from "./file.js";
import { logoPicture, shrunk } from "../shared/logo.js";
import { cardOf } from "../home/my-files.js";
import { busyWith, notify } from "../shared/state.js";
import { pickFiles, upload } from "../shared/transfer.js";
import { say } from "../shared/words.js";

// A host with a name and an ending (`www.` is no name), or a link to write or to call.
const ADDRESS = /^((https?:\/\/)?(?!www\.[^./]*(\/|$))([^\s./:]+\.)+\p{L}{2,}(:\d+)?([/?#]\S*)?|(mailto|tel):\S+)$/iu;

const linkHint = () => h("p", { id: "odd-link", class: "note span-6" }, say("odd-link"));

const addLogo = ([chosen]) =>
  busyWith(async () => {
    const { name } = file;
    const logo = await shrunk(chosen);
    if (!logo) return notify(say("not-a-picture", chosen));
    const { added, notice } = await upload(logo);
    if (added.length && name === file.name) await change({ op: "set", item: "", key: "club-logo", value: added[0] });
    else notify(notice);
  });

export const clubForm = ({ club }) =>
  section(
    say("club"),
    note(say("club-note")),
    fields(
      wordsField("", "club-name", club.name),
      wordsField("", "club-contact", club.contact),
      textField("", "club-link", club.link, { span: 6, inputmode: "url" }),
      club.link && !ADDRESS.test(club.link.trim()) && linkHint(),
      menuField("", "club-logo", club.logo, [["", say("no-logo")], ...club.pictures.map((name) => [name, name])], { span: 3 }),
      button(say("add-logo"), () => pickFiles(addLogo, "image/*"), { id: "add-logo", class: "span-3", icon: "open" }),
    ),
    club.logo && logoPicture(cardOf(club.logo, club.logo_stamp)),
  );
