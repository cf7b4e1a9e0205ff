/** The board's port, as pages and windows come and go. */
import { EventEmitter, once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createStudioService } from '../../../src-main/studio/studio-service';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { built, example, exampleText } from '../../support/boxes';
import { useScratchBackups } from '../flashing/uploading';

useScratchBackups();

function openWindow(emit = () => undefined) {
  const service = createStudioService({ dialogs: {}, emit });
  onTestFinished(() => service.release());
  return { ...service, view: async () => (await service.answer('viewBoard', {})).value };
}

describe.skipIf(lacksVirtualBoard())('the board', () => {
  test('is not let go by a page that is reloaded during an upload, which learns how that ended', async () => {
    const board = await plugIn({ silentAfterPages: 3 });
    const steps = new EventEmitter();
    const studio = openWindow(({ view }) => steps.emit(view?.progress?.step));
    const uploading = studio.answer('upload', { port: board.port, text: exampleText('simon') });
    await once(steps, 'writing');
    await Promise.all([studio.release(), studio.answer('watchPorts', {})]);
    const { failure } = await uploading;
    expect(failure).toContain('stopped answering');
    expect(await studio.view()).toMatchObject({ port: board.port, board: { reason: failure } });
  });

  test('stays with one window, and a second is told so and gets it once the first has gone', async () => {
    const { port } = await plugIn({ flash: built(example('simon')).image.bytes });
    const [first, second] = [openWindow(), openWindow()];
    await first.answer('connect', { port });
    const { failure } = await second.answer('upload', { port, text: exampleText('quiz') });
    expect(failure).toContain('other window');
    expect(await first.answer('readBox', {})).toEqual({ value: undefined });

    await first.release();
    await second.answer('connect', { port });
    expect((await second.view()).board.isConnected).toBe(true);
  });
});
