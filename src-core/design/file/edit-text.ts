/**
 * Changes a design's text in place. jsonc-parser's own `modify` reformats the lines around an edit, and drops
 * the comments beside a removed item, so only its tree and scanner are used.
 */
import { createScanner, findNodeAtLocation, type Node } from 'jsonc-parser';
import { OwnerError } from '../../base/owner-error';
import { isContainer, type Path, withValue } from '../../base/path';
import type { Edit } from '../../model/schema/problem';
import { designShape } from '../schema/design';
import { childShape, type Shape } from '../schema/shape';
import { parseSyntax, withPlainSpaces } from './syntax';

const WIDTH = 110;

export function applyEdits(text: string, edits: readonly Edit[]): string {
  return edits.reduce(applyEdit, text);
}

function applyEdit(text: string, edit: Edit): string {
  const { tree } = parseSyntax(text);
  if (!tree)
    throw new OwnerError('The text of the design cannot be read.', 'Mend it before you change more.');
  for (const path of 'copyOf' in edit ? [edit.path, edit.copyOf] : [edit.path]) {
    const written = writeOutDefaults(text, tree, path.slice(0, -1));
    if (written !== text) return applyEdit(written, edit);
  }

  const parent = findNodeAtLocation(tree, edit.path.slice(0, -1));
  const node = findNodeAtLocation(tree, [...edit.path]);
  const step = edit.path.at(-1);
  if ('renameTo' in edit) {
    const key = node?.parent?.children?.[0];
    return key ? replace(text, key, JSON.stringify(edit.renameTo)) : text;
  }
  if ('swapWith' in edit) {
    const other = parent?.children?.[edit.swapWith];
    return node && other ? swap(text, node, other) : text;
  }
  if ('copyOf' in edit) {
    const original = findNodeAtLocation(tree, [...edit.copyOf]);
    if (!parent || !original) return text;
    return insertChild(text, parent, Number(step), indentedFor(text, original, parent));
  }
  if ('insert' in edit) return parent ? insertChild(text, parent, Number(step), inline(edit.insert)) : text;
  if (edit.value === undefined) {
    return node ? remove(text, node.parent?.type === 'property' ? node.parent : node) : text;
  }
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  const value = edit.isLong
    ? layOut(edit.value, '  '.repeat(edit.path.length), 0).replaceAll('\n', lineBreak)
    : inline(edit.value);
  if (node) return replace(text, node, value);
  const name = parent?.type === 'object' ? `${JSON.stringify(step)}: ` : '';
  return parent ? insertChild(text, parent, Infinity, name + value) : text;
}

/** An edit inside something that the file leaves to its default first needs that default in the text. */
function writeOutDefaults(text: string, tree: Node, path: Path): string {
  let shape: Shape | undefined = designShape;
  let node = tree;
  for (const step of path) {
    shape = shape && childShape(shape, tagOf(shape, node), step);
    const child = findNodeAtLocation(node, [step]);
    if (!child) {
      if (node.type !== 'object') return text;
      const value = shape?.default ?? (shape?.kind === 'list' ? [] : {});
      return insertChild(text, node, Infinity, `${JSON.stringify(step)}: ${inline(value)}`);
    }
    node = child;
  }
  return text;
}

function tagOf(shape: Shape, node: Node): unknown {
  if (shape.kind !== 'variant') return undefined;
  const typed = String(findNodeAtLocation(node, [shape.tag])?.value).trim();
  const tag = Object.keys(shape.variants).find((known) => known.toLowerCase() === typed.toLowerCase());
  return withValue({}, [shape.tag], tag);
}

export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isContainer(value)) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, item]) => item !== undefined);
  const written = fields.map(([name, item]) => `${JSON.stringify(name)}: ${inline(item)}`);
  return written.length > 0 ? `{ ${written.join(', ')} }` : '{}';
}

