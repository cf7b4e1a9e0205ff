import { cuesOf, stepsIn } from '../checks/cue-list';
import { ANY_KEY, type Design, designShape } from '../design/schema';
import { resolveVariant, type Shape, shapeAt } from '../design/shape';
import type { Path } from '../design/path';
import { type Markup, markup } from '../markup';
import { sheetOfStage } from './puzzles/table';

const list = (lines: string[]): Markup => markup`<ul>${lines.map((line) => markup`<li>${line}</li>\n`)}</ul>`;

export function answersSection(design: Design): Markup {
  const { stages, startKey, notes } = design;
  const shapeOf = (path: Path): Shape => shapeAt(designShape, design, path) as Shape;
  const stageAnswers = stages.map((stage, index) => {
    const { title } = resolveVariant(shapeOf(['stages', index]), stage);
    return markup`<h3>Stage ${index + 1}: ${title}</h3>${list(sheetOfStage(stage).answers(stage))}`;
  });
  const messages = cuesOf(design).flatMap(({ steps, path, stage }) => {
    const cue = `${stage ? `Stage ${stages.indexOf(stage) + 1}, ` : ''}${shapeOf(path).title}`;
    return stepsIn(steps, path).flatMap(({ step }) =>
      'text' in step && step.text
        ? `${cue}, ${step.do === 'morse' ? 'in Morse' : 'on the screen'}: ${step.text}`
        : [],
    );
  });
  return markup`<section class="together"><h2>Answers</h2>
${startKey !== undefined && markup`<p>To start, press ${startKey === ANY_KEY ? 'any key' : startKey}.</p>`}
${stages.length > 0 ? stageAnswers : markup`<p>This box has no puzzle.</p>`}
${messages.length > 0 && markup`<h3>What the box says</h3>${list([...new Set(messages)])}`}
${Boolean(notes) && markup`<h2>Your notes</h2><p class="notes">${notes}</p>`}</section>`;
}
