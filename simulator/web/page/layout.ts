// Chooses the device that suits the window, and the size of its screen there.

import type { Device } from "./program";

export interface Fit {
  device: Device;
  /** The number of the display's own pixels to one of the device's. */
  scale: number;
}

/** In CSS pixels. A narrower window has no room for a Communicator at its own size. */
const narrow = 680;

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
  return [
    ...best.flatMap((wanted) => devices.filter(({ name }) => name === wanted)),
    ...devices,
  ][0] as Device;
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
  const byHeight = Math.max(1, (caseRoom.down * down) / device.height);
  const most = Math.min((caseRoom.across * across) / device.width, byHeight);
  // A whole number is crisper, and is worth a fifth of the size. Steps keep rounding from changing the size.
  const scale = Math.floor(most) >= 0.8 * most ? Math.floor(most) : Math.floor(most * 16) / 16;
  return { device, scale: scale || 1 };
}

/** Lays the page out for the device. A phone takes its size from the window. */
export function fitToWindow(device: Device): Fit {
  Object.assign(root.dataset, { device: device.name, frame: device.frame });
  root.style.setProperty("--room-height", `${room.height}px`);
  const fit = device.frame === "touch" ? fitTouchFrame : fitCase;
  return fit(device, room.width * devicePixelRatio, room.height * devicePixelRatio);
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
