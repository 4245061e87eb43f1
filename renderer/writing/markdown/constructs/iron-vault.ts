/** Iron Vault's rolls as lines that can be read. The text stays as it was written, and none of it is a mark. */
import type { Line } from '@codemirror/state';
import { WidgetType } from '@codemirror/view';
import { ironVaultBlock, ironVaultSpan, ironVaultWords } from '#shared/iron-vault/mechanics.ts';
import { IRON_VAULT_FENCE, isIronVaultDisplay } from '#shared/markdown/code.ts';
import { unlink } from '#shared/markdown/links.ts';
import type { Span } from '#shared/markdown/span.ts';
import type { Drawing } from '../../../ui/text/constructs.ts';
import { Words } from './words.ts';

/** A longer block is shown as code, since it would be read again on every key. */
const LONGEST_BLOCK = 20_000;

class Mechanics extends WidgetType {
  constructor(readonly lines: readonly { readonly label: string; readonly words: string }[]) {
    super();
  }

  override eq(other: Mechanics): boolean {
    return JSON.stringify(other.lines) === JSON.stringify(this.lines);
  }

  toDOM(): HTMLElement {
    const block = new Words('', 'md-mechanics').toDOM();
    for (const { label, words } of this.lines) {
      block.append(new Words(label, 'md-mechanics-label').toDOM(), new Words(words, '').toDOM());
    }
    return block;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

function collapse(line: Line, draw: Drawing): void {
  draw.line(line, 'md-collapsed');
  draw.hide(line);
}

/** False if the fence is not Iron Vault's, or holds nothing that can be read. */
export function drawMechanics(fence: Span, language: string, draw: Drawing): boolean {
  if (!language.startsWith('iron-vault-') || fence.to - fence.from > LONGEST_BLOCK) return false;
  const inside = draw.text(fence).split('\n').slice(1, -1);
  if (isIronVaultDisplay(language, inside)) {
    for (const line of draw.lines(fence)) collapse(line, draw);
    return true;
  }
  const shown = language === IRON_VAULT_FENCE ? ironVaultBlock(inside.join('\n')) : [];
  if (shown.length === 0) return false;
  const lines = shown.map((each) => ({ label: each.label, words: unlink(ironVaultWords(each)) }));
  for (const line of draw.lines(fence)) {
    if (line.from <= fence.from) draw.replace({ from: fence.from, to: line.to }, new Mechanics(lines));
    else collapse(line, draw);
  }
  return true;
}

/** False if the code is not Iron Vault's. */
export function drawMechanicsSpan(span: Span, source: string, draw: Drawing): boolean {
  const shown = ironVaultSpan(source);
  if (shown) draw.replace(span, new Words(unlink(ironVaultWords(shown)), 'md-mechanics-span'));
  return shown !== null;
}
