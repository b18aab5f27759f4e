// An SVG file as pixels. A browser shows one, but `createImageBitmap` refuses it.

/**
 * The drawing on a canvas, or null if the file is no SVG. It is loaded as an image, so it runs and fetches nothing.
 * @param {Blob} file
 * @param {number} longestSide in pixels
 * @returns {Promise<HTMLCanvasElement | null>}
 */
export async function drawnSvg(file, longestSide) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
  try {
    await image.decode();
    // Browsers differ on the size of a drawing that gives only its viewBox.
    const { viewBox } = /** @type {SVGSVGElement} */ (
      /** @type {Element} */ (new DOMParser().parseFromString(await file.text(), "image/svg+xml").documentElement)
    );
    const { width, height } = viewBox?.baseVal?.width ? viewBox.baseVal : image;
    const scale = longestSide / Math.max(width, height);
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return pen.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean) ? canvas : null;
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