/** On one line if there is `room`, and otherwise with a line for each item. */
export function layOut(value: unknown, indent: string, room: number): string {
  const line = inline(value);
  if (!isContainer(value) || line.length <= room) return line;
  const inner = `${indent}  `;
  const items = Object.entries(value).map(([name, item]) => {
    const start = Array.isArray(value) ? inner : `${inner}${JSON.stringify(name)}: `;
    return start + layOut(item, inner, WIDTH - start.length);
  });
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${items.join(',\n')}\n${indent}${close}`;
}

const endOf = (node: Node): number => node.offset + node.length;
const splice = (text: string, from: number, to: number, put = ''): string =>
  text.slice(0, from) + put + text.slice(to);
const replace = (text: string, node: Node, put: string): string =>
  splice(text, node.offset, endOf(node), put);

/** The line break and indent before `node`, if it starts a line. */
function lineStartBefore(text: string, node: Node): string | undefined {
  const lineFeed = text.lastIndexOf('\n', node.offset);
  const between = text.slice(text[lineFeed - 1] === '\r' ? lineFeed - 1 : lineFeed, node.offset);
  return lineFeed >= 0 && between.trim() === '' ? between : undefined;
}

/** The text of `node`, whose later lines are indented to stand among the items of `list`. */
function indentedFor(text: string, node: Node, list: Node): string {
  const indentOf = ({ offset }: Node): string =>
    /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
  const indent = indentOf(list.children?.[0] ?? list);
  return text.slice(node.offset, endOf(node)).replaceAll(`\n${indentOf(node)}`, `\n${indent}`);
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(withPlainSpaces(text), true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function insertChild(text: string, parent: Node, index: number, child: string): string {
  const children = parent.children ?? [];
  const next = children[index];
  if (index === 0 && next) {
    return splice(text, next.offset, next.offset, `${child},${lineStartBefore(text, next) ?? ' '}`);
  }
  const before = children[Math.min(index, children.length) - 1];
  if (!before) {
    const padded = parent.type === 'object' ? ` ${child} ` : child;
    return splice(text, parent.offset + 1, parent.offset + 1, padded);
  }

  const lineStart = lineStartBefore(text, before);
  if (!lineStart) return splice(text, endOf(before), endOf(before), `, ${child}`);
  // A comment at the end of the line belongs to that line, so the new item goes after it.
  const comma = commaAfter(text, before);
  const afterBefore = comma === undefined ? endOf(before) : comma + 1;
  const at = afterBefore + (/^[^\S\r\n]*\/\/[^\r\n]*/.exec(text.slice(afterBefore))?.[0].length ?? 0);
  const added = splice(text, at, at, `${lineStart}${child}${comma === undefined ? '' : ','}`);
  return comma === undefined ? splice(added, endOf(before), endOf(before), ',') : added;
}

function remove(text: string, node: Node): string {
  const siblings = node.parent?.children ?? [];
  const before = siblings[siblings.indexOf(node) - 1];
  const ownComma = commaAfter(text, node);
  const comma = ownComma ?? (before && commaAfter(text, before));

  let rest = ownComma === undefined ? text : splice(text, ownComma, ownComma + 1);
  const lineStart = lineStartBefore(rest, node);
  const isAloneOnLine = lineStart !== undefined && /^[^\S\r\n]*\r?\n/.test(rest.slice(endOf(node)));
  const space = isAloneOnLine ? lineStart.length : Number(!lineStart && rest[node.offset - 1] === ' ');
  rest = splice(rest, node.offset - space, endOf(node));
  return comma !== undefined && ownComma === undefined ? splice(rest, comma, comma + 1) : rest;
}

type Span = [from: number, to: number];

/** The comments above and beside an item that has its lines to itself. Either may be empty. */
function commentsOf(text: string, node: Node): Span[] | undefined {
  const beside = /^([^\S\r\n]*,)?([^\S\r\n]*\/\/[^\r\n]*)?(?=[^\S\r\n]*\r?\n)/.exec(text.slice(endOf(node)));
  if (!beside || !lineStartBefore(text, node)) return undefined;
  const lineStart = text.lastIndexOf('\n', node.offset) + 1;
  const lines = text.slice(0, lineStart).split(/(?<=\n)/);
  const above = lines.slice(lines.findLastIndex((line) => !line.trimStart().startsWith('//')) + 1).join('');
  return [
    [lineStart - above.length, lineStart],
    [endOf(node) + (beside[1]?.length ?? 0), endOf(node) + beside[0].length],
  ];
}

function swap(text: string, one: Node, other: Node): string {
  const [ones, others] = [commentsOf(text, one), commentsOf(text, other)];
  const spansOf = (node: Node, comments: Span[] = []): Span[] => [
    [node.offset, endOf(node)],
    ...(ones && others ? comments : []),
  ];
  const spans = [...spansOf(one, ones), ...spansOf(other, others)];
  const moved = [...spansOf(other, others), ...spansOf(one, ones)].map((span) => text.slice(...span));
  return spans
    .map(([from, to], index) => ({ from, to, put: moved[index] }))
    .sort((a, b) => b.from - a.from)
    .reduce((rest, { from, to, put }) => splice(rest, from, to, put), text);
}
