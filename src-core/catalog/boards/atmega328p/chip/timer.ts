import { AVRTimer, type AVRTimerConfig, type CPU } from 'avr8js';

/** The private side of avr8js 0.21's timer. A test holds this file against the plain timer. */
interface TimerInsides {
  count: (reschedule?: boolean, external?: boolean) => void;
  divider: number;
  lastCycle: number;
  tcnt: number;
  tcntUpdated: boolean;
  ocrA: number;
  ocrB: number;
  timerMode: number;
  TOP: number;
}

const PHASE_CORRECT_MODES = [1, 4];

/** avr8js wakes a timer at every count. This one wakes only at a compare match or an overflow. */
export function attachTimer(cpu: CPU, config: AVRTimerConfig): void {
  const timer = new AVRTimer(cpu, config) as unknown as TimerInsides;
  const catchUp = timer.count;

  function countsToNextEvent(): number {
    if (timer.tcntUpdated || PHASE_CORRECT_MODES.includes(timer.timerMode)) return 1;
    let next = timer.TOP + 1;
    if (timer.ocrA > timer.tcnt) next = Math.min(next, timer.ocrA);
    if (timer.ocrB > timer.tcnt) next = Math.min(next, timer.ocrB);
    return Math.max(1, next - timer.tcnt);
  }
  const cyclesToNextEvent = (): number => timer.lastCycle + countsToNextEvent() * timer.divider - cpu.cycles;

  timer.count = (reschedule = true, external = false) => {
    catchUp(false, external);
    if (reschedule && timer.divider) cpu.addClockEvent(timer.count, cyclesToNextEvent());
  };

  // A write must meet an up-to-date count, and may bring the next event nearer.
  for (const register of [config.OCRA, config.OCRB, config.TCCRA, config.TCCRB, config.TCNT]) {
    const write = cpu.writeHooks[register];
    cpu.writeHooks[register] = (...written) => {
      if (timer.divider) timer.count(false);
      const handled = write?.(...written);
      cpu.updateClockEvent(timer.count, 0);
      return handled;
    };
  }
}
