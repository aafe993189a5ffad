import { byId, setText } from "./dom";

function asSentence(phrase: string): string {
  return /[.!?:…]$/.test(phrase) ? phrase : phrase + ".";
}

/** The live region. It says the phrases that are new, and keeps its last words. */
export class Speech {
  private readonly spoken = byId("spoken", HTMLElement);
  private readonly situation = byId("situation", HTMLElement);
  private sentences: string[] = [];
  private answering = false;

  /** The next words answer the player, and replace the last. Words that come later, unasked, join them. */
  noteInput(): void {
    this.answering = true;
  }

  update(phrases: string[]): void {
    const sentences = [...new Set(phrases.filter(Boolean).map((phrase) => asSentence(phrase.trim()) + " "))];
    const fresh = sentences.filter((sentence) => !this.sentences.includes(sentence));
    this.sentences = sentences;
    setText(this.situation, sentences.join(""));
    if (fresh.length > 0) {
      this.say(fresh);
    }
  }

  /** The same refusal twice changes nothing on the screen, but the player is still owed an answer. */
  answerIfSilent(message = ""): void {
    if (this.answering && message) {
      this.say([asSentence(message) + " "]);
    }
  }

  sayAll(): void {
    this.noteInput();
    this.say(this.sentences);
  }

  /** Orca reads bare text again when more joins it, so each utterance is a paragraph. It skips an exact repeat. */
  private say(sentences: string[]): void {
    const words = sentences.join("");
    const textContent = words === this.spoken.lastChild?.textContent ? words + "\u00a0" : words;
    for (const said of [...this.spoken.children]) {
      if (this.answering || !this.sentences.some((sentence) => said.textContent.includes(sentence))) {
        said.remove();
      }
    }
    this.answering = false;
    this.spoken.append(Object.assign(document.createElement("p"), { textContent }));
  }
}
