/** Numbers as marks print them, and as people type them. */

/** `3,000`, `−2` */
export function figure(value: number): string {
  return String(value)
    .replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',')
    .replace('-', '−');
}

/** `+18`, `−2` */
export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${figure(value)}`;
}

/** A whole number, with any sign and any common grouping of thousands. Null for anything else. */
export function readFigure(text: string): number | null {
  const found = /^([-+−–]?) ?(\d{1,15}|\d{1,3}(?:[, '’]\d{3}){1,4})$/.exec(text.trim());
  if (!found) return null;
  const size = Number(found[2]?.replace(/\D/g, ''));
  return found[1] && found[1] !== '+' && size > 0 ? -size : size;
}

/** A chance from 0 to 1 as a whole percentage. Only what is certain shows as 0% or 100%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return '<1%';
  if (whole === 100 && chance < 1) return '>99%';
  return `${whole}%`;
}

/** `1 Fact`, `2 Facts` */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** `a, b and c` */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
