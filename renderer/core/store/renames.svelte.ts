import type { RenameProgress } from '#shared/api.ts';

/** The renames whose links the host is still rewriting. */
export class Renames {
  underWay: readonly RenameProgress[] = $state.raw([]);
  readonly #waiting: (() => void)[] = [];

  follow(progress: readonly RenameProgress[]): void {
    this.underWay = progress;
    if (progress.length === 0) for (const resume of this.#waiting.splice(0)) resume();
  }

  /** Resolves when there is none. */
  async finished(): Promise<void> {
    if (this.underWay.length > 0) await new Promise<void>((resume) => this.#waiting.push(resume));
  }
}
