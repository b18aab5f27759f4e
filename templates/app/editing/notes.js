// Notes on the open file that are not problems, such as the encoding that it was read in.

import { banner } from "../shared/controls.js";

/** @param {import("../messages").FileView} view */
export const noteBanners = ({ notes = [] }) =>
  notes.map(({ message, hint }, index) => banner(`note-${index}`, `${message}. ${hint}`));
