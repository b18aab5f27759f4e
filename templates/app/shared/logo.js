// A club's logo: made small enough to keep, and shown.

import { h } from "./dom.js";
import { drawnSvg } from "./svg-picture.js";

const LONGEST_SIDE = 800; // pixels: print needs no more
const SMALL_ENOUGH = 500_000; // bytes

// The picture as a PNG or a JPEG of a modest size, upright, and as transparent as it was. Null if it is no picture.
export async function shrunk(chosen) {
  const image = await createImageBitmap(chosen).catch(() => drawnSvg(chosen, LONGEST_SIDE));
  if (!image) return null;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  if (scale === 1 && chosen.size <= SMALL_ENOUGH && /\.png$/i.test(chosen.name) && (await chosen.slice(1, 4).text()) === "PNG") return chosen;
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  pen.drawImage(image, 0, 0, width, height);
  image.close?.();
  const isOpaque = pen.getImageData(0, 0, width, height).data.every((value, index) => index % 4 < 3 || value === 255);
  const encoded = (type) => new Promise((resolve) => canvas.toBlob(resolve, type, 0.9));
  const png = await encoded("image/png");
  const [blob, suffix] = isOpaque && (png.size > SMALL_ENOUGH || chosen.type === "image/jpeg") ? [await encoded("image/jpeg"), "jpg"] : [png, "png"];
  return new File([blob], `${chosen.name.replace(/\.[^.]*$/, "")}.${suffix}`);
}

// A canvas, since the page may load no picture by address. `data` is the file, in base64.
export function logoPicture({ stamp, logo: data }) {
  async function mounted(canvas) {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))])).catch(() => null);
    if (!image) return;
    const scale = 240 / Math.max(image.width, image.height);
    Object.assign(canvas, { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) });
    Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  return data && h("canvas", { key: stamp, class: "thumbnail logo", "aria-hidden": true, mounted });
}
