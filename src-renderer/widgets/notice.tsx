import './notice.css';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { IconButton } from './icon-button';

const GOOD_NEWS_MS = 6000;

interface Notice {
  message: string;
  /** A failure stays until it is dismissed. */
  isFailure?: boolean;
  action?: { label: string; run: () => void };
}

const useNotice = create<{ notice?: Notice }>(() => ({}));

export const notify = (notice: Notice): void => useNotice.setState({ notice });
export const dismissNotice = (): void => useNotice.setState({ notice: undefined });

/** Runs something that the owner asked for, and tells them if it fails. */
export async function attempt<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await action();
  } catch (failure) {
    notify({ message: failure instanceof Error ? failure.message : String(failure), isFailure: true });
    return undefined;
  }
}

export function NoticeBar(): ReactNode {
  const { notice } = useNotice();
  useEffect(() => {
    if (!notice || notice.isFailure) return undefined;
    const timer = setTimeout(dismissNotice, GOOD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  if (!notice) return null;
  return (
    <div className="notice" role={notice.isFailure ? 'alert' : 'status'}>
      {notice.isFailure ? <CircleAlert /> : <CircleCheck />}
      <p>{notice.message}</p>
      {notice.action && <button onClick={notice.action.run}>{notice.action.label}</button>}
      <IconButton label="Dismiss" icon={X} onPress={dismissNotice} />
    </div>
  );
}
