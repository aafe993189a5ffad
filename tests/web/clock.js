// A clock for the page that only a test moves, so that no outcome depends on the machine's speed.

/** Runs in the page. Time stands still but for `wait`, and long work ends before the next event, as in a script. */
export function stopClock() {
  const timers = new Map();
  let [now, lastTimer] = [0, 0];
  const earliest = () => [...timers].sort(([, one], [, other]) => one.due - other.due)[0];
  const wait = (duration) => {
    const end = now + duration;
    for (let next; (next = earliest()) && next[1].due <= end;) {
      timers.delete(next[0]);
      now = next[1].due;
      next[1].action();
    }
    now = end;
  };
  performance.now = () => now;
  window.clearTimeout = (timer) => timers.delete(timer);
  window.setTimeout = (action, delay = 0) => {
    timers.set(++lastTimer, { action, due: now + delay });
    queueMicrotask(() => wait(0));
    return lastTimer;
  };
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return (this.stoppedTime ??= now);
    },
  });
  window.scripted = { wait, timers };
}

/** Lets that many milliseconds pass in the page. */
export const wait = (page, duration) => page.evaluate((time) => window.scripted.wait(time), duration);

/** A `prepare` for `visit`, after which no timer ever runs. */
export const withoutTimers = () => (window.setTimeout = () => 0);
