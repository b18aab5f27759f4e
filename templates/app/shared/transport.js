// The way from the page to Python, when `babord edit` serves it. The single file puts ../single_file/transport.js in its place.

export const home = "disk";

const token = document.querySelector('meta[name="token"]').content;
let last = Promise.resolve();

// Returns Python's reply. Messages arrive in the order in which they were sent. A rejection has `unreachable` if the
// server is gone, and `tooLarge` if the message was refused for its size.
export function send(message) {
  const body = JSON.stringify(message);
  const reply = last.then(() => post(body));
  last = reply.catch(() => {});
  return reply;
}

// Calls the listener with { ready, storage }. On disk neither ever changes.
export function onStatus(listener) {
  listener({ ready: true, storage: "ok" });
}

// On disk, the core alone holds what is not saved.
export const unstoredFiles = () => [];

async function post(body) {
  const tooLarge = () => Object.assign(new Error("The message is too large."), { tooLarge: true });
  // The server hangs up on such a request, which would look as if it had stopped.
  if (body.length > Number(document.querySelector('meta[name="largest-request"]').content)) throw tooLarge();
  let response, text;
  try {
    response = await fetch("/message", { method: "POST", body, headers: { "Content-Type": "application/json", "X-Babord": token } });
    text = await response.text();
  } catch (cause) {
    throw Object.assign(new Error("The server does not answer.", { cause }), { unreachable: true });
  }
  if (response.status === 413) throw tooLarge();
  // 403 comes from another run of the server on the same port: ours is gone.
  if (!response.ok) throw Object.assign(new Error(`The server answered ${response.status}.`), { unreachable: response.status === 403 });
  return JSON.parse(text);
}
