import type { ReactNode } from 'react';
import { create } from 'zustand';
import { ModalDialog } from './dialog';
import { onFirstClick } from './first-click';

interface Question<Answer extends string = string> {
  title: string;
  message: string;
  /** A list under the message. */
  details?: string[];
  /** The words on each button. The last is the safe one, which Enter chooses. */
  answers: Record<Answer, string>;
}

const useQuestion = create<{ asked?: Question & { reply: (answer?: string) => void } }>(() => ({}));

/** Resolves to `undefined` if the owner cancels. */
export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
  useQuestion.getState().asked?.reply();
  return new Promise((resolve) => {
    const reply = (answer?: string): void => {
      useQuestion.setState({ asked: undefined });
      resolve(answer as Answer | undefined);
    };
    useQuestion.setState({ asked: { ...question, reply } });
  });
}

export function QuestionDialog(): ReactNode {
  const { asked } = useQuestion();
  if (!asked) return null;
  return (
    <ModalDialog title={asked.title} onCancel={() => asked.reply()}>
      <p>{asked.message}</p>
      {asked.details && (
        <ul className="details">
          {asked.details.map((detail, index) => (
            <li key={index}>{detail}</li>
          ))}
        </ul>
      )}
      <footer>
        <button onClick={onFirstClick(() => asked.reply())}>Cancel</button>
        {Object.entries(asked.answers).map(([answer, label], index, all) => {
          const isSafe = index === all.length - 1;
          return (
            <button
              key={answer}
              className={isSafe ? 'primary' : ''}
              autoFocus={isSafe}
              onClick={onFirstClick(() => asked.reply(answer))}
            >
              {label}
            </button>
          );
        })}
      </footer>
    </ModalDialog>
  );
}
