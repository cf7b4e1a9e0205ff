/** The records of the keepers, which hold a stage's state while the finder is at another. */
import { type FieldType, record, type RecordType } from '../../../model/records/record-type';

/** Room for one value of this C++ type. */
export const notesOf = (cpp: string, about: string): FieldType => ({
  kind: 'ram',
  cpp,
  about: `working memory for ${about}`,
  derive: () => 1,
});

export const LEVEL_KEEPER: RecordType = record('ForLevel', 'Begins the level that was reached again.', {});
