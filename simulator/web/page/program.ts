// The WebAssembly module, in the page's terms. ../page.hpp has its imports and ../*module.cpp its exports.

import { type Keystroke, type PenAction, Report, type StorageStatus } from "./codes";
import { compiling } from "./compiling";
import { beep } from "./speaker";
import { systemCalls } from "./wasi";

export interface Device {
  index: number;
  name: string;
  width: number;
  height: number;
  frame: "series80" | "eikon" | "touch";
}

/** What the program makes of a link's fragment. */
export interface LinkFacts {
  opensGame: boolean;
  /** In days since 2000-01-01. */
  date?: number;
  problem?: string;
  culprit?: string;
}

/** As much of the state line as the page reads. A program need not tell any of it. */
export interface State extends Record<string, unknown> {
  screen?: string;
  message?: string;
  buttons?: string[];
  dialog?: object;
}

/** The game on the screen, from the state line. */
export interface GameState {
  id?: string;
  status: string;
}

/** A save that cannot be opened holds nothing. */
export interface SaveSummary {
  verdict: "sound" | "partly_damaged" | "damaged" | "newer" | "oversized";
  played: number;
  won: number;
  unfinished: string[];
  streaks: { game: string; days: number }[];
}

/** A part of the screen that answers to a tap. */
export interface Hotspot {
  name: string;
  area: [left: number, top: number, width: number, height: number];
  disabled?: boolean;
}

export interface SaveStore {
  read(): Uint8Array | undefined;
  write(bytes: Uint8Array): StorageStatus;
  setAside(): StorageStatus;
}

/** What the program needs of the page. */
export interface Host {
  store: SaveStore;
  today(): number;
  show(pixels: ImageData, left: number, top: number): void;
  copy(text: string, toShare: boolean): void;
  paste(): string;
  linkPrefix(): string;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  list_devices(): void;
  check_link(): void;
  check_save(): void;
  add_save(): void;
  start(device: number, width: number, height: number, seed: number): void;
  change_device(device: number, width: number, height: number): void;
  share(): void;
  note_copied(copied: boolean): void;
  strike_key(key: number, modifiers: number, repeats: number): number;
  change_key(key: number, scan: number, down: boolean): number;
  use_pen(action: PenAction, x: number, y: number, doubled: boolean): number;
  set_focus(focused: boolean): number;
  take_up_save(): number;
  run_due_work(): number;
  time_until_due(): number;
  save_now(): void;
  typing(): number;
  report(what: Report): void;
  show_again(): void;
  draw_icon(): void;
}

/** Leaves the module once the program is in its loop. */
class Unwinding extends Error {}

/** The program has gone past a limit, and cannot go on. */
export class LimitError extends Error {}

const compiled = await compiling;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** One run of the program. The calls that deliver an event give false once it has closed. */
export class Program {
  private readonly exports: Exports;
  private argument: string | Uint8Array = "";
  private answer: unknown;
  /** Whether there is a program in the module that can be asked about itself. */
  started = false;

  constructor(host: Host) {
    const page = {
      now: () => performance.now(),
      today: () => host.today(),
      reduced_motion: () => lessMotion.matches,
      beep,
      show: (address: number, left: number, top: number, width: number, height: number) => {
        const pixels = new Uint8ClampedArray(this.exports.memory.buffer, address, 4 * width * height);
        host.show(new ImageData(pixels, width, height), left, top);
      },
      read_save: (address: number, room: number) => {
        const save = host.store.read();
        return save ? this.put(save, address, room) : -1;
      },
      write_save: (address: number, size: number) => host.store.write(this.bytes(address, size).slice()),
      set_save_aside: () => host.store.setAside(),
      copy: (address: number, size: number, toShare: number) =>
        host.copy(this.text(address, size), toShare !== 0),
      paste: (address: number, room: number) => this.put(host.paste(), address, room),
      link_prefix: (address: number, room: number) => this.put(host.linkPrefix(), address, room),
      argument: (address: number, room: number) => this.put(this.argument, address, room),
      answer: (address: number, size: number) =>
        (this.answer = size > 0 ? (JSON.parse(this.text(address, size)) as unknown) : undefined),
      unwind: () => {
        throw new Unwinding();
      },
      stop_at_limit: (address: number, size: number, limit: number) => {
        throw new LimitError(`it went past the limit of ${limit} ${this.text(address, size)}`);
      },
    };
    const system = HAS_GAMES ? {} : systemCalls(() => new DataView(this.exports.memory.buffer));
    const instance = new WebAssembly.Instance(compiled, { page, wasi_snapshot_preview1: system });
    this.exports = instance.exports as unknown as Exports;
    this.exports._initialize();
  }

