import { byId } from "./dom";

/** Puts the program's icon on the tab and beside the heading. See `Program.icon`. */
export function showIcon(pixels: number[]): void {
  const side = Math.sqrt(pixels.length);
  const channels = pixels.flatMap((pixel) => [pixel >> 8, pixel >> 4, pixel, pixel > 0xfff ? 0 : 15]);
  const bytes = Uint8ClampedArray.from(channels, (channel) => (channel & 15) * 17);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  canvas.getContext("2d")?.putImageData(new ImageData(bytes, side), 0, 0);
  const href = canvas.toDataURL();
  document.head.append(Object.assign(document.createElement("link"), { rel: "icon", href }));
  byId("name", HTMLElement).before(Object.assign(new Image(), { src: href, alt: "" }));
}
