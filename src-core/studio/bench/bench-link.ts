import { packDesign, unpackDesign } from '../../build/image/packed-design';
import { keptCountersOf } from '../../design/box/kept-counters';
import type { Design } from '../../design/schema/design';
import { TUNED_VALUE } from '../../model/engine/messages';
import { BoxContents, NeedsUpload } from '../../run/link/box-contents';
import { BoxControls, type Order } from '../../run/link/box-controls';
import type { Tweak } from '../../run/link/compare';
import { readKeptValues, startsOf, writeKeptValues } from '../../run/link/kept-values';
import { Requester } from '../../run/link/requester';
import { askStatus } from '../../run/link/status';
import type { Bench } from '../../run/simulator/bench';

/**
 * The link to a simulated board. A `ConnectedBox` would first read the design back, which takes longer than an
 * edit may, and would then keep the box awake.
 */
export class BenchLink {
  readonly controls: BoxControls;
  private readonly requester: Requester;
  private readonly uploaded: Design;
  private contents: BoxContents | undefined;
  private imageId: number | undefined;

  constructor(bench: Bench) {
    this.uploaded = bench.design;
    this.requester = new Requester(bench.plugIn());
    this.controls = new BoxControls(this.order, () => this.uploaded);
  }

  /** Resolves once the values apply, which is before they are saved. */
  async tune(tweaks: readonly Tweak[]): Promise<void> {
    const contents = (this.contents ??= new BoxContents(unpackDesign(packDesign(this.uploaded))));
    const before = keptCountersOf(contents.design);
    for (const tweak of contents.plan(tweaks)) {
      await this.order('tune', TUNED_VALUE.write(tweak));
      contents.take(tweak);
    }
    // A kept counter takes its start only once. On the bench there is no count to lose, and the owner wants to see it.
    const restarted = keptCountersOf(contents.design).filter(
      ({ start }, index) => start !== before[index]?.start,
    );
    await writeKeptValues(this.order, startsOf(restarted));
  }

  async isSaving(): Promise<boolean> {
    if ((await askStatus(this.requester)).isSaving) return true;
    return keptCountersOf(this.uploaded).length > 0 && (await readKeptValues(this.order)).isSaving;
  }

  private readonly order: Order = async (command, data = []) => {
    this.imageId ??= (await askStatus(this.requester)).status.imageId;
    const reply = await this.requester.ask(command, { imageId: this.imageId, data });
    if (reply.result !== 'done') throw new NeedsUpload('The box refused that.');
    return reply.data;
  };
}
