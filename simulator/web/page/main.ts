// Starts the simulator, and connects the browser's events to it.

import "./compiling"; // First, so that the others run meanwhile.
import { watchHistory } from "./address";
import { type Keystroke, Modifier, withCtrl } from "./codes";
import { watchDialog } from "./dialog";
import { byId } from "./dom";
import { showIcon } from "./icon";
import { makeInstallable } from "./installing";
import { isForControl, keystrokeOf, modifierOf } from "./keyboard";
import { watchWindow } from "./layout";
import { listenToPen } from "./pen";
import { Simulator } from "./simulator";
import { listenToText } from "./text_input";
import { connectTools } from "./tools";

const simulator = new Simulator();
const { screen } = simulator;
const chooser = byId("device", HTMLSelectElement);

/** Arrows change the chooser at each step, so it keeps the focus until another key is struck. */
let stepping = false;

/** A chooser that was clicked and left as it was tells of no change, yet the keys are still meant for the game. */
let clicked = false;
chooser.addEventListener("pointerdown", () => (clicked = true));
chooser.addEventListener("blur", () => (clicked = false));

function takeKey(event: KeyboardEvent, stroke: Keystroke): void {
  event.preventDefault();
  const { target } = event;
  if (target instanceof Element && target.matches("select, button:not(#hotspots *, #reopen)")) {
    screen.focus();
  }
  if (HAS_GAMES && stroke.modifiers === Modifier.ctrl && stroke.key === withCtrl("v").key) {
    void simulator.paster.fetch(); // The program would find nothing while the browser is still asking.
  } else if (target !== chooser || event.key !== "Enter") {
    simulator.press(event.code, stroke, event.repeat);
  }
}

addEventListener("keydown", (event) => {
  const forControl = isForControl(event) && !clicked;
  stepping = event.target === chooser && forControl && event.key !== " ";
  const stroke = forControl ? undefined : keystrokeOf(event, simulator.program.typing());
  const modifier = modifierOf(event);
  if (stroke) {
    takeKey(event, stroke);
  } else if (modifier) {
    simulator.press(event.code, modifier, event.repeat);
  } else if (event.key === "F7") {
    event.preventDefault();
    simulator.speech.sayAll();
  } else if (event.key === "Tab") {
    document.documentElement.classList.add("tabbed");
  }
});
addEventListener("keyup", ({ key, code }) => {
  stepping = false;
  // A Mac tells of no key that comes up while Command is down.
  simulator.release(key === "Meta" ? undefined : code);
});
addEventListener("change", () => stepping || screen.focus());

listenToPen(screen, (...use) => simulator.usePen(...use));
connectTools(simulator);
if (HAS_GAMES) {
  makeInstallable();
} else {
  showIcon(simulator.program.icon());
  listenToText(
    screen,
    () => simulator.program.typing(),
    (stroke) => simulator.strike(stroke),
  );
}

// After a control has been clicked, as against reached by keyboard, Enter must go to the game again.
addEventListener(
  "click",
  ({ target, detail }) => {
    if (detail > 0 && target instanceof Element && target.closest("button:not(#hotspots *)")) {
      screen.focus();
    }
  },
  // Before the control acts, so that a dialog which it opens hands the focus back to the screen.
  { capture: true },
);

addEventListener("focus", () => simulator.setFocus(true));
addEventListener("blur", () => simulator.setFocus(false));
document.addEventListener("visibilitychange", () => simulator.setFocus(!document.hidden));
watchDialog(() => simulator.setFocus());
// A page that the browser kept for Back has missed the storage events in between.
addEventListener("pageshow", () => simulator.takeUpSave());
addEventListener("storage", () => simulator.takeUpSave());
watchHistory(
  () => simulator.followLink(),
  () => simulator.stepBack(),
);
(function watchDate(): void {
  const untilMidnight = new Date().setHours(24, 0, 0, 0) - new Date().getTime();
  setTimeout(() => {
    simulator.takeUpSave();
    watchDate();
  }, untilMidnight);
})();
watchWindow(() => simulator.fitWindow());

Object.assign(window, { clamshell: { state: () => simulator.program.state() } });
// A screen reader overlooks a focus that comes while the page loads, and then keeps the digits and arrows for itself.
setTimeout(() => document.activeElement === document.body && screen.focus(), 700);
