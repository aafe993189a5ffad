// The buttons around the device: sharing, the clipboard, and the save as a file.

import { Key, Modifier, withCtrl } from "./codes";
import { byId } from "./dom";
import { exportSave, importSave, showEarlierSaves } from "./save_tools";
import type { Simulator } from "./simulator";

/** It is down for as long as a pointer is on it. A keyboard or a screen reader only clicks it. */
function connectKey(id: string, key: number, simulator: Simulator): void {
  const button = byId(id, HTMLButtonElement);
  const stroke = { key, modifiers: Modifier.none };
  let pressed = false;
  button.addEventListener("pointerdown", (event) => {
    pressed = event.button === 0;
    if (pressed) {
      button.setPointerCapture(event.pointerId);
      simulator.press(id, stroke, false);
    }
  });
  button.addEventListener("lostpointercapture", () => simulator.release(id));
  button.addEventListener("click", ({ detail }) => {
    if (!pressed || detail === 0) {
      simulator.strike(stroke);
    }
    pressed = false;
  });
}

export function connectTools(simulator: Simulator): void {
  connectKey("menu", Key.menu, simulator);
  connectKey("help", Key.help, simulator);
  const picker = byId("file", HTMLInputElement);
  const actions: Record<string, () => unknown> = {
    more: () => byId("device", HTMLElement).scrollIntoView(),
    ...(HAS_GAMES && {
      share: () => simulator.share(),
      copy: () => simulator.strike(withCtrl("c")),
      paste: () => simulator.paster.fetch(),
    }),
    export: () => {
      exportSave(simulator);
      simulator.screen.focus();
    },
    import: () => picker.click(),
    earlier: () => showEarlierSaves(simulator),
    reopen: () => {
      simulator.restart();
      simulator.screen.focus();
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id, HTMLButtonElement).addEventListener("click", action);
  }
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) {
      void importSave(file, simulator).finally(() => (picker.value = ""));
    }
  });
}
