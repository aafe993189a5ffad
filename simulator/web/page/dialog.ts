// The page's own dialog, for questions and lists that are outside the program.

import { byId, newButton } from "./dom";

/** What each button does, by its label. */
export type Choices = Record<string, () => void>;

export interface Section {
  heading?: string;
  text: string;
  choices?: Choices;
}

/** In milliseconds. */
const doubleTapTime = 500;

const dialog = byId("dialog", HTMLDialogElement);
let tapTimer: number | undefined;

/** The second half of a double tap must not press whatever the first has brought under the finger. */
function ignoreTapsBriefly(): void {
  document.body.classList.add("ignoring-taps");
  clearTimeout(tapTimer);
  tapTimer = setTimeout(() => document.body.classList.remove("ignoring-taps"), doubleTapTime);
}

function elementOf({ heading, text, choices = {} }: Section): HTMLElement {
  const section = document.createElement("section");
  if (heading) {
    section.appendChild(document.createElement("h3")).textContent = heading;
  }
  section.appendChild(document.createElement("p")).textContent = text;
  section.append(...buttonsOf(choices));
  return section;
}

function buttonsOf(choices: Choices): HTMLButtonElement[] {
  return Object.entries(choices).map(([label, chosen]) => newButton(label, chosen));
}

/** Takes the place of whatever the dialog was showing. */
export function showDialog(title: string, sections: Section[], choices: Choices): void {
  const heading = byId("dialog-title", HTMLElement);
  heading.textContent = title;
  byId("dialog-sections", HTMLElement).replaceChildren(...sections.map(elementOf));
  byId("dialog-choices", HTMLElement).replaceChildren(...buttonsOf(choices));
  if (!dialog.open) {
    dialog.showModal();
  }
  // With no button in focus, a second Enter answers nothing.
  heading.focus();
  ignoreTapsBriefly();
}

export function closeDialog(): void {
  dialog.close();
  ignoreTapsBriefly();
}

export function isDialogOpen(): boolean {
  return dialog.open;
}

/** Calls back when it has opened or closed, by whatever means. */
export function watchDialog(changed: () => void): void {
  new MutationObserver(changed).observe(dialog, { attributeFilter: ["open"] });
}

// The game listens on the window and the document, which a modal dialog does not shield.
for (const type of ["keydown", "paste"]) {
  addEventListener(type, (event) => dialog.open && event.stopPropagation(), { capture: true });
}
