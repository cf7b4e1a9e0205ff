import type { Removal } from '../../src-core/studio/editing/removal-changes';
import { goToField } from '../app/navigation';
import { edit, useDocument } from '../document/document-store';
import { ask } from '../widgets/question';

const MOST_CHANGES_LISTED = 8;

/** Says what else a removal changes, and then shows the place where the game or its reward has changed. */
export async function removeAndLead(
  name: string,
  { edits, changes }: Removal,
  onRemoved?: () => void,
): Promise<void> {
  const { text } = useDocument.getState();
  const weighty = changes.find(({ changesTheGame }) => changesTheGame);
  if (changes.length > 0) {
    const unlisted = changes.length - MOST_CHANGES_LISTED;
    const answer = await ask({
      title: `Remove ${name}?`,
      message: weighty ? 'That changes how the box is solved, or what a winner gets:' : 'That also changes:',
      details: [
        ...changes.slice(0, MOST_CHANGES_LISTED).map(({ words }) => words),
        ...(unlisted > 0 ? [`And ${unlisted} more.`] : []),
      ],
      answers: { remove: weighty ? 'Remove it, and show me' : 'Remove it' },
    });
    // The edits were worked out for the design as it was when the question was put.
    if (!answer || useDocument.getState().text !== text) return;
  }
  edit(edits);
  onRemoved?.();
  if (weighty) goToField(weighty.path);
}
