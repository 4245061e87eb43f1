import { messageOf } from '#shared/errors.ts';

/** What a dialog is doing, and why it failed, to show beside the fields that it concerns. */
export class Attempt {
  error = $state('');
  #busy = false;

  /** Does nothing while an earlier act is under way, so that a double click acts once. */
  async run(act: () => Promise<unknown>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    this.error = '';
    try {
      await act();
    } catch (error) {
      this.error = messageOf(error);
    }
    this.#busy = false;
  }
}
