import { type ReactNode, useEffect, useState } from 'react';
import type { RecentFile } from '../../../src-core/studio/contract/contract';
import { openRecent } from '../../files/file-actions';
import { host } from '../../host/host';
import { attempt } from '../../widgets/notice';

export function RecentFiles(): ReactNode {
  const [files, setFiles] = useState<RecentFile[]>();
  useEffect(() => void attempt(() => host.listRecent({}), 'document').then(setFiles), []);
  return (
    <section className="recent" aria-label="Recent files">
      <h2>Recent files</h2>
      {files?.length === 0 && <p className="help">Designs that you open or save will be listed here.</p>}
      {files?.map(({ id, name, folder }) => (
        <button key={id} className="quiet" title={folder} onClick={() => void openRecent(id)}>
          <span>{name}</span>
          <small>{folder}</small>
        </button>
      ))}
    </section>
  );
}
