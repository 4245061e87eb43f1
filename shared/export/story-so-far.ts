import { entryDates, tellEntry, type StoryBeat, type StoryReader } from '../game/story.ts';
import type { Page } from '../pages/directory.ts';
import { item } from './appendix.ts';
import { escapeMarkdown } from './inline.ts';
import type { StoryNames } from './story-names.ts';

/** Each entry that has something to tell, under a heading one below `level`. */
export async function printStorySoFar(
  ledger: StoryReader,
  entries: readonly Page[],
  names: StoryNames,
  level: number,
  pause: () => Promise<void>,
): Promise<string> {
  const plain = (text: string): string => escapeMarkdown(names.unlink(text));
  const beatWords = ({ type, title, question, answer }: StoryBeat): string => {
    const head = [type, title?.text].filter(Boolean).join(': ');
    const words = [head && `**${plain(head)}**`, question && `*${plain(question.text)}*`, answer && plain(answer.text)];
    return words.filter(Boolean).join(' · ');
  };
  const datesOf = entryDates(ledger);
  const blocks: string[] = [];
  for (const page of entries) {
    await pause();
    const { summary, beats, changes } = tellEntry(ledger, page);
    const lines = [...beats.map(beatWords), ...changes.map(({ words }) => plain(words.join('')))];
    const dates = datesOf(page);
    if (!summary && lines.length === 0) continue;
    const heading = `${'#'.repeat(level + 1)} ${escapeMarkdown(page.name)}`;
    const about = [dates && `*${plain(dates)}*`, summary && item(plain(summary)).slice(2)];
    blocks.push(...[heading, about.filter(Boolean).join(' · '), lines.map(item).join('\n')].filter(Boolean));
  }
  return blocks.join('\n\n') || 'Nothing is on record.';
}
