// Where our package lies in Pyodide's file system. The cache is made under Node and read in the browser, so both agree.

export const SITE = "/app";
export const env = { PYTHONPATH: SITE, BABORD_CACHE: `${SITE}/cache`, PYTHONDONTWRITEBYTECODE: "1" };

// Returns all of the site's files from its two archives, with each font back wherever it was cut out of the cache.
export function siteFiles(site, fonts) {
  const files = new Map([...site, ...fonts]);
  for (const [name, at, font] of JSON.parse(new TextDecoder().decode(site.get("font-cuts.json")))) {
    const [rest, cut] = [site.get(name), fonts.get(font)];
    const whole = new Uint8Array(rest.length + cut.length);
    whole.set(rest.subarray(0, at));
    whole.set(cut, at);
    whole.set(rest.subarray(at), at + cut.length);
    files.set(name, whole);
  }
  return files;
}
