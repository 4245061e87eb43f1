import { questionAt } from '../campaign/game/question.ts';
import type { Play } from '../campaign/play.ts';
import type { Asker } from './asker.svelte.ts';
import { Inquiry } from './inquiry.svelte.ts';
import OracleForm from './OracleForm.svelte';
import { settle } from './stakes.ts';

/** Opens the full form on the question at the cursor, if there is one, with `chosen` already filled in. */
export function openForm(play: Play, asker: Asker, chosen: Partial<Inquiry> = {}): void {
  const { desk, pen, stage } = play;
  const question = questionAt(desk.view.state);
  const facts = question || !play.settings.isOn('facts') ? asker.facts : pen.state().facts;
  const { weighed, mistakes } = asker.weigh(question?.weighing ?? '');
  if (mistakes[0]) throw new Error(mistakes[0]);
  const inquiry = new Inquiry(play, facts);
  Object.assign(inquiry, { question: question?.words ?? '', weighed }, weighed.length > 0 && { by: 'd100' }, chosen);

  stage.form(OracleForm, {
    inquiry,
    onanswer(mark): void {
      // The page may have changed under the form, and only the very same question may be replaced.
      const now = questionAt(desk.view.state);
      const replacing = now && now.words === question?.words ? now : undefined;
      const stake = inquiry.stake();
      if (stake) settle(play, mark, stake, replacing);
      else pen.write([mark], replacing);
    },
  });
}
