import { type Markup, markup } from '../common/markup';
import { BOARDS } from '../design/boards';
import { boardCount } from '../design/ring';
import type { Design } from '../design/schema';
import { boardLeftOnMa, isStock } from '../power/boards';
import { daysAt, sourceOf } from '../power/source';
import { aboutDays, currentInWords, roughly } from '../power/wording';

/** What can be said without playing the box. */
export function batterySection(design: Design): Markup | false {
  if (design.power.battery === 'adapter') return false;
  const source = sourceOf(design);
  const ma = boardCount(design) * boardLeftOnMa(design);
  return markup`<section class="together"><h2>Battery</h2>
<p>The box runs on ${source.name}, and can use about ${roughly(source.usableMah)} mAh of that. It needs over ${source.leastVolts} V. Left on with no parts at all, it would take ${currentInWords(ma)} and last ${aboutDays(daysAt(source, ma))}. The studio’s Battery screen works it out with the parts.</p>
${!isStock(design) && markup`<p>Unsolder the power LED of the ${BOARDS[design.board].label}, the one that is lit whenever it has power. These figures count on that.</p>`}</section>`;
}
