// The mouse, a finger or a stylus on the screen, as the device's pen.

import { PenAction } from "./codes";
import { byId } from "./dom";
import type { Screen } from "./screen";

/** Delivers the action, and says whether the picture changed. */
type UsePen = (action: PenAction, x: number, y: number, doubled: boolean) => boolean;

/** How far a touchpad must scroll, in CSS pixels, to count as one notch of a wheel. */
const notch = 50;

/** In milliseconds and CSS pixels. */
const doubleTap = { time: 300, distance: 24 };

/** A click this soon after a lift, in milliseconds, is the browser's echo of it. */
const echoTime = 500;

/** A finger rests once it has stayed within `drift` for `time`, or at once within `edge` of the window's edge. */
const rest = { time: 250, drift: 12, edge: 24 };

type Place = Pick<MouseEvent, "clientX" | "clientY">;

const distance = (one: Place, other: Place): number =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

function isResting({ clientX, clientY, timeStamp }: PointerEvent, now: number): boolean {
  const toEdge = Math.min(clientX, clientY, innerWidth - clientX, innerHeight - clientY);
  return now - timeStamp >= rest.time || toEdge < rest.edge;
}

function isSecondTap(first: PointerEvent | undefined, second: PointerEvent): boolean {
  return (
    first !== undefined &&
    second.timeStamp - first.timeStamp < doubleTap.time &&
    distance(first, second) < doubleTap.distance
  );
}

export function listenToPen(screen: Screen, usePen: UsePen): void {
  const { canvas } = screen;
  const surface = byId("surface", HTMLElement);
  let down: PointerEvent | undefined;
  /** Where and when each finger that is down landed, or last moved. */
  const fingers = new Map<number, PointerEvent>();
  let pinching = false;
  let doubled = false;
  /** The lift that a second tap would make a double one of. */
  let firstTap: PointerEvent | undefined;
  let liftedAt = -Infinity;
  let scrolled = 0;
  let wheelInUse = false;

  // A drag that leaves the screen stays on its edge, as a pen would.
  function send(action: PenAction, { clientX, clientY }: Place, second = false): boolean {
    const box = canvas.getBoundingClientRect();
    const pixel = (share: number, size: number): number =>
      Math.max(0, Math.min(size - 1, Math.floor(share * size)));
    const x = pixel((clientX - box.left) / box.width, canvas.width);
    return usePen(action, x, pixel((clientY - box.top) / box.height, canvas.height), second);
  }

  function cancel(): void {
    if (down) {
      send(HAS_GAMES ? PenAction.cancel : PenAction.up, down);
    }
    down = firstTap = undefined;
  }

  // On the window, as a second finger makes a pinch of the first wherever it lands, unless the first is resting.
  addEventListener(
    "pointerdown",
    (event) => {
      if (event.isPrimary) {
        fingers.clear();
      }
      pinching = [...fingers.values()].some((finger) => !isResting(finger, event.timeStamp));
      if (pinching || (down && !event.isPrimary)) {
        cancel();
      }
      if (event.pointerType === "touch") {
        fingers.set(event.pointerId, event);
      }
    },
    { capture: true },
  );
  addEventListener("pointercancel", ({ pointerId }) => {
    fingers.delete(pointerId);
    if (pointerId === down?.pointerId) {
      cancel();
    }
  });
  // The browser would take a slide beside a resting thumb for a pinch.
  surface.addEventListener(
    "touchmove",
    (event) => down && event.touches.length > 1 && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  surface.addEventListener("pointerdown", (event) => {
    if (event.button === 2) {
      send(PenAction.rightClick, event);
    } else if (event.button === 0 && !pinching) {
      down = event;
      if (event.pointerType !== "mouse") {
        doubled = isSecondTap(firstTap, event);
        // A program that is written for the devices knows no finger.
        send(HAS_GAMES ? PenAction.touchDown : PenAction.down, event, doubled);
      }
    }
  });
  // Only this event knows whether a click is a double one.
  surface.addEventListener("mousedown", (event) => {
    event.preventDefault(); // The button under the pointer must not take the keyboard.
    screen.focus();
    if (event.button === 0 && down?.pointerType === "mouse") {
      send(PenAction.down, event, event.detail > 0 && event.detail % 2 === 0);
    }
  });
  addEventListener("pointermove", (event) => {
    const before = fingers.get(event.pointerId);
    const moved = before !== undefined && distance(before, event) > rest.drift;
    if (moved) {
      fingers.set(event.pointerId, event);
    }
    if (event.pointerId === down?.pointerId) {
      send(PenAction.drag, event);
    } else if (moved) {
      cancel();
    }
  });
  addEventListener("pointerup", (event) => {
    fingers.delete(event.pointerId);
    if (event.pointerId === down?.pointerId) {
      down = undefined;
      firstTap = doubled ? undefined : event;
      liftedAt = event.timeStamp;
      send(PenAction.up, event);
    }
  });
  surface.addEventListener("contextmenu", (event) => event.preventDefault());

  // A keyboard or a screen reader presses a hotspot's button with no pointer.
  surface.addEventListener("click", ({ target, detail, timeStamp }) => {
    if (target instanceof HTMLButtonElement && (detail === 0 || timeStamp - liftedAt > echoTime)) {
      const { x, y, width, height } = target.getBoundingClientRect();
      const middle = { clientX: x + width / 2, clientY: y + height / 2 };
      send(PenAction.down, middle);
      send(PenAction.up, middle);
    }
  });

  // The page scrolls as usual wherever the program has no use for the wheel.
  surface.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) {
        return;
      }
      scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * notch;
      if (Math.abs(scrolled) >= notch) {
        wheelInUse = send(scrolled < 0 ? PenAction.wheelUp : PenAction.wheelDown, event);
        scrolled = 0;
      }
      if (wheelInUse) {
        event.preventDefault();
      }
    },
    { passive: false },
  );
}
