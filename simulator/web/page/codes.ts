// The numbers of platform/keys.hpp, event.hpp, event_loop.hpp and storage.hpp.

export const Key = {
  backspace: 8,
  tab: 9,
  enter: 13,
  escape: 27,
  space: 32,
  forwardDelete: 0x7f,
  home: 0xf802,
  end: 0xf803,
  pageUp: 0xf804,
  pageDown: 0xf805,
  left: 0xf807,
  right: 0xf808,
  up: 0xf809,
  down: 0xf80a,
  menu: 0xf836,
  help: 0xf83a,
  button1: 0xf842,
} as const;

export const Modifier = { none: 0, shift: 2, ctrl: 4 } as const;

export const ScanCode = { shift: 0x12, ctrl: 0x16 } as const;

export enum Report {
  state,
  speech,
  hotspots,
}

export interface Keystroke {
  /** 0 for a modifier key, which has a scan code in its place. */
  key: number;
  scan?: number;
  modifiers: number;
}

export function withCtrl(letter: string): Keystroke {
  return { key: letter.charCodeAt(0), modifiers: Modifier.ctrl };
}

export enum PenAction {
  down = 0,
  up = 1,
  rightClick = 4,
  drag = 6,
  wheelUp = 0x100,
  wheelDown = 0x101,
  touchDown = 0x102,
  cancel = 0x103,
}

export enum StorageStatus {
  ok = 0,
  diskFull = 2,
  readOnly = 3,
}
