/** Replies whose frames are good and whose contents are not, as damage that slips past the CRC would make. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { littleEndian, numberAt } from '../../../src-core/base/bytes';
import { OwnerError } from '../../../src-core/base/owner-error';
import { formatPath, withValue } from '../../../src-core/base/path';
import { packDesign, settingsOf } from '../../../src-core/build/image/packed-design';
import { readDesign } from '../../../src-core/design/file/read-design';
import { writeDesign } from '../../../src-core/design/file/write-design';
import {
  CHUNK_BYTES,
  COMMANDS,
  LINK_VERSION,
  nameOf,
  REPORTS,
} from '../../../src-core/model/engine/protocol';
import { ConnectedBox } from '../../../src-core/run/link/connected-box';
import { encodeFrame, FrameReader } from '../../../src-core/run/link/frames';
import { mirror } from '../../../src-core/run/link/mirror';
import { decodeLog } from '../../../src-core/run/link/play-log';
import { SceneReader } from '../../../src-core/run/link/scene';
import { seeded } from '../../support/effort';
import { DESIGN_NAMES, designOf } from '../../support/odd-boxes';
import { playedLog } from '../../support/played-log';

const design = designOf('simon');
const packed = packDesign(design);
const log = playedLog(design);
const SLEEP = settingsOf(design).map(formatPath).indexOf('sleepAfterMs');

/** What a Simon box with one tweak says, as docs/link.md has it. */
const ANSWERS = {
  status: () => [LINK_VERSION, 1, 2, 3, 4, 1, 0, 0, 0, 0, 1, ...littleEndian(packed.length, 2)],
  readDesign: (at) => [...packed.subarray(at, at + CHUNK_BYTES)],
  readTaughtAnswer: () => [],
  readTweak: () => [...littleEndian(SLEEP, 2), ...littleEndian(9000, 4)],
  readLog: (at) => [...log.subarray(at, at + CHUNK_BYTES)],
};

/** Connects to a box whose every answer goes through `spoil`, and reads all that it holds. */
async function readBox(spoil) {
  let hear;
  const box = await ConnectedBox.connect({
    listen: (onBytes) => (hear = onBytes),
    write(bytes) {
      const [request] = new FrameReader().read(bytes);
      const command = nameOf(COMMANDS, request[0]);
      const data = spoil(command, ANSWERS[command](numberAt(request, 6, 2)));
      hear(encodeFrame([REPORTS.reply, request[1], 0, ...data.slice(0, CHUNK_BYTES)]));
    },
    after: () => () => undefined,
    close: async () => undefined,
  });
  return { design: box.design, log: decodeLog(await box.readLog(), box.design) };
}

const only = (wanted, change) => (command, data) => (command === wanted ? change(data) : data);

test('unspoiled, the replies give the design and the log', async () => {
  expect(await readBox((_command, data) => data)).toMatchObject({
    design: withValue(design, ['sleepAfterMs'], 9000),
    log: { games: 14 },
  });
});

test.each([
  ['an empty status', only('status', () => [])],
  ['a design with bytes missing', only('readDesign', (data) => data.slice(1))],
  ['a design that does not inflate', only('readDesign', (data) => data.map(() => 0xff))],
  ['a tweak out of its range', only('readTweak', (data) => data.with(5, 0xff))],
  ['a log that is cut short', only('readLog', (data) => data.slice(0, 9))],
  ['a log without end', only('readLog', () => Array(CHUNK_BYTES).fill(1))],
])('%s is refused in a sentence', (_name, spoil) => expect(readBox(spoil)).rejects.toThrow(OwnerError));

test('any wrong reply ends in a sentence, or in a design that can be saved and opened', async () => {
  const bytes = fc.array(fc.nat(255), { maxLength: 4 });
  const command = fc.constantFrom(...Object.keys(ANSWERS));
  const outcomes = new Set();
  const damage = fc.record({ command, turn: fc.nat(30), at: fc.nat(24), lost: fc.nat(4), put: bytes });
  const property = fc.asyncProperty(damage, fc.boolean(), async ({ command, turn, at, lost, put }, fits) => {
    let turnsLeft = command === 'readDesign' ? turn : 0;
    const spoil = only(command, (data) =>
      turnsLeft-- === 0 ? data.toSpliced(at % (data.length + 1), fits ? put.length : lost, ...put) : data,
    );
    const read = await readBox(spoil).catch((failure) => void expect(failure).toBeInstanceOf(OwnerError));
    outcomes.add(read ? 'read' : 'refused');
    if (read?.design) expect(readDesign(writeDesign(read.design)).design).toEqual(read.design);
    // The log is read until two readings agree.
    if (read) expect(read.log.games).toBe(14);
  });
  await fc.assert(property, seeded(150));
  expect(outcomes.size).toBe(2);
});

test('any reports give a scene that can be drawn, with every lamp between dark and full', () => {
  const designs = DESIGN_NAMES.map((name) => designOf(name));
  const kind = fc.constantFrom(REPORTS.keys, REPORTS.lamps, REPORTS.screen, REPORTS.scene);
  const report = fc.tuple(kind, fc.nat(3), fc.array(fc.nat(255), { maxLength: 25, size: 'max' }));
  const property = fc.property(fc.constantFrom(...designs), fc.array(report), (shown, reports) => {
    const reader = new SceneReader();
    for (const frame of reports) reader.take(Uint8Array.from(frame.flat()));
    const views = mirror(shown, reader.take(Uint8Array.of(REPORTS.scene)), 'playing');
    expect(Object.keys(views)).toEqual(Object.keys(shown.parts));
    const shares = Object.values(views).flatMap(({ lamps = [] }) =>
      lamps.flatMap(({ level, color = [] }) => [level, ...color]),
    );
    expect(shares.filter((share) => !(share >= 0 && share <= 1))).toEqual([]);
  });
  fc.assert(property, seeded(200));
});
