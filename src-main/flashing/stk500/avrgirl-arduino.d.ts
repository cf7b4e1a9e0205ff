/** The two files of avrgirl-arduino 5 that work with serialport 13. It ships no types. */

declare module 'avrgirl-arduino/boards.js' {
  export interface AvrgirlBoard {
    baud: number;
    signature: Uint8Array;
  }
  const boards: Record<string, AvrgirlBoard>;
  export default boards;
}

declare module 'avrgirl-arduino/avrgirl-arduino.js' {
  import type { AvrgirlBoard } from 'avrgirl-arduino/boards.js';

  export type Done = (error?: Error) => void;

  /** avrgirl passes whatever `flash` is given on to the protocol, unread. */
  export default function inject<Connection extends { _init(done: Done): void }, Job>(
    boards: Record<string, AvrgirlBoard>,
    connection: new (options: { port: string; board: AvrgirlBoard }) => Connection,
    protocols: Record<
      string,
      new (options: { board: AvrgirlBoard; connection: Connection }) => {
        chip: unknown;
        _upload(job: Job, done: Done): void;
      }
    >,
  ): new (options: { board: string; port: string }) => {
    connection: Connection;
    flash(job: Job, done: Done): void;
  };
}
