import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { formatPath, isContainer, type Path, valueAt } from '../../base/path';
import { error, type Problem } from '../../model/schema/problem';
import { type Design, designSchema, designShape, FORMAT } from '../schema/design';
import { explainIssue } from './explain';
import { MOST_PARTS } from './limits';
import { parseSyntax } from './syntax';
import { tidy } from './tidy';

const MOST_PROBLEMS = 100;

export interface Reading {
  /** The text's own values, tidied but unchecked and without defaults. Absent when it cannot be edited safely. */
  draft?: unknown;
  /** Present when the draft passes the schema. */
  design?: Design;
  problems: Problem[];
}

/** Reads a design file. `check` looks further into a design that passes the schema. */
export function readDesign(text: string, check: (design: Design) => Problem[] = () => []): Reading {
  const { tree, faults } = parseSyntax(text);
  const placed = locator(text);
  if (!tree)
    return { problems: faults.slice(0, MOST_PROBLEMS).map(({ problem, offset }) => placed(problem, offset)) };
  const reading = readValue(getNodeValue(tree));
  const problems = reading.design ? check(reading.design) : reading.problems;
  return {
    ...reading,
    problems: problems
      .slice(0, MOST_PROBLEMS)
      .map((problem) => placed(problem, offsetOf(tree, problem.path))),
  };
}

/** The same for a value that is already parsed. */
export function readValue(value: unknown): Reading {
  const draft = tidy(designShape, value);
  const format = valueAt(draft, ['format']);
  if (typeof format === 'number' && format > FORMAT) {
    const message = `This design is in format ${format}, from a newer Cachesmith than this one, which reads format ${FORMAT}. Update Cachesmith to open it.`;
    return { problems: [error(['format'], message)] };
  }
  const parts = valueAt(draft, ['parts']);
  if (isContainer(parts) && Object.keys(parts).length > MOST_PARTS) {
    const message = `This design has over ${MOST_PARTS} parts, far more than a board has pins for. Remove some.`;
    return { problems: [error(['parts'], message)] };
  }

  const { data: design, error: refusal } = designSchema.safeParse(draft);
  const problems = (refusal?.issues ?? [])
    .slice(0, MOST_PROBLEMS)
    .flatMap((issue) => explainIssue(issue, draft, MOST_PROBLEMS));
  const onePerPlace = new Map(problems.map((problem) => [formatPath(problem.path), problem]));
  return { draft, design, problems: [...onePerPlace.values()] };
}

/** Where the field at `path` starts, or the nearest thing around it that the text has. */
function offsetOf(tree: Node, path: Path): number {
  const node = findNodeAtLocation(tree, [...path]);
  if (!node) return offsetOf(tree, path.slice(0, -1));
  return node.parent?.type === 'property' ? node.parent.offset : node.offset;
}

/** Goes through the text once, however many problems are then placed in it. */
function locator(text: string): (problem: Problem, offset: number) => Problem {
  let lineStarts: number[] | undefined;
  return (problem, offset) => {
    lineStarts ??= [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    const line = lineStarts.findLastIndex((start) => start <= offset);
    return { ...problem, line: line + 1, column: offset - (lineStarts[line] ?? 0) + 1 };
  };
}
