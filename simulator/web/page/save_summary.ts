// What a save holds, in words.

import { StorageStatus } from "./codes";
import { type Host, Program, type SaveSummary } from "./program";

export interface SaveFacts {
  /** Why it cannot be opened. */
  fault?: string;
  words: string;
  /** The longest that is running, in days. */
  streak?: number;
  hasPlay?: boolean;
}

/** As in platform/storage.hpp. */
const largestSave = 65536;
const oversized = "is too large to be a save";

const faults: Partial<Record<SaveSummary["verdict"], string>> = {
  damaged: "is damaged, or is not a Clamshell save",
  newer: "is from a newer version of Clamshell",
  oversized,
};

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function inWords({ verdict, played, won, unfinished, streaks }: SaveSummary): string {
  return [
    played > 0 ? `${counted(played, "game")} played, ${won} won.` : "No games played.",
    ...(unfinished.length > 0 ? [`Unfinished: ${unfinished.join(", ")}.`] : []),
    ...streaks.map(({ game, days }) => `${game} streak: ${counted(days, "day")}.`),
    ...(verdict === "partly_damaged" ? ["Part of it is damaged and will be left out."] : []),
  ].join(" ");
}

/** `reader` has not started. Any other program than Clamshell can tell nothing of a save. */
export function factsOf(bytes: Uint8Array, reader: Program): SaveFacts {
  const faulty = (fault?: string): SaveFacts | undefined =>
    fault ? { fault, words: `It ${fault}.` } : undefined;
  if (!HAS_GAMES) {
    return (
      faulty(bytes.length > largestSave ? oversized : "") ?? {
        words: `It has ${counted(bytes.length, "byte")}.`,
      }
    );
  }
  const summary = reader.checkSave(bytes);
  const hasPlay = summary.played + summary.unfinished.length + summary.streaks.length > 0;
  const streak = Math.max(0, ...summary.streaks.map(({ days }) => days));
  return faulty(faults[summary.verdict]) ?? { words: inWords(summary), streak, hasPlay };
}

/** `ours` with the play of `theirs` added, if `ours` has play of its own. */
export function sumOf(ours: Uint8Array, theirs: Uint8Array, host: Host): Uint8Array | undefined {
  let sum: Uint8Array | undefined;
  const write = (bytes: Uint8Array): StorageStatus => {
    sum = bytes;
    return StorageStatus.ok;
  };
  const reader = new Program({
    ...host,
    store: { read: () => undefined, write, setAside: () => StorageStatus.ok },
  });
  if (factsOf(ours, reader).hasPlay) {
    reader.addSave(theirs);
  }
  return sum;
}
