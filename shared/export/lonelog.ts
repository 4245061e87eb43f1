import { kindOf } from '../game/marks.ts';
import { spaced } from '../marks/words.ts';
import { about, diceWords, type OwnedMark } from './mark-styles.ts';

const THREAD_STATES: Readonly<Record<string, string>> = { Resolved: 'Closed', Dropped: 'Abandoned' };

/** `2/6`, from `now 2 of 6` or `6 segments`. */
function clockFace({ notes = [], result }: OwnedMark): string | undefined {
  const said = [...notes, result].join();
  const [, filled, segments] = /(\d+) of (\d+)/.exec(said) ?? /()(\d+) segment/.exec(said) ?? [];
  if (segments && (filled || result === 'Set')) return `${filled || 0}/${segments}`;
  return /now (\d+)/.exec(said)?.[1] ?? /^[+−]\d+$/.exec(result ?? '')?.[0];
}

/** The notation's own spelling, for the marks that have one. */
function ownSpelling(shown: OwnedMark): string | undefined {
  const { label, result = 'Open' } = shown;
  if ((shown.mark && kindOf(shown.mark).toSelf) || label === 'Note') return `(note: ${about(shown)})`;
  if (!['Clock', 'Thread', 'Progress'].includes(label)) return undefined;
  // A tag has no escapes for its own signs.
  const name = about(shown).replaceAll('[', '(').replaceAll(']', ')').replaceAll('|', '/');
  const boxes = label === 'Progress' && /(\S+) (?:of (\d+)|boxes)/.exec(shown.notes?.join() ?? '');
  if (label === 'Progress') return `[Track:${name} ${boxes ? boxes.slice(1).filter(Boolean).join('/') : result}]`;
  const face = label === 'Clock' && clockFace(shown);
  return face ? `[Clock:${name} ${face}]` : `[${label}:${name}|${THREAD_STATES[result] ?? result}]`;
}

/** A mark in Lonelog, the solo players' notation: one or two lines for a code fence. */
export function lonelogLines(shown: OwnedMark): string[] {
  const spelled = ownSpelling(shown);
  if (spelled) return [spelled];
  const { role, label, owner, lead, working, result, fell } = shown;
  const subject = about(shown);
  const dice = diceWords(shown);
  const notes = (shown.notes ?? [])
    .map((note) => (typeof note === 'string' ? note : `not ${note.struck}`))
    .filter((note) => !dice.startsWith(`${note}=`));
  const context = notes.length > 0 ? `[${notes.join(', ')}]` : '';
  const roll = spaced(
    lead && role === 'action' && shown.subject,
    dice,
    dice && working ? `(${working})` : working,
    context,
  );
  const outcome = result && spaced('->', result, fell && `(overruled: ${fell})`);
  const resolved = dice || working ? spaced('d:', roll, outcome) : spaced(outcome, context);
  switch (role) {
    case 'question':
      return [spaced('?', lead || subject || label), resolved].filter(Boolean);
    case 'action':
      return [
        spaced(owner ? `@(${owner})` : '@', lead || shown.subject || label),
        resolved,
        shown.says ? `=> ${shown.says}` : '',
      ].filter(Boolean);
    case 'dice':
      return [
        ...(lead ? [`@ ${lead}`] : []),
        spaced('d:', dice.startsWith(`${subject}=`) ? '' : subject, roll, outcome),
      ];
    case 'table':
      return [...(lead ? [`? ${lead}`] : []), spaced('tbl:', subject || label, roll, outcome)];
    case 'change':
      return [spaced(`=> ${label}:`, subject, roll, outcome)];
    case 'scene':
      return [`(${spaced(`${label.toLowerCase()}:`, subject, context, outcome)})`];
  }
}
