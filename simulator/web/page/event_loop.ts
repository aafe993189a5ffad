import { LimitError, type Program } from "./program";

/** How long slices of work may follow one another before the browser has its turn, in milliseconds. */
const turnLength = 6;

/** The waiting half of platform/event_loop.cpp: one timer, which is set only while something is due. */
export class EventLoop {
  running = true;
  private timer: number | undefined;
  private working = false;

  constructor(
    readonly program: Program,
    private readonly afterEvent: () => void,
    private readonly failed: (cause: string) => void,
  ) {}

  /** `send` hands the program one event, and gives false if that has closed it. */
  deliver(send: (program: Program) => boolean): void {
    if (!this.running) {
      return;
    }
    clearTimeout(this.timer);
    try {
      if (send(this.program)) {
        this.sleep();
      } else {
        this.program.save();
        this.stop();
      }
    } catch (error) {
      if (!(error instanceof LimitError || error instanceof WebAssembly.RuntimeError)) {
        throw error;
      }
      this.stop();
      this.program.started = false;
      this.failed(error instanceof LimitError ? error.message : `it met a fault (${error.message})`);
      if (!(error instanceof LimitError)) {
        console.error(error); // Its stack says where.
      }
    }
    this.afterEvent();
  }

  /**
   * The same, for a key or the pen. A browser puts timers off for as long as input keeps coming, so long work has
   * a turn first, or a quick player would find it still unfinished.
   */
  deliverInput(send: (program: Program) => boolean): void {
    this.deliver((program) => (!this.working || takeTurn(program)) && send(program));
  }

  /** The same, for a call that cannot close the program. */
  call(action: (program: Program) => void): void {
    this.deliver((program) => {
      action(program);
      return true;
    });
  }

  /** Delivers nothing more. */
  stop(): void {
    this.running = false;
    clearTimeout(this.timer);
  }

  /** A hidden tab does nothing by itself. The event that shows it again sets the timer. */
  private sleep(): void {
    const time = document.hidden ? undefined : this.program.timeUntilDue();
    this.working = time === 0;
    if (time !== undefined) {
      this.timer = setTimeout(() => this.deliver(takeTurn), time);
    }
  }
}

function takeTurn(program: Program): boolean {
  const end = performance.now() + turnLength;
  while (program.runDueWork()) {
    if (program.timeUntilDue() !== 0 || performance.now() >= end) {
      return true;
    }
  }
  return false;
}
