// Why the app did not start, in the user's words.

/**
 * `cause` names one of the messages in tail.html. `fatal` is the browser's own account.
 * @typedef {{ fatal: string, cause: "too-old" | "damaged" | "no-memory" | "blocked" | "unknown" }} Failure
 */

/** An archive of the file that cannot be read. */
export class Damaged extends Error {}

/**
 * @param {unknown} error
 * @returns {Failure}
 */
export function failureOf(error) {
  const fatal = String(error);
  if (/\bmemory\b|allocation failed/i.test(fatal)) return { fatal, cause: "no-memory" };
  if (error instanceof Damaged) return { fatal, cause: "damaged" };
  return { fatal, cause: globalThis.WebAssembly && error instanceof WebAssembly.CompileError ? "too-old" : "unknown" };
}

/** @param {Failure} failure */
export function showFailure({ fatal, cause }) {
  /** @param {string} selector */
  const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  if (cause === "too-old" || !element("#app-too-old").hidden) {
    element("#app-too-old").hidden = false;
    return;
  }
  element("#app-not-started pre").textContent = fatal;
  element(`#app-not-started [data-cause="${cause}"]`).hidden = false;
  element("#app-not-started").hidden = false;
}
