// The system calls that the C library makes in the page of someone's own program.

const BAD_DESCRIPTOR = 8;
const NOT_THERE = 52;

/** Gives the time, and sends what is printed to the browser's console. There are no files. */
export function systemCalls(memory: () => DataView): WebAssembly.ModuleImports {
  const decoder = new TextDecoder();
  let printed = "";
  const calls: Record<string, (...values: never[]) => number> = {
    // Like a device, it passes the local time off as UTC.
    clock_time_get: (clock: number, _precision: bigint, into: number) => {
      const now = clock === 0 ? Date.now() - 60_000 * new Date().getTimezoneOffset() : performance.now();
      memory().setBigUint64(into, BigInt(Math.round(now * 1000)) * 1000n, true);
      return 0;
    },
    random_get: (address: number, size: number) => {
      crypto.getRandomValues(new Uint8Array(memory().buffer, address, size));
      return 0;
    },
    fd_write: (_descriptor: number, parts: number, count: number, written: number) => {
      const view = memory();
      let total = 0;
      for (let part = parts; part < parts + 8 * count; part += 8) {
        const bytes = new Uint8Array(view.buffer, view.getUint32(part, true), view.getUint32(part + 4, true));
        printed += decoder.decode(bytes, { stream: true });
        total += bytes.length;
      }
      const lines = printed.split("\n");
      printed = lines.pop() ?? "";
      lines.forEach((line) => console.log(line));
      view.setUint32(written, total, true);
      return 0;
    },
    environ_sizes_get: (count: number, size: number) => {
      [count, size].forEach((address) => memory().setUint32(address, 0, true));
      return 0;
    },
    fd_prestat_get: () => BAD_DESCRIPTOR,
    proc_exit: (status: number) => {
      throw new Error(`it called exit(${status})`);
    },
  };
  return new Proxy(calls, { get: (known, name: string) => known[name] ?? (() => NOT_THERE) });
}
