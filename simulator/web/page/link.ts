// The fragment of the page's address, which opens a game as the desktop's options do.

import { cited } from "./dom";
import type { Device, LinkFacts, Program } from "./program";

export interface Link {
  /** The fragment, if it opens a game, and otherwise empty. */
  launch: string;
  device?: Device;
  seed?: number;
  /** In days since 2000-01-01. */
  date?: number;
  problems: string[];
}

const longestFragment = 500;
const programsNames = HAS_GAMES ? ["game", "id", "daily", "date"] : [];

const noGame: LinkFacts = { opensGame: false };

class LinkError extends Error {}

/** Folded into 32 bits as `--seed` is. */
function readSeed(text: string): number {
  const seed = /^\d+$/.test(text) ? BigInt(text) : -1n;
  if (seed !== BigInt.asUintN(64, seed)) {
    throw new LinkError(`the seed ${cited(text)} is not a whole number from 0 to 18446744073709551615`);
  }
  return Number(BigInt.asUintN(32, seed + (seed >> 32n) * 0x9e3779b9n));
}

function readDevice(text: string, devices: Device[]): Device {
  const device = devices.find(({ name }) => name === text.toLowerCase());
  if (!device) {
    throw new LinkError(
      `there is no device ${cited(text)}; use ${devices.map(({ name }) => name).join(", ")}`,
    );
  }
  return device;
}

/**
 * The program reads the choice of a game, and the page its own settings. This keeps what is sound, but opens no
 * game if a fault leaves in doubt which one was meant.
 */
export function readLink(hash: string, program: Program, devices: Device[]): Link {
  if (hash.length > longestFragment) {
    return { launch: "", problems: [`it has more than ${longestFragment} characters after the #`] };
  }
  const fragment = hash.slice(1);
  const { opensGame, date, problem, culprit } = HAS_GAMES ? program.checkLink(fragment) : noGame;
  const link: Link = { launch: opensGame ? fragment : "", date, problems: [] };
  if (problem) {
    const value = new URLSearchParams(`value=${culprit ?? ""}`).get("value");
    link.problems.push(value ? `${problem} (${cited(value)})` : problem);
  }
  const seen = new Map<string, string>();
  for (const [givenName, givenValue] of new URLSearchParams(fragment.replaceAll("&amp;", "&"))) {
    const name = givenName.trim().toLowerCase();
    const value = givenValue.trim();
    try {
      if ((seen.get(name) ?? value) !== value) {
        throw new LinkError(`it gives ${cited(name)} twice`);
      } else if (name === "seed") {
        link.seed = readSeed(value);
      } else if (name === "device") {
        link.device = readDevice(value, devices);
      } else if (programsNames.includes(name)) {
        continue;
      } else {
        throw new LinkError(
          `${cited(name)} is unknown; use ${[...programsNames, "seed"].join(", ")} or device`,
        );
      }
      seen.set(name, value);
    } catch (error) {
      link.problems.push((error as LinkError).message);
      link.launch = name === "seed" ? "" : link.launch;
    }
  }
  return link;
}

/**
 * What makes a link of an ID, or nothing where a link would be of no use to another person.
 * It names no device, so that the friend's own window chooses.
 */
export function linkPrefix(): string {
  return HAS_GAMES && location.protocol.startsWith("http")
    ? `${location.href.replace(/[?#].*/s, "")}#id=`
    : "";
}
