export interface UploadProgress {
  step: 'connecting' | 'saving' | 'writing' | 'verifying' | 'starting';
  /** Of the whole upload, from 0 to 1. */
  fraction: number;
  /** The board does not seem to reset by itself, so ask the owner to press RESET every two seconds. */
  wantsReset?: boolean;
}

export type PageStep = 'saving' | 'writing' | 'verifying';
const PAGE_STEPS: PageStep[] = ['saving', 'writing', 'verifying'];

/** Its fraction never falls, even where a step has to be done again. */
export class ProgressReporter {
  private fraction = 0;

  constructor(private readonly listener: (progress: UploadProgress) => void = () => undefined) {}

  connecting(wantsReset = false): void {
    this.listener({ step: 'connecting', fraction: this.fraction, ...(wantsReset && { wantsReset }) });
  }

  page(step: PageStep, ofStep: number): void {
    this.fraction = Math.max(this.fraction, (PAGE_STEPS.indexOf(step) + ofStep) / PAGE_STEPS.length);
    this.listener({ step, fraction: this.fraction });
  }

  starting(): void {
    this.listener({ step: 'starting', fraction: 1 });
  }
}
