/** For a key that the owner has typed: a plain `record[key]` would find "toString" or "constructor" in any record. */
export const ownValue = <Value>(
  record: Readonly<Record<string, Value>> | undefined,
  key: string,
): Value | undefined => (record && Object.hasOwn(record, key) ? record[key] : undefined);
