import './key-list.css';
import type { ReactNode } from 'react';

export function KeyList({ keys }: { keys: string[] }): ReactNode {
  return (
    <ul className="key-list" aria-label="Keys to press">
      {keys.map((key, index) => (
        <li key={index}>{key}</li>
      ))}
    </ul>
  );
}
