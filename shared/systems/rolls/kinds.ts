import { FORMULA_START } from '../../dice/formula.ts';
import { asExpression } from '../../dice/parse.ts';
import type { MarkBase, MarkKind, Parts, ReadParts } from '../../marks/kind.ts';
import { escapeWords, words } from '../../marks/words.ts';
import { amountIn } from './amount.ts';
import { printDetail, readDetail, withoutPurpose } from './detail.ts';
import {
  foldRoll,
  moveFormula,
  showRoll,
  type DiceMark,
  type InlineMark,
  type Roll,
  type RollsState,
  type TableMark,
} from './roll.ts';

type Outcome = Pick<Roll, 'result' | 'fell'>;

/** Where a question stands in the place of a table's name, the name starts the brackets. */
const ANSWERED_BY = /^table ?: ?(.+)$/i;

const NO_RESULT = 'A roll needs its result, after an arrow.';

function readOutcome({ result = '', fell }: ReadParts): Outcome {
  return { result: words(result), ...(fell && { fell: words(fell) }) };
}

function printOutcome({ result, fell }: Outcome): Pick<Parts, 'result' | 'fell'> {
  return { result: escapeWords(result), ...(fell && { fell: escapeWords(fell) }) };
}

export const diceKind: MarkKind<DiceMark, RollsState> = {
  kind: 'dice',
  form: 'quote',
  labels: ['Roll'],
  example: '> **Roll:** Damage (2d6+1: 4 3) → **8**',
  read(parts) {
    if (!parts.result) return NO_RESULT;
    const mark = { kind: 'dice', ...readOutcome(parts) } as const;
    const [subject, whole] = [words(parts.subject), words(parts.whole)];
    if (asExpression(whole)) return { ...mark, throws: [{ dice: whole, faces: [] }] };
    const detail = readDetail(parts.detail ?? '');
    const [first, ...others] = detail?.throws ?? [];
    if (!detail || !first || first.table) return { ...mark, throws: [], ...(whole && { purpose: whole }) };
    const { rest, purpose } = withoutPurpose(parts.subject);
    if (!first.dice && asExpression(words(rest))) {
      return { ...detail, ...mark, throws: [{ ...first, dice: words(rest) }, ...others], ...(purpose && { purpose }) };
    }
    return { ...detail, ...mark, ...(subject && { purpose: subject }) };
  },
  write({ purpose, throws, formula, rerolled, ...outcome }) {
    const [first, ...others] = throws;
    const head = purpose
      ? { subject: escapeWords(purpose), detail: printDetail({ throws, formula, rerolled }) }
      : {
          subject: first?.dice,
          detail: printDetail({ throws: [{ faces: first?.faces ?? [] }, ...others], formula, rerolled }),
        };
    return { label: 'Roll', ...head, ...printOutcome(outcome) };
  },
  show: showRoll,
  fold: foldRoll,
  changes: ({ purpose }) => amountIn(purpose)?.name,
  brings: ({ purpose }, { kind }, { together }) =>
    together && (kind === 'track' || kind === 'stat') && amountIn(purpose) !== undefined,
};

/** A table's mark whose subject is the table's name. */
function readNamedTable(parts: ReadParts): TableMark {
  const mark = { kind: 'table', ...readOutcome(parts) } as const;
  const detail = readDetail(parts.detail ?? '');
  if (!detail?.throws.some((thrown) => thrown.dice ?? thrown.faces.length > 0)) {
    return { ...mark, throws: [{ table: words(parts.whole), faces: [] }] };
  }
  const own = detail.throws[0]?.table === undefined ? detail.throws[0] : undefined;
  const first = { faces: [], ...own, table: words(parts.subject) };
  return { ...detail, ...mark, throws: [first, ...detail.throws.slice(own ? 1 : 0)] };
}

export const tableKind: MarkKind<TableMark, RollsState> = {
  kind: 'table',
  form: 'quote',
  labels: ['Table'],
  example: '> **Table:** Names (d100: 42) → **Marda**',
  read(parts) {
    if (!parts.result) return NO_RESULT;
    if (!parts.subject) return 'A roll on a table needs the name of the table.';
    const answering = readDetail(ANSWERED_BY.exec(parts.detail ?? '')?.[1] ?? '');
    if (!answering?.throws[0]?.table) return readNamedTable(parts);
    return { ...answering, kind: 'table', ...readOutcome(parts), purpose: words(parts.subject) };
  },
  formerly: ({ purpose, owner }, parts) => (purpose ? { ...readNamedTable(parts), ...(owner && { owner }) } : null),
  write({ purpose, throws, formula, rerolled, ...outcome }) {
    if (purpose) {
      const detail = `table: ${printDetail({ throws, formula, rerolled })}`;
      return { label: 'Table', subject: escapeWords(purpose), detail, ...printOutcome(outcome) };
    }
    const [first, ...others] = throws;
    const { table = '', ...own } = first ?? { faces: [] };
    const detail = printDetail({ throws: [own, ...others], formula, rerolled });
    return { label: 'Table', subject: escapeWords(table), detail, ...printOutcome(outcome) };
  },
  show: showRoll,
  fold: foldRoll,
};

export const inlineKind: MarkKind<InlineMark, RollsState> = {
  kind: 'inline roll',
  form: 'inline',
  labels: ['roll'],
  example: '[7](#roll "2d6: 4 3")',
  read({ detail = '', result = '' }) {
    const { rest, purpose } = withoutPurpose(detail);
    const read = readDetail(rest) ?? { throws: [] };
    return { kind: 'inline roll', ...read, ...(purpose && { purpose }), result: words(result) };
  },
  write: (mark) => ({ label: 'roll', detail: printDetail(mark), result: escapeWords(mark.result) }),
  show: showRoll,
  fold: foldRoll,
};

export interface ResetMark extends MarkBase {
  readonly kind: 'formula reset';
}

export const resetKind: MarkKind<ResetMark, RollsState> = {
  kind: 'formula reset',
  form: 'quote',
  labels: ['Formula dice'],
  example: '> **Formula dice:** Reset',
  read: ({ subject }) =>
    /^reset\.?$/i.test(subject) ? { kind: 'formula reset' } : 'The formula dice can only be reset.',
  write: () => ({ label: 'Formula dice', subject: 'Reset' }),
  show: () => ({
    role: 'change',
    label: 'Formula dice',
    subject: 'Reset',
    notes: ['x = 1', 'p = 0'],
    small: ['Formula dice ', 'reset', ' (x = 1, p = 0)'],
  }),
  fold: (state, { stamp }) => moveFormula(state, FORMULA_START, stamp),
};
