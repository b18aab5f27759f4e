// The PDFs and zips that were printed, on their way to the core.

import { request } from "../shared/state.js";
import { inBase64 } from "../shared/transfer.js";
import { say } from "../shared/words.js";

const PIECE = 8_000_000; // bytes in one message

/**
 * Sends a file in pieces. Returns what a reprint is to be given for it, or else a `notice` that says why not.
 * @param {File} file
 * @returns {Promise<{ name: string, upload: string } | { notice: string }>}
 */
export async function sendPrinted(file) {
  const { name } = file;
  const key = Math.random().toString(36).slice(2);
  for (let at = 0; at === 0 || at < file.size; at += PIECE) {
    const data = await inBase64(file.slice(at, at + PIECE)).catch(() => null);
    if (data === null) return { notice: say("cannot-read", { name }) };
    const { notice } = await request({ do: "upload", key, name, data });
    if (notice) return { notice };
  }
  return { name, upload: key };
}
