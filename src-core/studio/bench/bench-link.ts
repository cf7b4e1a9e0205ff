import { packDesign, unpackDesign } from '../../build/image/packed-design';
import type { Design } from '../../design/schema/design';
import { TUNED_VALUE } from '../../model/engine/messages';
import { BoxContents, NeedsUpload } from '../../run/link/box-contents';
import { BoxControls, type Order } from '../../run/link/box-controls';
import type { Tweak } from '../../run/link/compare';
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
    for (const tweak of contents.plan(tweaks)) {
      await this.order('tune', TUNED_VALUE.write(tweak));
      contents.take(tweak);
    }
  }

  async isSaving(): Promise<boolean> {
    return (await askStatus(this.requester)).isSaving;
  }

  private readonly order: Order = async (command, data = []) => {
    this.imageId ??= (await askStatus(this.requester)).status.imageId;
    const reply = await this.requester.ask(command, { imageId: this.imageId, data });
    if (reply.result !== 'done') throw new NeedsUpload('The box refused that.');
    return reply.data;
  };
}
