import './notice.css';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { IconButton } from './icon-button';

const GOOD_NEWS_MS = 6000;

/**
 * What a notice speaks of, so that it can go when it stops being true. One about the `design` lasts until the next
 * edit, one about the `document` until another is opened, and the others until that job is next done well.
 */
export type Topic =
  'design' | 'document' | 'open' | 'save' | 'spareCopy' | 'export' | 'sketch' | 'board' | 'backups';

type Notice = { message: string; action?: { label: string; run: () => void } } & (
  | { isFailure: true; stays?: never; about: Topic }
  /** Good news goes by itself, unless it `stays` because the owner must not miss it. */
  | { isFailure?: false; stays?: boolean; about?: Topic }
);

const useNotice = create<{ notice?: Notice }>(() => ({}));

export const notify = (notice: Notice): void => useNotice.setState({ notice });
const dismissNotice = (): void => useNotice.setState({ notice: undefined });

/** For a failure of something that the owner did not ask for. It must not cover the way out of a failed save. */
export function notifyUnasked(notice: Notice): void {
  const shown = useNotice.getState().notice;
  if (!shown?.isFailure || shown.about !== 'save') notify(notice);
}

export function withdrawNotice(about: Topic): void {
  if (useNotice.getState().notice?.about === about) dismissNotice();
}

/** Runs something that the owner asked for, and tells them if it fails. A success ends an earlier failure of its kind. */
export async function attempt<Result>(
  action: () => Promise<Result>,
  about: Topic,
): Promise<Result | undefined> {
  const earlier = useNotice.getState().notice;
  try {
    const result = await action();
    if (earlier?.isFailure && earlier === useNotice.getState().notice) withdrawNotice(about);
    return result;
  } catch (failure) {
    notify({ message: failure instanceof Error ? failure.message : String(failure), isFailure: true, about });
    return undefined;
  }
}

export function NoticeBar(): ReactNode {
  const { notice } = useNotice();
  useEffect(() => {
    if (!notice || notice.isFailure || notice.stays) return undefined;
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
