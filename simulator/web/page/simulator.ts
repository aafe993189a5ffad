import { allowStepsBack, dropSettings, setFollowed, wasFollowed } from "./address";
import { BrowserStore, type Trouble } from "./browser_store";
import { copyText, offerToOtherPrograms, Paster } from "./clipboard";
import { Key, type Keystroke, Modifier, PenAction, withCtrl } from "./codes";
import { DeviceChooser } from "./devices";
import { closeDialog, isDialogOpen } from "./dialog";
import { byId } from "./dom";
import { EventLoop } from "./event_loop";
import { HeldKeys } from "./held_keys";
import { showHotspots } from "./hotspots";
import { deviceForWindow, fitToWindow, showView, touchScreen } from "./layout";
import { offerToInstall } from "./install_offer";
import { type Link, linkPrefix, readLink } from "./link";
import { tell, withdraw } from "./notices";
import { requestPersistence } from "./persistence";
import { type Device, type GameState, type Host, Program, type State } from "./program";
import { factsOf, type SaveFacts, sumOf } from "./save_summary";
import { Screen } from "./screen";
import { Speech } from "./speech";

const troubles: Record<Trouble, string> = {
  blocked: "This browser has blocked storage, so play is not saved. Export keeps it in a file.",
  full: "This browser’s storage is full, so play is not saved. Export keeps it in a file.",
};

/** For someone at a keyboard who cannot see a dialog's buttons. */
function waysToAnswer(buttons: string[]): string[] {
  const ways = buttons.flatMap((label, slot) => (label ? `F${slot + 1} ${label}` : []));
  return touchScreen.matches ? [] : [ways.join(", ")];
}

function localDate(): number {
  const now = new Date();
  return (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - Date.UTC(2000)) / 86_400_000;
}

/**
 * The running program and all that is drawn around it. A new link or save starts the program afresh,
 * as on the desktop, and play carries over in the save.
 */
export class Simulator {
  readonly screen = new Screen();
  readonly speech = new Speech();
  readonly paster = new Paster(() => this.strike(withCtrl("v")));
  private readonly store = new BrowserStore(() => this.reportStorage());
  private readonly host: Host = {
    store: this.store,
    today: () => this.link.date ?? localDate(),
    show: (pixels, left, top) => this.screen.show(pixels, left, top),
    copy: (text, toShare) => void this.copy(text, toShare),
    paste: () => this.paster.take(),
    linkPrefix,
  };
  private loop = this.newLoop();
  private readonly devices = this.program.devices();
  private readonly chooser = new DeviceChooser(this.devices, () => this.takeChoice());
  private link = this.readLink();
  private keys = new HeldKeys();
  /** What the program was started on. */
  private device: Device | undefined;
  private paintsDescribed = 0;
  private focused = true;
  /** Where a link has got to: just launched, or at the game that it opened. */
  private linked: "launched" | { game: string } | undefined;

  constructor() {
    this.start(this.launchWanted());
  }

  get program(): Program {
    return this.loop.program;
  }

  /** The key goes down and comes up. */
  strike(stroke: Keystroke): void {
    this.press("", stroke, false);
    this.release("");
  }

  /** `finger` names what holds the key down. */
  press(finger: string, stroke: Keystroke, repeated: boolean): void {
    const send = (program: Program): boolean =>
      repeated ? this.keys.repeat(program, finger) : this.keys.press(program, finger, stroke);
    if (stroke.key === 0) {
      this.loop.deliver(send);
      return;
    }
    this.speech.noteInput();
    this.deliverInput(send);
    this.speech.answerIfSilent(this.program.state().message);
  }

  /** With no `finger`, every key comes up. */
  release(finger?: string): void {
    if (finger === undefined) {
      this.loop.deliver((program) => this.keys.releaseAll(program));
    } else if (this.keys.has(finger)) {
      this.loop.deliver((program) => this.keys.release(program, finger));
    }
  }

  /** Says whether the picture changed. */
  usePen(action: PenAction, x: number, y: number, doubled = false): boolean {
    const before = this.screen.paints;
    if (action !== PenAction.up && action !== PenAction.drag) {
      this.speech.noteInput();
    }
    this.deliverInput((program) => program.usePen(action, x, y, doubled));
    if (action === PenAction.up) {
      this.speech.answerIfSilent(this.program.state().message);
    }
    return this.screen.paints !== before;
  }

  /** Pauses or resumes play, once the window's focus or anything else that `watched` reads has changed. */
  setFocus(focused = this.focused): void {
    this.focused = focused;
    allowStepsBack(this.stepsBack({}).length); // The page's dialog can open after Exit too.
    this.loop.deliver(
      (program) => (this.watched() || this.keys.releaseAll(program)) && program.setFocus(this.watched()),
    );
  }

  share(): void {
    this.speech.noteInput();
    this.loop.call((program) => program.share());
  }

  /** Closes the uppermost dialog, or else goes Home. Says whether there was such a step to take. */
  stepBack(): boolean {
    const [step] = this.stepsBack(this.loop.running ? this.program.state() : {});
    step?.();
    return step !== undefined;
  }

  /** Shows what another tab has saved, and the present date. */
  takeUpSave(): void {
    this.loop.deliver((program) => program.takeUpSave());
  }

  presentSave(): Uint8Array | undefined {
    this.save();
    return this.store.latest();
  }

  /** If there is trouble, nothing has changed. */
  replaceSave(bytes: Uint8Array): Trouble | undefined {
    this.save();
    const trouble = this.store.replace(bytes);
    if (!trouble) {
      this.loop.stop(); // The old program must write nothing into the new save.
      this.restart();
    }
    return trouble;
  }

