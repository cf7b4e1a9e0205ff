/** The sentences of NMEA 0183 that a u-blox module sends each second. */
import type { Coordinates } from '../../../base/coordinates/coordinates';

export const SENTENCES = ['RMC', 'VTG', 'GGA', 'GSA', 'GSV', 'GLL'] as const;
export type SentenceName = (typeof SENTENCES)[number];

/** By RMC's letter: autonomous, differential, estimated by dead reckoning, manual, simulated, and not valid. */
const GGA_QUALITIES = { A: 1, D: 2, E: 6, M: 7, S: 8, N: 0 };
const TIME = '120000.00';

export interface Fix extends Coordinates {
  mode: keyof typeof GGA_QUALITIES;
  satellites: number;
  /** How badly the satellites stand: 1 is ideal. */
  hdop: number;
}

export function withChecksum(body: string): string {
  const checksum = [...body].reduce((sum, character) => sum ^ character.charCodeAt(0), 0);
  return `$${body}*${checksum.toString(16).toUpperCase().padStart(2, '0')}\r\n`;
}

function angleFields(angle: number, width: number, letters: string): string {
  const units = Math.round(Math.abs(angle) * 6_000_000);
  const degrees = String(Math.floor(units / 6_000_000)).padStart(width, '0');
  return `${degrees}${((units % 6_000_000) / 100_000).toFixed(5).padStart(8, '0')},${letters.charAt(Number(angle < 0))}`;
}

export function sentenceOf(name: SentenceName, fix: Fix | undefined): string {
  const place = fix ? `${angleFields(fix.latitude, 2, 'NS')},${angleFields(fix.longitude, 3, 'EW')}` : ',,,';
  const { mode = 'N', satellites = 0, hdop = 99.99 } = fix ?? {};
  const status = fix ? 'A' : 'V';
  const figures = `${String(satellites).padStart(2, '0')},${hdop.toFixed(2)}`;
  const used = Array.from({ length: 12 }, (_, slot) => (slot < satellites ? 10 + slot : '')).join();
  const bodies: Record<SentenceName, string[]> = {
    RMC: [`GNRMC,${TIME},${status},${place},0.012,,010125,,,${mode},V`],
    VTG: [`GNVTG,,T,,M,0.012,N,0.022,K,${mode}`],
    GGA: [`GNGGA,${TIME},${place},${GGA_QUALITIES[mode]},${figures},120.0,M,47.0,M,,`],
    GSA: [`GNGSA,A,${fix ? 3 : 1},${used},1.92,${hdop.toFixed(2)},1.63,1`],
    GSV: [1, 2, 3].map(
      (n) => `GPGSV,3,${n},12,1${n},45,083,41,2${n},17,308,33,0${n},07,344,29,3${n},22,228,35,1`,
    ),
    GLL: [`GNGLL,${place},${TIME},${status},${mode}`],
  };
  return bodies[name].map(withChecksum).join('');
}
