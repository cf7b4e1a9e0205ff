/** Each trouble may keep a box up until it sleeps again. To save that time, the box is tuned as the studio would. */
import { littleEndian, numberAt } from '../../../base/bytes';
import { valueAt } from '../../../base/path';
import { packDesign, settingsOf, unpackDesign } from '../../../build/image/packed-design';
import { type Command, COMMANDS, REPORTS } from '../../../model/engine/protocol';
import { encodeFrame, FrameReader } from '../../link/frames';
import { Flaw, type WatchedBox } from '../watched-box';

const SHORT_WAIT_MS = 10_000;

const WAITS = ['sleepAfterMs', 'lockOut.ms'];
/** A box answers within a few milliseconds, once it has started. */
const REPEAT_MS = 50;
const MOST_REPEATS = 40;
/** After the kind of the frame, its sequence number and its result. */
const REPLY_DATA_OFFSET = 3;

/** Returns what puts the design's own times back, at once, on a box that is awake. */
export function shortenWaits(box: WatchedBox): () => void {
  const { design, finder } = box;
  const settings = settingsOf(unpackDesign(packDesign(design))).flatMap((path, setting) =>
    WAITS.includes(path.join('.')) && Number(valueAt(design, path)) > SHORT_WAIT_MS ? setting : [],
  );
  if (settings.length === 0) return () => undefined;
  let sequence = 0;
  const request = (command: Command, data: number[] = []): number[] => [
    ...encodeFrame([COMMANDS[command], ++sequence, ...data]),
  ];
  const imageIds = finder.benches.map((_, board) => {
    const imageId = littleEndian(numberAt(ask(box, board, request('status')), 1, 4), 4);
    for (const setting of settings)
      ask(
        box,
        board,
        request('tune', [...imageId, ...littleEndian(setting, 2), ...littleEndian(SHORT_WAIT_MS, 4)]),
      );
    return imageId;
  });
  return () => imageIds.forEach((id, board) => finder.make({ send: request('clearTweaks', [...id]), board }));
}

function ask({ finder, bench }: WatchedBox, board: number, send: number[]): Uint8Array {
  const reader = new FrameReader();
  const replies: Uint8Array[] = [];
  for (const { chip } of finder.benches.slice(board, board + 1)) {
    chip.serial.onByte = (byte) => {
      for (const frame of reader.read(Uint8Array.of(byte)))
        if (frame[0] === REPORTS.reply) replies.push(frame);
    };
  }
  for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
    finder.make({ send, board });
    bench.run(REPEAT_MS);
    if (replies[0]) return replies[0].subarray(REPLY_DATA_OFFSET);
  }
  throw new Flaw('The box did not answer on its USB cable.');
}
