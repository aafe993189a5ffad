// A browser puts a dead key's accent on a letter, and shows a phone's keyboard, only for a field of text.

import { Modifier, type Keystroke } from "./codes";
import { isTypable } from "./keyboard";
import type { Screen } from "./screen";

/** Gives the screen's focus to an unseen field, and passes on whatever reaches it other than by a plain key. */
export function listenToText(
  screen: Screen,
  typing: () => boolean,
  strike: (stroke: Keystroke) => void,
): void {
  const field = Object.assign(document.createElement("input"), {
    id: "typed",
    autocomplete: "off",
    autocapitalize: "off",
  });
  for (const name of ["aria-label", "aria-describedby"]) {
    field.setAttribute(name, screen.canvas.getAttribute(name) ?? "");
  }
  screen.canvas.after(field);
  screen.canvas.removeAttribute("tabindex");
  screen.focus = () => {
    field.inputMode = typing() ? "text" : "none";
    field.focus({ preventScroll: true });
  };

  const passOn = (): void => {
    const text = field.value.normalize();
    field.value = "";
    for (const character of text) {
      if (isTypable(character)) {
        strike({ key: character.charCodeAt(0), modifiers: Modifier.none });
      }
    }
  };
  field.addEventListener("compositionend", passOn);
  field.addEventListener("input", (event) => (event as InputEvent).isComposing || passOn());
}