  checkSave(bytes: Uint8Array): SaveFacts {
    return factsOf(bytes, new Program(this.host));
  }

  /** The present save with the play of another added. Nothing is stored. */
  saveWith(bytes: Uint8Array): Uint8Array | undefined {
    const present = this.presentSave();
    return present && sumOf(present, bytes, this.host);
  }

  followLink(): void {
    this.link = this.readLink();
    this.linked = undefined;
    withdraw("link");
    this.restart(this.launchWanted());
  }

  restart(launch = ""): void {
    this.save();
    this.loop.stop();
    this.store.carryOver();
    this.loop = this.newLoop();
    this.keys = new HeldKeys();
    withdraw("stopped");
    this.start(launch);
  }

  /** Only the games can change device as they run. */
  fitWindow(): void {
    if (HAS_GAMES) {
      this.loop.call((program) => program.changeDevice(this.layOut()));
    } else if (this.layOut().index === this.device?.index) {
      this.program.showAgain();
    } else {
      this.restart();
    }
  }

  /** What Back does, each time that it is pressed. */
  private stepsBack({ dialog, screen = "home" }: State): (() => void)[] {
    return [
      ...(isDialogOpen() ? [closeDialog] : []),
      ...(dialog ? [() => this.strike({ key: Key.escape, modifiers: Modifier.none })] : []),
      ...(HAS_GAMES && screen !== "home" ? [() => this.strike(withCtrl("w"))] : []),
    ];
  }

  private watched(): boolean {
    return this.focused && !document.hidden && !isDialogOpen();
  }

  private save(): void {
    this.loop.call((program) => program.save());
  }

  private async copy(text: string, toShare: boolean): Promise<void> {
    if (!(toShare && touchScreen.matches && "share" in navigator && (await offerToOtherPrograms(text)))) {
      const copied = await copyText(text);
      if (HAS_GAMES) {
        this.loop.call((program) => program.noteCopied(copied));
      }
    }
  }

  /** A game that the player has just finished is worth keeping, and a browser's prompt interrupts nothing then. */
  private deliverInput(send: (program: Program) => boolean): void {
    const before = this.program.game();
    this.loop.deliverInput(send);
    const after = this.program.game();
    if (before?.status === "playing" && after && after.id === before.id && after.status !== "playing") {
      void requestPersistence().then(() => offerToInstall(this));
    }
  }

  private newLoop(): EventLoop {
    return new EventLoop(
      new Program(this.host),
      () => this.describe(),
      (cause) => tell("stopped", `${PROGRAM_NAME} stopped, as ${cause}.`),
    );
  }

  private readLink(): Link {
    return readLink(location.hash, this.program, this.devices);
  }

  private launchWanted(): string {
    return wasFollowed() && this.store.read() ? "" : this.link.launch;
  }

  /** Gives the device that the program is then to draw. */
  private layOut(): Device {
    const { device, scale } = fitToWindow(
      this.link.device ?? this.chooser.choice ?? deviceForWindow(this.devices),
    );
    this.chooser.show(device);
    this.screen.become(device, scale);
    return device;
  }

  private takeChoice(): void {
    this.link.device = undefined;
    dropSettings("device");
    if (this.loop.running) {
      this.fitWindow();
    } else {
      this.restart();
    }
    scrollTo(0, 0);
  }

  private start(launch: string): void {
    this.speech.noteInput();
    const seed = this.link.seed ?? Math.floor(Math.random() * 2 ** 32);
    this.loop.deliver((program) => {
      this.device = this.layOut();
      if (!program.start(this.device, seed, launch)) {
        return false;
      }
      if (!this.watched()) {
        program.setFocus(false);
      }
      const problems = this.link.problems.splice(0);
      if (problems.length > 0) {
        tell("link", `This link is wrong: ${problems.slice(0, 3).join(". Also, ").replace(/\.?$/, ".")}`);
      }
      if (launch || (wasFollowed() && !this.linked)) {
        this.linked = "launched";
      }
      return true;
    });
  }

  /** The address names a link's game only until the player leaves it. */
  private keepAddressTrue(state: State): void {
    const { screen = "" } = state;
    const game = `${screen} ${(state[screen] as GameState | undefined)?.id ?? ""}`;
    if (this.linked === "launched") {
      this.linked = { game };
      setFollowed(!this.store.trouble);
    } else if (this.linked && this.linked.game !== game) {
      this.linked = undefined;
      dropSettings("game", "id", "daily");
    }
  }

  /** Brings the buttons, the address and the speech up to date with the picture. */
  private describe(): void {
    byId("closed", HTMLElement).hidden = this.loop.running;
    for (const control of document.querySelectorAll("#menu, #help, #share, #copy, #paste")) {
      control.toggleAttribute("disabled", !this.loop.running);
    }
    if (!this.loop.running) {
      showHotspots([], this.screen);
      this.speech.update([`${PROGRAM_NAME} has closed. Press Enter to open it again`]);
      byId("reopen", HTMLElement).focus({ preventScroll: true });
      return;
    }
    const state = this.program.state();
    this.keepAddressTrue(state); // A new game can look just like the last.
    allowStepsBack(this.stepsBack(state).length);
    if (this.paintsDescribed !== this.screen.paints) {
      this.paintsDescribed = this.screen.paints;
      const { buttons = [], dialog } = state;
      showView(dialog ? "dialog" : HAS_GAMES ? state.screen : "program");
      showHotspots(this.program.hotspots(), this.screen);
      this.speech.update([...this.program.phrases(), ...(dialog ? waysToAnswer(buttons) : [])]);
    }
  }

  private reportStorage(): void {
    if (this.store.trouble) {
      tell("storage", troubles[this.store.trouble]);
    } else {
      withdraw("storage");
    }
  }
}
