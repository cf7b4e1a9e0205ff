import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { enterBootloader } from '../../../src-main/flashing/stk500/enter-bootloader';
import { haltingPage } from '../../../src-main/flashing/stk500/halting-page';
import { SerialWire } from '../../../src-main/serial/serial-wire';
import { idleProgram } from '../../support/board/idle-program';

const [READ_PAGE, READ_SIGN] = [0x74, 0x75];

/** What is done to a board whose bootloader answers every command at once. */
async function stepsInto(firstPage, { hasResetLines }) {
  const steps = [];
  vi.spyOn(SerialWire, 'open').mockImplementation(async (_, baudRate) => {
    steps.push('open');
    const port = Object.assign(new EventEmitter(), {
      baudRate,
      write([command, , length]) {
        const data = { [READ_PAGE]: firstPage.slice(0, length), [READ_SIGN]: [0x1e, 0x95, 0x0f] }[command];
        port.emit('data', Buffer.of(0x14, ...(data ?? []), 0x10));
      },
      set({ dtr }, done) {
        if (hasResetLines && dtr) steps.push('pulse');
        done(hasResetLines ? null : new Error('Inappropriate ioctl'));
      },
      drain: (done) => done(),
      close: (done) => done(),
    });
    return new SerialWire(port);
  });
  const lookAtProgram = async () => steps.push('look');
  const { wire } = await enterBootloader({ port: 'P', board: 'uno', lookAtProgram });
  await wire.close();
  return steps;
}

test.each([
  ['a blank board', new Uint8Array(128).fill(0xff), true, ['open']],
  ['a board whose upload was cut', haltingPage(128), true, ['open']],
  ['a program', idleProgram(128), true, ['open', 'look', 'pulse']],
  ['a program behind a port with no reset lines', idleProgram(128), false, ['open', 'look', 'open']],
])('%s is reset no more often than it must be', async (_, firstPage, hasResetLines, steps) => {
  expect(await stepsInto(firstPage, { hasResetLines })).toEqual(steps);
});
