// A computer's keyboard, by the rules of simulator/window/keyboard.cpp.

import { Key, type Keystroke, Modifier, ScanCode } from "./codes";

// Tab and F5 are left to the browser, so F8 and F9 stand for them.
const namedKeys = new Map<string, number>([
  ["Enter", Key.enter],
  ["Escape", Key.escape],
  [" ", Key.space],
  ["Backspace", Key.backspace],
  ["Delete", Key.forwardDelete],
  ["ArrowLeft", Key.left],
  ["ArrowRight", Key.right],
  ["ArrowUp", Key.up],
  ["ArrowDown", Key.down],
  ["Home", Key.home],
  ["End", Key.end],
  ["PageUp", Key.pageUp],
  ["PageDown", Key.pageDown],
  ["F1", Key.button1],
  ["F2", Key.button1 + 1],
  ["F3", Key.button1 + 2],
  ["F4", Key.button1 + 3],
  ["F8", Key.tab],
  ["F9", Key.help],
  ["Help", Key.help],
  ["F10", Key.menu],
  ["ContextMenu", Key.menu],
]);

/** With Ctrl these stay the browser's: find, its tools, the address, reload, a new tab, and V for its paste event. */
const browserShortcuts = /^[fijlrtv]$/i;

/** The keypad ignores Num Lock, and its decimal key is the comma between a row and a column. */
function keypadCharacter(code: string): string | undefined {
  return /^Numpad(Decimal|Comma)$/.test(code) ? "," : /^Numpad(\d)$/.exec(code)?.[1];
}

/** The letter, digit or comma that a US keyboard has there. */
function usCharacter(code: string): string | undefined {
  return code === "Comma" ? "," : /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase();
}

/** Whether it is in code page 1252, so that every device can type it. */
export function isTypable(character: string): boolean {
  return /^[ -~\xa0-\xff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]$/.test(character);
}

/** The typed character, falling back on the key's position where a device could not use it. */
function characterOf(event: KeyboardEvent, typing: boolean): string | undefined {
  const { key, code, shiftKey } = event;
  if (!isTypable(key)) {
    return usCharacter(code);
  }
  // AZERTY's top row types punctuation unless shifted, but some layouts have letters there.
  const meant = typing || shiftKey || event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
  return code.startsWith("Digit") && !meant && !/[a-z\d,]/i.test(key) ? usCharacter(code) : key;
}

/** Alt stands for Ctrl, as the browser keeps some of Ctrl's shortcuts. Of Command's, only Copy is taken. */
function shortcutOf(event: KeyboardEvent): Keystroke | undefined {
  const letter = (/^[!-~]$/.test(event.key) ? event.key : usCharacter(event.code)) ?? "";
  const kept = event.metaKey ? !/c/i.test(letter) : event.ctrlKey && browserShortcuts.test(letter);
  const copiesSelection = /c/i.test(letter) && !event.altKey && getSelection()?.type === "Range";
  if (!/[a-z]/i.test(letter) || kept || copiesSelection) {
    return undefined;
  }
  return { key: letter.charCodeAt(0), modifiers: Modifier.ctrl | (event.shiftKey ? Modifier.shift : 0) };
}

/** What the device is to see, or nothing if the key is the browser's. */
export function keystrokeOf(event: KeyboardEvent, typing: boolean): Keystroke | undefined {
  if (!HAS_GAMES && (event.isComposing || /^(Dead|Process)$/.test(event.key))) {
    return undefined; // See text_input.ts.
  }
  // Windows reports AltGr, which only types, as Ctrl with Alt.
  if (event.metaKey || event.ctrlKey !== event.altKey) {
    return shortcutOf(event);
  }
  const shift = event.shiftKey ? Modifier.shift : Modifier.none;
  const fromKeypad = keypadCharacter(event.code);
  const named = namedKeys.get(event.key);
  if (named !== undefined && fromKeypad === undefined) {
    return { key: named, modifiers: shift };
  }
  const character = fromKeypad ?? characterOf(event, typing);
  if (character === undefined) {
    return undefined;
  }
  // The device types digits and the comma without Shift, whatever the layout needed.
  return { key: character.charCodeAt(0), modifiers: /[\d,]/.test(character) ? Modifier.none : shift };
}

/** Shift and Ctrl go down and come up too, though the browser keeps them. */
export function modifierOf({ key }: KeyboardEvent): Keystroke | undefined {
  const scan = { Shift: ScanCode.shift, Control: ScanCode.ctrl }[key];
  return scan && { key: 0, scan, modifiers: Modifier.none };
}

/** Whether the control that has the focus needs this key itself. */
export function isForControl({ target, key }: KeyboardEvent): boolean {
  const matches = (selector: string): boolean => target instanceof Element && target.matches(selector);
  return matches("select")
    ? /^(Arrow|Page|Home|End| )/.test(key)
    : matches("button") && /^(Enter| )$/.test(key);
}
