// Chooses the device that suits the window, and the size of its screen there.

import { byId } from "./dom";
import type { Device } from "./program";

export interface Fit {
  device: Device;
  /** The number of the display's own pixels to one of the device's. */
  scale: number;
}

/** In CSS pixels. A narrower window has no room for a Communicator at its own size. */
const narrow = HAS_GAMES ? 580 : 680;

/** In a window narrower than `below`, as after zooming in, the games give up their side panel to keep the board large. */
const withoutPanel = { below: 1000, width: 548 };

/** In CSS pixels. A case that always filled the window would leave the browser's zoom nothing to enlarge. */
const mostCasePixel = 2;

/** In CSS pixels. On a computer the screen may have this much of a low window, and the rest of the page scrolls. */
const lowScreen = 400;

/** The touch frame's limits, in its own pixels. */
const touchSides = { leastShort: 212, leastLong: 320, mostShort: 360, mostLong: 640 };

/** In CSS pixels. It makes 44 of the touch frame's smallest target, and 14 of its smallest text. */
const leastTouchPixel = 1.47;

/** The share of the window that a case leaves to its screen. Being shares, they hold at any zoom. */
const caseRoom = { across: 0.96, down: 0.78 };

const root = document.documentElement;

export const touchScreen = matchMedia("(pointer: coarse)");

/** The safe area, in CSS pixels. Unlike `innerHeight`, it stays the same while a phone's bars slide away. */
function measureRoom(): { width: number; height: number } {
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(root);
  return {
    width: root.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight),
    height: root.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom),
  };
}

/** As last measured. Measuring after a change would make the browser lay the page out an extra time. */
let room = measureRoom();

export function deviceForWindow(devices: Device[]): Device {
  const byTouch = touchScreen.matches || room.width < narrow;
  // Where there is no phone, the smallest Psion has a pen.
  const best = byTouch ? ["phone", "revo"] : [];
  const device = [
    ...best.flatMap((wanted) => devices.filter(({ name }) => name === wanted)),
    ...devices,
  ][0] as Device;
  const cramped = HAS_GAMES && !byTouch && room.width < withoutPanel.below;
  return cramped ? { ...device, width: withoutPanel.width } : device;
}

/** The room is in the display's own pixels, here and below. */
function fitTouchFrame(device: Device, across: number, down: number): Fit {
  const { leastShort, leastLong, mostShort, mostLong } = touchSides;
  const [short, long] = [Math.min(across, down), Math.max(across, down)];
  const wanted = Math.ceil(Math.max(leastTouchPixel * devicePixelRatio, short / mostShort));
  const most = Math.min(short / leastShort, long / leastLong);
  const largeEnough = Math.floor(most) >= leastTouchPixel * devicePixelRatio;
  // A hidden frame has no room at all.
  const scale = Math.min(wanted, largeEnough ? Math.floor(most) : most) || 1;
  const side = (pixels: number, least: number): number =>
    Math.max(least, Math.min(mostLong, Math.floor(pixels / scale)));
  const upright = down >= across;
  const width = side(across, upright ? leastShort : leastLong) & ~1;
  return { device: { ...device, width, height: side(down, upright ? leastLong : leastShort) }, scale };
}

function fitCase(device: Device, across: number, down: number): Fit {
  // In a low window the page scrolls, rather than the screen shrinking further.
  const least = touchScreen.matches ? 0 : Math.min(down, lowScreen * devicePixelRatio);
  const byHeight = Math.max(1, Math.max(least, caseRoom.down * down) / device.height);
  const most = Math.min(
    (caseRoom.across * across) / device.width,
    byHeight,
    mostCasePixel * devicePixelRatio,
  );
  // A whole number is crisper, and is worth a fifth of the size unless that is scarce.
  const share = device.width === withoutPanel.width ? 1 : 0.8;
  // Steps keep rounding from changing the size.
  const scale = Math.floor(most) >= share * most ? Math.floor(most) : Math.floor(most * 16) / 16;
  return { device, scale: scale || 1 };
}

/** Lays the page out for the device. A phone takes its size from the window. */
export function fitToWindow(device: Device): Fit {
  Object.assign(root.dataset, { device: device.name, frame: device.frame });
  root.style.setProperty("--room-height", `${room.height}px`);
  const fit = device.frame === "touch" ? fitTouchFrame : fitCase;
  return fit(device, room.width * devicePixelRatio, room.height * devicePixelRatio);
}

/** Tells the styles what the screen shows. A new view must be seen whole, though the last was swiped aside. */
export function showView(view = ""): void {
  const { dataset } = byId("case", HTMLElement);
  if (dataset.view !== undefined && dataset.view !== view && root.dataset.frame === "touch") {
    scrollTo(0, 0);
  }
  dataset.view = view;
}

/** Calls back when the window's size, its zoom or its display changes. */
export function watchWindow(changed: () => void): void {
  const resized = (): void => {
    room = measureRoom();
    changed();
  };
  const watchRatio = (): void => {
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", watchRatio, { once: true });
    ratio.addEventListener("change", resized, { once: true });
  };
  watchRatio();
  addEventListener("resize", resized);
}
