/** A winner must be able to read all of the prize. This goes by what the screens' own pins make them show. */
import { type Path, valueAt } from '../../base/path';
import { quote } from '../../base/wording';
import { kindOfPart, type Part } from '../../catalog/parts/list';
import { firstScreenOf, partOf } from '../../catalog/parts/roles';
import { asShown } from '../../design/box/as-shown';
import type { PartKind } from '../../model/kinds/part-kind';
import type { PartView, ScreenView } from '../../model/simulation/part-model';
import { digitsIn } from '../../model/text/digits';
import type { Written } from '../../model/text/fields';
import { holdsSecret } from '../../model/text/secrets';
import { VALUE } from '../../model/text/text';
import { LONGEST_WAIT_MS } from '../finder/finder';
import { type BoxText, boxTextsOf } from './box-texts';
import { followPhasesCue } from './play-on';
import { prizesOf } from './prizes';
import { Flaw, type WatchedBox } from './watched-box';

const LOOK_EVERY_MS = 25;
/** How long each piece of a code or of coordinates must be in view. Words take a third of that. */
const IN_VIEW_MS = { onLines: 500, onOneLine: 300, letterByLetter: 150 };

/** A word, or on a screen of one line a letter or two. */
interface Piece {
  text: string;
  boxText: BoxText;
  screen: string;
  /** Its rows of letters, segments or dots. */
  looks: string[];
  missingMs: number;
}

/** One character for each letter, digit or column of dots. */
function rowsOf({ lines, columns }: ScreenView, { pageColumns = columns.length }: PartKind): string[] {
  if (lines) return lines;
  return Array.from({ length: Math.ceil(columns.length / pageColumns) }, (_, page) =>
    String.fromCharCode(...columns.slice(page * pageColumns, (page + 1) * pageColumns)),
  );
}

function looksOf(part: Part, text: string, view: PartView): string[] {
  const { screen } =
    kindOfPart(part).mirror?.(part, { view, text, isPlaying: false, isLidUp: false, boardNumber: 0 }) ?? {};
  const blank = screen?.lines ? / +$/ : /\0+$/;
  return (screen ? rowsOf(screen, kindOfPart(part)) : [])
    .map((row) => row.replace(blank, ''))
    .filter(Boolean);
}

function piecesOf({ design, bench }: WatchedBox, boxText: BoxText, written: Written): Piece[] {
  const { text = '', screen = firstScreenOf(design.parts) ?? '' } = written;
  const part = partOf(design.parts, screen) as Part;
  const kind = kindOfPart(part);
  const [columns, rows] = kind.textGrid?.(part) ?? [1, 1];
  const size = rows > 1 ? columns : columns >= 4 ? 2 : 1;
  const inViewMs = IN_VIEW_MS[rows > 1 ? 'onLines' : columns > 1 ? 'onOneLine' : 'letterByLetter'];
  const missingMs = holdsSecret(text) ? inViewMs : inViewMs / 3;
  // A value moves what touches it, and may push a long word over the end of a line.
  const words = text.split(/\s+/).filter((word) => word.search(VALUE) < 0);
  return words
    .flatMap((word) => {
      const cells = kind.segments ? digitsIn(word) : [...word];
      return Array.from({ length: Math.ceil(cells.length / size) }, (_, index) =>
        cells.slice(index * size, (index + 1) * size).join(''),
      );
    })
    .map((piece) => ({
      text: piece,
      boxText,
      screen,
      missingMs,
      looks: looksOf(part, piece, bench.part(screen)),
    }));
}

/** Watches the screens from when it is made, for the prizes of every cue or of one. */
export class PrizeReader {
  private unread: Piece[];

  constructor(
    private readonly box: WatchedBox,
    cueName?: string,
  ) {
    const { design, scoreGoal } = box;
    const shown = asShown(design);
    const stepAt = (path: Path): Written => valueAt(shown, path.slice(0, -1)) as Written;
    const isGoal = ({ path }: BoxText): boolean => String(path) === String(scoreGoal?.path);
    const boxTexts = prizesOf(design, boxTextsOf(design))
      .flatMap(({ isCertain, givenIn }) => (isCertain ? givenIn : []))
      .filter(({ cue }) => cueName === undefined || cue?.name === cueName)
      .filter((boxText) => !boxText.isSignalled && (boxText.conditions.length === 0 || isGoal(boxText)));
    this.unread = [...new Set(boxTexts)].flatMap((boxText) => piecesOf(box, boxText, stepAt(boxText.path)));
    this.keepLooking();
  }

  /** Stays for the rest of the cue that is playing, and throws a `Flaw` if that leaves any of the prize unread. */
  readToTheEnd(): void {
    const { box } = this;
    const { phase, rewardAtMs, bestScore } = box;
    // An endless game is not played as far as every prize.
    const isDue = ({ boxText: { score } }: Piece): boolean =>
      rewardAtMs === undefined ? score > 0 && score <= bestScore : score === 0;
    box.until(
      () => !this.unread.some(isDue) || box.phase !== phase,
      () =>
        box.forAtMost(LONGEST_WAIT_MS, () => {
          followPhasesCue(box);
          box.bench.run(LONGEST_WAIT_MS / 10);
        }),
    );
    const missed = this.unread.find(isDue);
    if (missed) {
      const message = `The winner could not read ${quote(missed.text)} of the prize on ${quote(missed.screen)}. Give its step more time.`;
      throw new Flaw(message, missed.boxText.path);
    }
  }

  private keepLooking(): void {
    if (this.unread.length === 0) return;
    this.box.bench.chip.after(LOOK_EVERY_MS, () => {
      if (this.box.bestScore > 0 || ['won', 'reward'].includes(this.box.phase)) this.look();
      this.keepLooking();
    });
  }

  private look(): void {
    for (const screen of new Set(this.unread.map((piece) => piece.screen))) {
      const view = this.box.bench.part(screen).screen;
      const rows = view?.level ? rowsOf(view, kindOfPart(this.box.design.parts[screen] as Part)) : [];
      for (const piece of this.unread) {
        if (piece.screen === screen && piece.looks.every((look) => rows.some((row) => row.includes(look))))
          piece.missingMs -= LOOK_EVERY_MS;
      }
    }
    this.unread = this.unread.filter(({ missingMs }) => missingMs > 0);
  }
}
