import type { ReactNode } from 'react';
import type { Part, PartType } from '../../../src-core/catalog/parts/list';
import type { PartView } from '../../../src-core/model/simulation/part-model';
import type { BenchKey } from '../../../src-core/studio/bench/bench-keys';

export interface DrawingProps<Type extends PartType = PartType> {
  /** From 0. */
  board: number;
  name: string;
  part: Part & { type: Type };
  view: PartView;
  /** In the order of `view.keys`. */
  keys: BenchKey[];
}

interface CaptionProps {
  name: string;
  isActive: boolean;
  shortcut?: string;
  children?: ReactNode;
}

/** A part's name, and its state in words, so that a colour or a glow is never the only sign of it. */
export function Caption({ name, isActive, shortcut, children }: CaptionProps): ReactNode {
  return (
    <figcaption>
      <span className="part-label" title={name}>
        {name}
      </span>
      <span className="part-line">
        {shortcut && <kbd>{shortcut}</kbd>}
        <span className={isActive ? 'part-state active' : 'part-state'}>{children}</span>
      </span>
    </figcaption>
  );
}

export function LockCaption({ name, isOpen }: { name: string; isOpen: boolean }): ReactNode {
  return (
    <Caption name={name} isActive={isOpen}>
      {isOpen ? 'open' : 'locked'}
    </Caption>
  );
}
