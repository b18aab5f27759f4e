// The user's files in Pyodide's file system, where the core reads and writes them as on a disk.
// Changes, in and out, are a Map from a file's name to its bytes, or to null if it is deleted.

export function writeFile(FS, path, bytes, options) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, options);
}

const same = (one, other) => one.length === other.length && one.every((byte, index) => byte === other[index]);

export class Folder {
  path = "/files";
  #FS;
  #known = new Map(); // by name, each file's bytes and inode when last looked at
  #lookedAt = 0;

  constructor(FS) {
    this.#FS = FS;
    FS.mkdirTree(this.path);
    FS.chdir(this.path);
  }

  apply(changes) {
    for (const [name, bytes] of changes) {
      const path = `${this.path}/${name}`;
      if (bytes) {
        writeFile(this.#FS, path, bytes);
        this.#known.set(name, { bytes, inode: this.#FS.stat(path).ino });
      } else if (this.#known.delete(name)) this.#FS.unlink(path);
    }
  }

  // Returns what Python has changed since the last call.
  changes() {
    const changes = new Map([...this.#known.keys()].map((name) => [name, null]));
    for (const [name, { ino, mtime }] of this.#files("")) {
      const known = this.#known.get(name);
      changes.delete(name);
      if (known?.inode === ino && mtime < this.#lookedAt) continue;
      const bytes = this.#FS.readFile(`${this.path}/${name}`);
      this.#known.set(name, { bytes, inode: ino });
      if (!known || !same(known.bytes, bytes)) changes.set(name, bytes);
    }
    for (const [name, bytes] of changes) if (!bytes) this.#known.delete(name);
    this.#lookedAt = Date.now();
    return changes;
  }

  *#files(under) {
    for (const entry of this.#FS.readdir(`${this.path}/${under}`)) {
      if (entry === "." || entry === "..") continue;
      const facts = this.#FS.stat(`${this.path}/${under}${entry}`);
      if (this.#FS.isDir(facts.mode)) yield* this.#files(`${under}${entry}/`);
      else yield [under + entry, facts];
    }
  }
}
