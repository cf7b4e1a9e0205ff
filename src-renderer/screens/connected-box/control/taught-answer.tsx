import type { ReactNode } from 'react';
import { leavesOf } from '../../../../src-core/base/path';
import type { StageAnswer } from '../../../../src-core/run/link/taught-answer';
import { tryBoard } from '../../../board/board-store';
import { takeTaughtAnswer } from '../../../board/live-tuning';
import { host } from '../../../host/host';
import { ask } from '../../../widgets/question';

export function TaughtAnswer({ answer }: { answer: StageAnswer }): ReactNode {
  const written = leavesOf(answer.value)
    .map(({ value }) => String(value))
    .join(', ');
  return (
    <>
      <p>
        Stage {Number(answer.path[1]) + 1} was taught <strong>{written}</strong>, and takes that in place of
        the design’s answer. An upload keeps it, unless you change the answer in the design.
      </p>
      <div className="box-row">
        <button onClick={takeTaughtAnswer}>Put it in the design</button>
        <button onClick={() => void forget()}>Make the box forget it</button>
      </div>
    </>
  );
}

async function forget(): Promise<void> {
  const answer = await ask({
    title: 'Forget the taught answer?',
    message: 'The design’s own answer will open the box again, also for anyone who knew it before.',
    answers: { forget: 'Forget it' },
  });
  if (answer) await tryBoard(() => host.forgetTaughtAnswer({}));
}
