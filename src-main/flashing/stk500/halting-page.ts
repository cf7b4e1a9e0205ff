/** The first page during an upload. It stops the chip, and names the backup of what the board held. */

/** `rjmp` to itself. Blank flash would not do: the chip runs on through it. */
const HALT = '\xff\xcf';
const HEADER = `${HALT}Cachesmith upload:`;

export function haltingPage(pageBytes: number, backupId = ''): Uint8Array {
  const page = Buffer.alloc(pageBytes, HALT, 'latin1');
  page.write(`${HEADER}${backupId};`, 'latin1');
  return page;
}

/** Gives nothing for any other page. */
export function readHaltingPage(page: Uint8Array): { backupId: string } | undefined {
  const text = Buffer.from(page).toString('latin1');
  if (!text.startsWith(HEADER)) return undefined;
  return { backupId: text.slice(HEADER.length, text.indexOf(';')) };
}
