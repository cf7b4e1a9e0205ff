import './file-warning.css';
import type { ReactNode } from 'react';

export interface FileWarningProps {
  message: string;
  /** By the words on their buttons. */
  choices: Record<string, () => unknown>;
}

/** Stays for as long as a file does not hold what the studio shows. */
export function FileWarning({ message, choices }: FileWarningProps): ReactNode {
  return (
    <div className="file-warning" role="alert">
      <p>{message}</p>
      {Object.entries(choices).map(([label, choose]) => (
        <button key={label} className="small" onClick={() => void choose()}>
          {label}
        </button>
      ))}
    </div>
  );
}
