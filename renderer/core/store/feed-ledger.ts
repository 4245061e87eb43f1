import { losses } from '#shared/game/state.ts';
import type { Stage } from '../../ui/stage.svelte.ts';
import type { LiveLedger } from './live-ledger.svelte.ts';
import { marksField } from '../text/marks-field.ts';
import type { OpenPage } from './open-page.ts';
import type { MarksListener } from './page-store.svelte.ts';

/** Gives the ledger each open page's marks, and tells the player what the game loses when they delete one by hand. */
export function feedLedger(ledger: LiveLedger, stage: Stage): MarksListener {
  let told: string | undefined;
  return (page, transactions) => {
    if (transactions.some((tr) => tr.isUserEvent('undo'))) {
      for (const notice of stage.notices) if (notice.text === told) stage.dismiss(notice);
    }
    const { meaning } = page.state.field(marksField);
    const had = transactions[0]?.startState.field(marksField).meaning.marks.length ?? 0;
    const byHand = transactions.some((tr) => !tr.docChanged || tr.isUserEvent('delete') || tr.isUserEvent('input'));
    const before = byHand && meaning.marks.length < had ? ledger.stateAfter(page.path) : null;
    ledger.setMarks(page.path, meaning);
    const lost = before ? losses(before, ledger.stateAfter(page.path)) : [];
    if (lost.length > 0) stage.notify((told = lost.join('; ')), { title: 'Undo', run: undoOfLast(page) });
  };
}

function undoOfLast(page: OpenPage): () => void {
  const { doc } = page.state;
  return () => {
    if (page.state.doc !== doc) throw new Error('The page has changed since. Undo in the text goes back step by step.');
    page.step('undo');
  };
}
