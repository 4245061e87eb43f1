/** What a sheet holds besides figures: a text, a derived value, or the tick box of a condition. */
import { ownedKey } from '../../ledger/key.ts';
import type { MarkKind } from '../../marks/kind.ts';
import { named } from '../../marks/named.ts';
import { whose } from '../../marks/small-print.ts';
import { escapeWords, tidy, words } from '../../marks/words.ts';
import type { Owner } from '../../pages/directory.ts';
import { holderOf, namedOn } from './holder.ts';
import { lacksColon, renamingOn, type Named } from './named.ts';
import type { Detail, SheetsState } from './state.ts';

export interface DetailMark extends Named, Pick<Detail, 'sort' | 'written'> {
  readonly kind: 'detail';
}

const SORTS: readonly Detail['sort'][] = ['text', 'derived', 'condition'];

/** The mark that puts a text, a formula or a condition's box on a sheet, or replaces the one of that name. */
export function detailMark(owner: Owner | null, name: string, sort: Detail['sort'], written = ''): DetailMark {
  return { kind: 'detail', ...namedOn(owner, tidy(name)), sort, written: tidy(written) };
}

export const detailKind: MarkKind<DetailMark, SheetsState> = {
  kind: 'detail',
  form: 'quote',
  labels: ['Sheet'],
  isNew: true,
  example: '> **Sheet:** [[Synthia]]: Calling → **Hedge witch**',

  read({ whole, subject, detail = '', result = '' }) {
    const stated = named(SORTS, detail);
    const [sort, name, written] = [stated ?? 'text', words(stated ? subject : whole), words(result)];
    if (!name) return 'This mark does not name what is on the sheet.';
    if (!written && sort === 'derived') return 'A derived value needs its formula after the arrow.';
    if (!written && !stated) return 'This mark needs its text after the arrow.';
    return { kind: 'detail', name, sort, written: sort === 'condition' ? '' : written };
  },

  write: ({ name, sort, written }) => ({
    label: 'Sheet',
    subject: escapeWords(name),
    detail: sort === 'text' && written ? undefined : sort,
    result: escapeWords(written),
  }),

  show(mark) {
    const { name, sort, written } = mark;
    const result = written || (sort === 'text' ? 'blank' : 'a condition');
    return {
      role: 'change',
      label: 'Sheet',
      subject: name,
      result,
      small:
        sort === 'condition'
          ? [`${whose(mark, 'sheet')} has a box for `, name]
          : [`${whose(mark, name)}${sort === 'text' ? ':' : ' is'} `, result],
      tone: 'accent',
    };
  },

  renamed: renamingOn('details'),

  fold(state, mark, at) {
    if (lacksColon(mark, at)) return;
    const [owner, { name, sort, written }] = holderOf(state, mark, at.owner);
    state.details.set(ownedKey(owner, name), { owner, name, sort, written, place: at.place });
  },
};
