// The user's files in the browser's storage, which every tab shares.
//
// Each file has a revision. A tab writes only over the revision that it last read, and otherwise puts its own version
// beside the other, so that no tab loses another's work. What cannot be written waits in memory, and is tried again.

const DATABASE = "babord";
const TABLES = ["contents", "revisions"]; // both by file name; revisions are apart so that listing them is quick
const MARK = "/mark"; // among the contents, a random text that tells this database from one made after it was erased
const CONNECTION_LOST = ["InvalidStateError", "UnknownError"];
const OPENING_MS = 10_000;
const RETRY_MS = 5000;

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const randomText = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const isSame = (one, other) => one.length === other.length && one.every((byte, index) => byte === other[index]);

// Returns what `work` returns, once its transaction is committed.
async function inTransaction(database, mode, work) {
  const transaction = database.transaction(TABLES, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const done = work(...TABLES.map((table) => transaction.objectStore(table))).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([done, committed]))[0];
}

async function markOf(contents) {
  const mark = (await result(contents.get(MARK))) ?? randomText();
  contents.put(mark, MARK);
  return mark;
}

async function listRevisions(revisions) {
  const [names, values] = await Promise.all([result(revisions.getAllKeys()), result(revisions.getAll())]);
  return new Map(names.map((name, index) => [name, values[index]]));
}

// "duel.yaml" gives "duel-2.yaml", or the next that is free.
function freeName(name, taken) {
  for (let number = 2; ; number++) {
    const other = name.replace(/(\.[^./]*)?$/, `-${number}$1`);
    if (!taken(other)) return other;
  }
}

// Changes, in and out, are a Map from a file's name to its bytes, or to null if it is deleted.
export class Storage {
  state = "ok"; // or "slow", "refused" or "full"
  #database = null;
  #opening = null;
  #seen = new Map(); // the revision of each file that this tab has
  #held = new Map(); // and its bytes
  #mark = null;
  #hasAskedToPersist = false;
  #waiting = new Map();
  #lastTry = 0;

  get hasUnsaved() {
    return this.#waiting.size > 0;
  }

  get unstored() {
    return [...this.#waiting].filter(([, bytes]) => bytes);
  }

  // Returns what has changed since this tab last looked: at first, everything.
  async pull() {
    const changes = new Map();
    try {
      const stored = await this.#transact("readonly", async (contents, revisions) => {
        const stored = await listRevisions(revisions);
        changes.clear();
        for (const name of new Set([...stored.keys(), ...this.#seen.keys()])) {
          if (stored.get(name) === this.#seen.get(name) || this.#waiting.has(name)) continue;
          changes.set(name, (await result(contents.get(name))) ?? null);
        }
        return stored;
      });
      for (const [name, bytes] of changes) {
        this.#seen.set(name, stored.get(name));
        this.#held.set(name, bytes);
      }
      if (!this.hasUnsaved) this.state = "ok";
      return changes;
    } catch (error) {
      this.#fail(error);
      return new Map();
    }
  }

  async push(changes) {
    for (const [name, bytes] of changes) {
      this.#waiting.set(name, bytes);
      this.#held.set(name, bytes);
    }
    if (!this.hasUnsaved || (!changes.size && Date.now() - this.#lastTry < RETRY_MS)) return;
    this.#lastTry = Date.now();
    if (!(await this.#write([...this.#waiting])) && this.#waiting.size > 1) {
      // A logo that does not fit must not hold back a scenario that does. Deletions wait: one may be half of a renaming.
      for (const [name, bytes] of [...this.#waiting]) if (bytes) await this.#write([[name, bytes]]);
    }
    if (!this.hasUnsaved) this.state = "ok";
    // Only once there is something to keep, since Firefox puts the question to the user.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  // Writes all of the changes or none, and returns whether it did.
  async #write(changes) {
    let seen;
    try {
      await this.#transact("readwrite", async (contents, revisions) => {
        const stored = await listRevisions(revisions);
        seen = new Map(this.#seen);
        for (const [name, bytes] of changes) {
          const collides = stored.has(name) && stored.get(name) !== seen.get(name);
          if (collides && bytes && isSame(bytes, await result(contents.get(name)))) continue;
          const target = collides ? freeName(name, (other) => stored.has(other) || this.#waiting.has(other)) : name;
          if (bytes) {
            stored.set(target, randomText());
            contents.put(bytes, target);
            revisions.put(stored.get(target), target);
          } else if (!collides) {
            stored.delete(name);
            contents.delete(name);
            revisions.delete(name);
          }
          // After a collision, the next pull brings in both versions.
          if (!collides) seen.set(name, stored.get(name));
        }
      });
    } catch (error) {
      this.#fail(error);
      // Chromium may go on counting what it refused, and refuse all else, until something is committed. A deletion always is.
      if (this.state === "full") await this.#transact("readwrite", async (contents) => contents.delete("")).catch(() => {});
      return false;
    }
    this.#seen = seen;
    for (const [name] of changes) this.#waiting.delete(name);
    return true;
  }

  // Safari closes the connection of a tab in the background, and may say so only when it is next used.
  async #transact(mode, work) {
    try {
      return await inTransaction(await this.#connection(), mode, work);
    } catch (error) {
      if (!CONNECTION_LOST.includes(error?.name)) throw error;
      this.#disconnect();
      return inTransaction(await this.#connection(), mode, work);
    }
  }

  // Some private windows neither open the database nor refuse. One that is only slow is used once it has opened.
  async #connection() {
    if (this.#database) return this.#database;
    const refusal = await Promise.race([this.open(), new Promise((resolve) => setTimeout(resolve, this.state === "slow" ? 0 : OPENING_MS))]);
    if (this.#database) return this.#database;
    throw refusal ?? new DOMException("No answer.", "TimeoutError");
  }

  // Starts to open the database. The promise gives the browser's refusal, if any.
  open() {
    return (this.#opening ??= this.#connect().catch((error) => {
      this.#opening = null;
      return error;
    }));
  }

  async #connect() {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => TABLES.forEach((table) => request.result.createObjectStore(table));
    const database = await result(request);
    database.onclose = database.onversionchange = () => (this.#database === database ? this.#disconnect() : database.close());
    const mark = await inTransaction(database, "readwrite", markOf).catch(() => null);
    if (!mark || mark !== this.#mark) {
      // It may have been erased, which must not look as if another tab had deleted every file.
      for (const [name, bytes] of this.#held) if (bytes) this.#waiting.set(name, bytes);
      [this.#seen, this.#lastTry] = [new Map(), 0];
    }
    [this.#database, this.#mark] = [database, mark];
  }

  #disconnect() {
    this.#database?.close();
    this.#database = this.#opening = null;
  }

  #fail(error) {
    this.state = { QuotaExceededError: "full", TimeoutError: "slow" }[error?.name] ?? "refused";
  }
}
