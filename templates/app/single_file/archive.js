// Opens the archives that babord/app/single_file/runtime.py packs.

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

// Returns a Map from each file's name to its bytes.
export async function unpack(text) {
  const packed = new Response(fromBase64(text)).body;
  const chunks = [];
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) chunks.push(chunk.value);
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  let end = whole.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(whole.subarray(0, end)));
  return new Map(index.map(([name, size]) => [name, whole.subarray(end, (end += size))]));
}

// Returns the text of an archive in the page, once the browser has read to the end of the file.
export async function archiveText(name) {
  if (document.readyState === "loading") await new Promise((read) => document.addEventListener("DOMContentLoaded", read));
  return document.getElementById(`app-archive-${name}`)?.textContent ?? "";
}
