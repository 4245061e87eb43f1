/** Hands an address or a folder to the system's own program. */
export async function openInSystem(target: string): Promise<void> {
  const { default: open } = await import('open');
  // Where the system has no such program there is nothing more to try, and the host must go on.
  (await open(target)).on('error', () => {});
}
