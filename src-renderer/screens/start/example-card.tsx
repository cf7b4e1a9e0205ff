import { type ReactNode, useId } from 'react';
import { DIFFICULTIES, type Example } from '../../../src-core/studio/gallery';
import { BoxPicture } from './box-picture';

export function ExampleCard({ example, onOpen }: { example: Example; onOpen: () => void }): ReactNode {
  const { design, about, difficulty, parts, hasRules } = example;
  const factsId = useId();
  return (
    <li className="example">
      <BoxPicture design={design} />
      <h2>
        <button aria-describedby={factsId} onClick={onOpen}>
          {design.name}
        </button>
      </h2>
      <div id={factsId}>
        <p className="difficulty">
          {DIFFICULTIES.map((each, index) => (
            <i key={each} data-filled={index <= DIFFICULTIES.indexOf(difficulty) || undefined} />
          ))}
          {difficulty} to build
          {hasRules && <span className="with-rules">Has rules</span>}
        </p>
        <p>{about}</p>
        <p className="help">
          {parts.map(({ title, count }) => (
            <span key={title}>{count > 1 ? `${count} × ${title}` : title}</span>
          ))}
        </p>
      </div>
    </li>
  );
}
