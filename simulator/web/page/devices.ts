// The chooser of devices, and the memory of what was chosen.

import { byId } from "./dom";
import type { Device } from "./program";

const choiceName = `${PROGRAM_NAME}.device`;

const titles = new Map([
  ["series80", "Series 80"],
  ["phone", "Phone"],
  ["revo", "Psion Revo"],
  ["series7", "Psion Series 7"],
]);

export class DeviceChooser {
  private readonly select = byId("device", HTMLSelectElement);

  /** Nothing until the player has chosen, on this visit or an earlier one. */
  choice: Device | undefined;

  constructor(devices: Device[], chosen: (device: Device) => void) {
    const options = devices.map(({ name, frame }) => {
      return new Option(titles.get(name) ?? `${frame === "eikon" ? "Psion" : "Nokia"} ${name}`, name);
    });
    const [first, ...others] = options;
    this.select.append(first ?? "", ...others.sort((one, other) => (one.text < other.text ? -1 : 1)));

    const named = (wanted: string | null): Device | undefined => devices.find(({ name }) => name === wanted);
    this.select.addEventListener("change", () => {
      this.choice = named(this.select.value) as Device;
      chosen(this.choice);
      remember(this.choice.name);
    });
    this.choice = named(recall());
  }

  show(device: Device): void {
    this.select.value = device.name;
  }
}

function recall(): string | null {
  try {
    return localStorage.getItem(choiceName);
  } catch {
    return null;
  }
}

function remember(name: string): void {
  try {
    localStorage.setItem(choiceName, name);
  } catch {
    // The page has a notice for storage that is blocked or full.
  }
}
