import type { Role } from '../design/fields';
import type { Path } from '../design/path';
import type { Problem } from '../design/problem';
import type { RecordType } from '../records/record-type';
import type { Chip } from '../simulator/chip/chip';
import type { PartModel } from '../simulator/part-model';

/** All that the product knows about one type of part, beside its schema. */
export interface PartKind<Part> {
  /** The roles that it plays. Where it has several ends in one role, each has a name. */
  ends(part: Part): { role: Role; end?: string }[];
  record: RecordType;
  check?(part: Part, path: Path): Problem[];
  /** Wires a model of the part to a simulated chip. */
  simulate(part: Part, chip: Chip): PartModel;
}
