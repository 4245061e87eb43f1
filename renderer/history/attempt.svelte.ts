import { messageOf } from '../ui/stage.svelte.ts';

/** What a dialog is doing. Notices lie behind a dialog, so it has to show its own failures. */
export class Attempt {
  busy = $state(false);
  error = $state('');

  async run(act: () => Promise<unknown>): Promise<void> {
    this.busy = true;
    this.error = '';
    try {
      await act();
    } catch (error) {
      this.error = messageOf(error);
    }
    this.busy = false;
  }
}
