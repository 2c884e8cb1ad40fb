/** How long the tree goes on showing a toast. One that stays longer has been shown again. */
const KEPT_MS = 3500;

/** Tells the toasts that an action caused from those that were already there. It lasts as long as the device's session. */
export class Toasts {
  #firstSeenAt = new Map<string, number>();
  #stale = new Set<string>();

  /** Notes the toasts of a tree that was asked for at `readAt`, and returns the fresh ones. */
  fresh(shown: string[], readAt: number): string[] {
    const now = performance.now();
    this.#firstSeenAt = new Map(shown.map((text) => [text, this.#firstSeenAt.get(text) ?? now]));
    for (const text of this.#stale) {
      const firstSeenAt = this.#firstSeenAt.get(text);
      if (firstSeenAt !== undefined && readAt < firstSeenAt + KEPT_MS) continue;
      this.#stale.delete(text);
      if (firstSeenAt !== undefined) this.#firstSeenAt.set(text, now);
    }
    return shown.filter((text) => !this.#stale.has(text));
  }

  /** A new step is about to act: whatever is shown now is not its doing. */
  expire(): void {
    this.#stale = new Set(this.#firstSeenAt.keys());
  }
}
