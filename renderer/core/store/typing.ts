/** The longest time from one key to the next. */
const LULL_MS = 350;
/** By then a key has been painted. */
const AFTER_KEY_MS = 20;

/** Whether the player is typing, so that long work can keep to the gaps between keys. */
export class Typing {
  isUnderWay = false;

  #lull: ReturnType<typeof setTimeout> | undefined;
  #waiting: (() => void)[] = [];

  typed(): void {
    this.#release(true);
    clearTimeout(this.#lull);
    this.#lull = setTimeout(() => this.#release(false), LULL_MS);
  }

  /** Resolves just after the next key, when another is least likely, or when the typing has stopped. */
  async gap(): Promise<void> {
    if (this.isUnderWay) await new Promise<void>((resume) => this.#waiting.push(resume));
  }

  #release(isUnderWay: boolean): void {
    this.isUnderWay = isUnderWay;
    for (const resume of this.#waiting.splice(0)) setTimeout(resume, AFTER_KEY_MS);
  }
}
