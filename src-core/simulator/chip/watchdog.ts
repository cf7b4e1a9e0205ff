import { AVRClock, AVRWatchdog, clockConfig, type CPU, watchdogConfig } from 'avr8js';
import { CLOCK_HZ } from './datasheet';

/** The private side of avr8js 0.21's watchdog. */
interface WatchdogInsides {
  checkWatchdog: () => void;
  enabled: boolean;
  watchdogTimeout: number;
}

/** avr8js sits out the old timeout when a shorter one is set, which is how a bootloader leaves. */
export function attachWatchdog(cpu: CPU): void {
  const clock = new AVRClock(cpu, CLOCK_HZ, clockConfig);
  const watchdog = new AVRWatchdog(cpu, watchdogConfig, clock) as unknown as WatchdogInsides;
  const write = cpu.writeHooks[watchdogConfig.WDTCSR];
  cpu.writeHooks[watchdogConfig.WDTCSR] = (...written) => {
    const handled = write?.(...written);
    while (cpu.clearClockEvent(watchdog.checkWatchdog));
    if (watchdog.enabled) cpu.addClockEvent(watchdog.checkWatchdog, watchdog.watchdogTimeout - cpu.cycles);
    return handled;
  };
}
