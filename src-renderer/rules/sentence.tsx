import type { ReactNode } from 'react';
import { lineInWords, withCapital } from '../../src-core/design/wording/in-words';
import { type Piece, sentenceOf } from '../../src-core/design/wording/sentence';
import { rewordings } from '../../src-core/studio/rules/rewording';
import { edit } from '../document/document-store';
import { childOf, type FieldProps, useDraft } from '../forms/field-props';
import { type Options, Picker } from './picker';
import { Slot } from './slot';

interface Props {
  item: FieldProps;
  /** Such as "step 2". */
  name: string;
  /** Words before its own. */
  lead?: string;
}

/** What a step or a rule says, with a menu or a box in place of each field. */
export function Sentence({ item, name, lead }: Props): ReactNode {
  const draft = useDraft();
  const pieces: Piece[] = [
    ...(lead ? [{ words: lead }] : []),
    ...(sentenceOf(item)?.pieces ?? [{ words: lineInWords(draft, item) }]),
  ];
  const ways = (): Options[] => [
    {
      options: rewordings(draft, item).map(({ words, isPresent, edits }) => ({
        label: withCapital(words),
        isChosen: isPresent,
        pick: () => edit(edits),
      })),
    },
  ];
  return (
    <div className="sentence">
      {pieces.map((piece, index) => {
        if ('field' in piece) {
          const field = childOf(item, piece.field) as FieldProps;
          return <Slot key={piece.field} {...field} title={`${field.shape.title} of ${name}`} />;
        }
        const plain = 'words' in piece ? piece.words : piece.ways;
        const words = index === 0 ? withCapital(plain) : plain;
        if ('words' in piece) return words;
        return (
          <Picker key="ways" className="chip ways" label={`Form of ${name}: ${words}`} sections={ways}>
            <span>{words}</span>
          </Picker>
        );
      })}
    </div>
  );
}
