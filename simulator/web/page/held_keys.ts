import { Key, type Keystroke } from "./codes";
import type { Program } from "./program";

/** On a device these keys do not repeat at all. Others do, and the event loop decides what that means. */
function repeatsOnDevice({ key }: Keystroke): boolean {
  const isButton = key >= Key.button1 && key < Key.button1 + 4;
  return !isButton && ![0, Key.escape, Key.menu, Key.help].includes(key);
}

/**
 * The keys that are down, each by what holds it: one of the computer's keys, or a drawn one. Each call gives false
 * if it has closed the program.
 */
export class HeldKeys {
  private readonly held = new Map<string, Keystroke>();

  has(finger: string): boolean {
    return this.held.has(finger);
  }

  press(program: Program, finger: string, stroke: Keystroke): boolean {
    const open = this.release(program, finger);
    this.held.set(finger, stroke);
    return open && program.changeKey(stroke, true) && (stroke.key === 0 || program.strike(stroke, 0));
  }

  repeat(program: Program, finger: string): boolean {
    const stroke = this.held.get(finger);
    return !stroke || !repeatsOnDevice(stroke) || program.strike(stroke, 1);
  }

  release(program: Program, finger: string): boolean {
    const stroke = this.held.get(finger);
    this.held.delete(finger);
    const shared = [...this.held.values()].some(
      ({ key, scan }) => key === stroke?.key && scan === stroke.scan,
    );
    return !stroke || shared || program.changeKey(stroke, false);
  }

  releaseAll(program: Program): boolean {
    return [...this.held.keys()].every((finger) => this.release(program, finger));
  }
}