  devices(): Device[] {
    return (this.ask(() => this.exports.list_devices()) as Device[])
      .map((device, index) => ({ ...device, index }))
      .filter(({ frame }) => HAS_GAMES || frame !== "touch");
  }

  /** A square of pixels, each 0xRGB, or more than that where it is transparent. */
  icon(): number[] {
    return this.ask(() => this.exports.draw_icon()) as number[];
  }

  checkLink(fragment: string): LinkFacts {
    return this.ask(() => this.exports.check_link(), fragment) as LinkFacts;
  }

  /** For a program that has not started, and then never will. */
  checkSave(bytes: Uint8Array): SaveSummary {
    return this.ask(() => this.exports.check_save(), bytes) as SaveSummary;
  }

  /** Writes the save that was checked, with the play of this one added. */
  addSave(bytes: Uint8Array): void {
    this.ask(() => this.exports.add_save(), bytes);
  }

  /** If the fragment names no game, the program opens where it was left. */
  start({ index, width, height }: Device, seed: number, fragment: string): boolean {
    try {
      this.ask(() => this.exports.start(index, width, height, seed), fragment);
      this.started = HAS_GAMES; // Any other program returns only if it has no loop.
    } catch (error) {
      if (!(error instanceof Unwinding)) {
        throw error;
      }
      this.started = true;
    }
    return this.started;
  }

  showAgain(): void {
    this.exports.show_again();
  }

  changeDevice({ index, width, height }: Device): void {
    this.exports.change_device(index, width, height);
  }

  share(): void {
    this.exports.share();
  }

  noteCopied(copied: boolean): void {
    this.exports.note_copied(copied);
  }

  strike({ key, modifiers }: Keystroke, repeats: number): boolean {
    return this.exports.strike_key(key, modifiers, repeats) !== 0;
  }

  changeKey({ key, scan = 0 }: Keystroke, down: boolean): boolean {
    return this.exports.change_key(key, scan, down) !== 0;
  }

  typing(): boolean {
    return this.started && this.exports.typing() !== 0;
  }

  usePen(action: PenAction, x: number, y: number, doubled: boolean): boolean {
    return this.exports.use_pen(action, x, y, doubled) !== 0;
  }

  setFocus(focused: boolean): boolean {
    return this.exports.set_focus(focused) !== 0;
  }

  takeUpSave(): boolean {
    return this.exports.take_up_save() !== 0;
  }

  runDueWork(): boolean {
    return this.exports.run_due_work() !== 0;
  }

  /** In milliseconds, or nothing when idle. */
  timeUntilDue(): number | undefined {
    const time = this.exports.time_until_due();
    return time < 0 ? undefined : time;
  }

  save(): void {
    if (this.started) {
      this.exports.save_now();
    }
  }

  state(): State {
    return (this.report(Report.state) ?? {}) as State;
  }

  /** Nothing at home. */
  game(): GameState | undefined {
    const state = this.state();
    return state[state.screen ?? ""] as GameState | undefined;
  }

  phrases(): string[] {
    return (this.report(Report.speech) ?? []) as string[];
  }

  hotspots(): Hotspot[] {
    return (this.report(Report.hotspots) ?? []) as Hotspot[];
  }

  private report(what: Report): unknown {
    return this.started ? this.ask(() => this.exports.report(what)) : undefined;
  }

  private ask(call: () => void, argument: string | Uint8Array = ""): unknown {
    this.argument = argument;
    this.answer = undefined;
    call();
    return this.answer;
  }

  private bytes(address: number, size: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, size);
  }

  private text(address: number, size: number): string {
    return decoder.decode(this.bytes(address, size));
  }

  /** Copies as much as fits, and gives its size. */
  private put(data: string | Uint8Array, address: number, room: number): number {
    const bytes = (typeof data === "string" ? encoder.encode(data) : data).subarray(0, room);
    this.bytes(address, room).set(bytes);
    return bytes.length;
  }
}
