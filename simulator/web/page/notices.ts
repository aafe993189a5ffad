// What the page itself has to say, outside the screen.

import { byId, newButton } from "./dom";

type Topic = "link" | "copy" | "storage" | "file" | "stopped" | "install";

const shown = new Map<Topic, HTMLElement>();

export function withdraw(topic: Topic): void {
  shown.get(topic)?.remove();
}

/** Stays until it is dismissed, or until there is news on the same topic. */
export function tell(topic: Topic, text: string, choices: Record<string, () => void> = {}): void {
  withdraw(topic);
  const notice = document.createElement("div");
  notice.appendChild(document.createElement("p")).textContent = text;
  for (const [label, chosen] of Object.entries(choices)) {
    notice.appendChild(newButton(label, chosen)).className = "choice";
  }
  const dismiss = notice.appendChild(newButton("×", () => withdraw(topic)));
  dismiss.setAttribute("aria-label", "Dismiss");
  shown.set(topic, notice);
  byId("notices", HTMLElement).append(notice);
}
