/** Death, retirement, return and succession. */
import type { Folding, MarkBase, MarkKind } from '../../marks/kind.ts';
import { escapeWords, words } from '../../marks/words.ts';
import type { Owner } from '../../pages/directory.ts';
import type { SheetsState } from './state.ts';

export interface FateMark extends MarkBase {
  readonly kind: 'fate';
  readonly fate: 'Dead' | 'Retired' | 'Returns';
  readonly epitaph: string;
}

interface SuccessorMark extends MarkBase {
  readonly kind: 'successor';
  /** `Follower of [[Synthia]]` */
  readonly tie: string;
}

const FATES = [
  ['Dead', /^(dead|die[sd]|death|killed)$/i],
  ['Retired', /^retire(s|d|ment)$/i],
  ['Returns', /^(return(s|ed)|alive)$/i],
] as const;

const NO_ONE = 'This mark needs its character first, as a link and a colon: [[Name]]:';

/** Typed by hand with no epitaph, the mark's link has no colon after it, and so reads as its words. */
function loneLink({ epitaph }: FateMark, { directory }: Folding): Owner | null {
  return directory.owner(/^\[\[([^[\]]+)\]\]$/.exec(epitaph)?.[1]);
}

export const fateKind: MarkKind<FateMark, SheetsState> = {
  kind: 'fate',
  form: 'quote',
  labels: ['Fate'],
  example: '> **Fate:** [[Synthia]]: Drowned at the weir → **Dead**',

  read({ whole, result = '' }) {
    const fate = FATES.find(([, spelling]) => spelling.test(result))?.[0];
    return fate
      ? { kind: 'fate', fate, epitaph: words(whole) }
      : 'A fate needs Dead, Retired or Returns after the arrow.';
  },

  write: ({ fate, epitaph }) => ({ label: 'Fate', subject: escapeWords(epitaph), result: fate }),

  show: (mark) => ({
    role: 'change',
    label: 'Fate',
    subject: mark.epitaph,
    result: mark.fate,
    small: [
      mark.owner ? `[[${mark.owner}]] ` : '',
      { Dead: 'dies', Retired: 'retires', Returns: 'returns' }[mark.fate],
      mark.epitaph && `: ${mark.epitaph}`,
    ],
    tone: ({ Dead: 'no', Retired: 'accent', Returns: 'yes' } as const)[mark.fate],
  }),

  fold({ departures }, mark, at) {
    const owner = at.owner ?? loneLink(mark, at);
    if (!owner) at.problem(NO_ONE);
    else if (mark.fate === 'Returns') departures.delete(owner.path);
    else departures.set(owner.path, { owner, fate: mark.fate, epitaph: at.owner ? mark.epitaph : '', place: at.place });
  },
};

export const successorKind: MarkKind<SuccessorMark, SheetsState> = {
  kind: 'successor',
  form: 'quote',
  labels: ['Successor'],
  example: '> **Successor:** [[Wren]]: Follower of [[Synthia]]',

  read: ({ whole }) => (whole ? { kind: 'successor', tie: words(whole) } : 'This mark does not say who is succeeded.'),

  write: ({ tie }) => ({ label: 'Successor', subject: escapeWords(tie) }),

  show: (mark) => ({
    role: 'change',
    label: 'Successor',
    subject: mark.tie,
    small: [mark.owner ? `[[${mark.owner}]] ` : '', 'takes up the story', mark.tie && `: ${mark.tie}`],
  }),

  fold({ lineages }, { tie }, { owner, place, problem }) {
    if (owner) lineages.set(owner.path, { tie, place });
    else problem(NO_ONE);
  },

  /** What was passed on. */
  brings: ({ owner }, next, { together }) => together && next.owner === owner,
};
