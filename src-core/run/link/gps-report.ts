/** What a box makes of its GPS. It tells this about once a second during the wiring test. */

/** In the order of the engine's enums. */
const HEARD = ['nothing', 'gibberish', 'sentences'] as const;
const FIXES = ['none', 'poor', 'fair', 'good'] as const;
export const GPS_BAUDS = [9600, 38_400, 115_200] as const;
const NOT_GIVEN = 255;

export interface GpsReport {
  heard: (typeof HEARD)[number];
  /** At which it is listening. */
  baud: number;
  fix: (typeof FIXES)[number];
  /** Only a module that sends GGA tells. */
  satellites?: number;
}

export function readGpsReport([, heard = 0, baud = 0, fix = 0, satellites]: Uint8Array): GpsReport {
  return {
    heard: HEARD[heard] ?? 'nothing',
    baud: GPS_BAUDS[baud] ?? 0,
    fix: FIXES[fix] ?? 'none',
    satellites: satellites === NOT_GIVEN ? undefined : satellites,
  };
}
