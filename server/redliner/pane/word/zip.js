/** Reads parts out of the zip file that Word hands over. The browser does the inflating. */

const END_OF_DIRECTORY = 0x06054b50;
const STORED = 0;

/**
 * The name of the part that another refers to as a kind, such as "footnotes". No name is fixed: the
 * main part of a file that has been through Word on the web is often word/document2.xml.
 *
 * @param {ArrayBuffer} zip
 * @param {string} owner Empty for the package itself.
 * @param {string} kind
 */
export async function relatedPart(zip, owner, kind) {
  const listing = await readPart(zip, owner.replace(/[^/]*$/, "_rels/$&.rels"));
  const { children } = new DOMParser().parseFromString(
    listing ?? "<a/>",
    "text/xml",
  ).documentElement;
  const target = [...children]
    .find((each) => each.getAttribute("Type")?.endsWith(`/${kind}`))
    ?.getAttribute("Target");
  return target ? decodeURIComponent(new URL(target, `file:///${owner}`).pathname.slice(1)) : "";
}

/**
 * @param {ArrayBuffer} zip
 * @param {string} name In any case, as for Word.
 * @returns {Promise<string | null>} the part's text, or null if there is no such part
 */
export async function readPart(zip, name) {
  const entry = entries(zip).get(name.toLowerCase());
  if (!entry) return null;
  const view = new DataView(zip, entry.header);
  const start = entry.header + 30 + view.getUint16(26, true) + view.getUint16(28, true);
  const packed = new Blob([new Uint8Array(zip, start, entry.size)]);
  if (entry.method === STORED) return packed.text();
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate-raw"))).text();
}

/** @param {ArrayBuffer} zip */
function entries(zip) {
  const view = new DataView(zip);
  let end = zip.byteLength - 22;
  while (view.getUint32(end, true) !== END_OF_DIRECTORY) end -= 1;

  /** @type {Map<string, {method: number, size: number, header: number}>} */
  const found = new Map();
  let at = view.getUint32(end + 16, true);
  for (let left = view.getUint16(end + 10, true); left > 0; left -= 1) {
    const nameLength = view.getUint16(at + 28, true);
    const name = new TextDecoder().decode(new Uint8Array(zip, at + 46, nameLength));
    found.set(name.toLowerCase(), {
      method: view.getUint16(at + 10, true),
      size: view.getUint32(at + 20, true),
      header: view.getUint32(at + 42, true),
    });
    at += 46 + nameLength + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
  }
  return found;
}
