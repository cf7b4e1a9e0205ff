import './unreadable.css';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDocument } from '../../document/document-store';
import { readAgain } from '../../files/file-actions';
import { ScreenHeading } from '../../widgets/screen-heading';

const LINES_AROUND = 4;
const LONGEST_LINE = 200;

export function UnreadableScreen(): ReactNode {
  const { text, compiled } = useDocument();
  const { line = 1, message } = compiled.problems[0] ?? {};
  const first = Math.max(1, line - LINES_AROUND);
  const lines = text.split(/\r\n?|\n/).slice(first - 1, line + LINES_AROUND);
  return (
    <>
      <ScreenHeading title="This file cannot be edited here" help="The studio leaves it exactly as it is.">
        <button onClick={() => void readAgain()}>
          <RefreshCw /> Read it again
        </button>
      </ScreenHeading>
      <p className="error">
        Line {line}: {message}
      </p>
      <pre className="excerpt">
        {lines.map((content, index) => (
          <div key={index} className={first + index === line ? 'at-fault' : ''}>
            <span>{first + index}</span>
            {content.slice(0, LONGEST_LINE)}
          </div>
        ))}
      </pre>
      <p className="help">
        To mend a slip, open the file in a text editor such as Notepad, save it, and read it again.
      </p>
    </>
  );
}
