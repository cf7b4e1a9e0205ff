/** A failure that the owner can act on. Hosts show its message as it is, with no stack trace. */
export class OwnerError extends Error {
  constructor(
    readonly what: string,
    readonly remedy: string,
    options?: ErrorOptions,
  ) {
    super(`${what} ${remedy}`, options);
  }
}
