/** Figures that are the sum of their marks, such as a track or a skill's honing. */
import type { Draft, MarkKind } from '../../marks/kind.ts';
import { bracketed, whose } from '../../marks/small-print.ts';
import { figure, readFigure, signed } from '../../text/figures.ts';
import { notesOf, NUMBER, numberIn, opening, readNamed, writeNamed, type Named } from './named.ts';

export interface TallyMark<Kind extends string = string> extends Named {
  readonly kind: Kind;
  readonly change: number;
  /** For the reader. The ledger adds `change`. */
  readonly now?: number;
  /** A track's full measure, from here on: the 6 of `now 4 of 6`. A measure of 0 takes it away. */
  readonly most?: number;
}

const NOW = opening(`(?:now )?${NUMBER}(?: ?(?:of|/) ?${NUMBER}| (with no limit))?`);

/** `5`, `4 of 6` */
export function trackFigure(value: number, most: number | undefined): string {
  return most === undefined ? figure(value) : `${figure(value)} of ${figure(most)}`;
}

const nowWords = ({ now, most }: TallyMark): string | undefined =>
  now === undefined ? undefined : `now ${most === 0 ? `${figure(now)} with no limit` : trackFigure(now, most)}`;

/** A kind's own words in the brackets, between the figure and the reason. */
interface OwnWords<M> {
  /** Takes them out of what was read as the reason. */
  read(named: Pick<Named, 'name' | 'reason'>): Pick<Named, 'name' | 'reason'>;
  write(mark: M): string | undefined;
}

/** How a tally's mark is read, written and shown. */
export function tally<M extends TallyMark>(
  kind: M['kind'],
  label: string,
  own?: OwnWords<M>,
): Omit<MarkKind<M>, 'example' | 'fold'> {
  return {
    kind,
    form: 'quote',
    labels: [label],

    read(parts) {
      const change = readFigure(parts.result ?? '');
      if (change === null) return 'This mark needs a change after the arrow: a whole number, such as +1 or −2.';
      const { named, found } = readNamed(parts, NOW);
      if (!named.name) return 'This mark does not name what changes.';
      const [, now, measure, noLimit] = found ?? [];
      const most = noLimit ? '0' : measure;
      const mark: Draft<TallyMark> = { kind, ...(own?.read(named) ?? named), change };
      if (now) mark.now = numberIn(now);
      if (most) mark.most = numberIn(most);
      return mark as M;
    },

    write: (mark) => ({ label, ...writeNamed(mark, nowWords(mark), own?.write(mark)), result: signed(mark.change) }),

    show: (mark) => ({
      role: 'change',
      label,
      subject: mark.name,
      notes: notesOf(nowWords(mark), own?.write(mark), mark.reason),
      result: signed(mark.change),
      small: [
        `${whose(mark, mark.name)} ${kind === 'track' ? '' : `${kind} `}`,
        signed(mark.change),
        (mark.now === undefined ? '' : `, ${nowWords(mark)}`) + bracketed(own?.write(mark), mark.reason),
      ],
      tone: 'accent',
    }),
  };
}
