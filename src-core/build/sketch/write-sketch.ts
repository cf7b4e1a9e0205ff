import { BOARDS } from '../../catalog/boards/list';
import type { Design } from '../../design/schema/design';
import { upperFirst } from '../../model/records/record-type';
import { objectsFor } from '../image/build-image';
import { encodeRecords } from '../records/encode';
import { wordsOf } from '../records/identifiers';
import { commentText, writeRecords } from './write-records';

export interface Sketch {
  /** Of the folder and of its `.ino` file. */
  name: string;
  ino: string;
  /** Paths under `arduino-templates/`, to be copied under the sketch's `src/`. */
  engineFiles: string[];
}

/** Windows keeps these for devices. */
export const DEVICE_NAME = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i;

/** The design must have passed its checks. */
export function writeSketch(design: Design): Sketch {
  const records = encodeRecords(design);
  const modules = objectsFor(design, records).filter(({ name }) => name !== 'main');
  return {
    name: sketchName(design.name),
    ino: `${introduction(design)}\n${writeRecords(records)}\n${ENDING}`,
    engineFiles: [...new Set(modules.flatMap(({ sources }) => sources))].sort(),
  };
}

/** The Arduino IDE takes up to 63 plain letters and digits. */
export function sketchName(boxName: string): string {
  const name = wordsOf(boxName).map(upperFirst).join('').slice(0, 60);
  return /^[A-Z]/.test(name) && !DEVICE_NAME.test(name) ? name : `Box${name}`;
}

function introduction({ name, board }: Design): string {
  return `// ${commentText(name)}, a puzzle box made with Cachesmith.
//
// Choose the board "${BOARDS[board].arduino.menuName}" and press Upload. No library is needed.
//
// This file is the box's design: its parts, its puzzles, and its cues, which are the lists of
// steps that make its lights and sounds. The folder "src" holds the engine that plays them.
//
// Change any number you like, or add a line to a list. Times are in milliseconds (1000 to a second)
// and tones in hertz (440 is the A above middle C). Within { }, keep the fields in their order;
// those left off the end are zero. src/core/records.h lists them all.

#include "src/core/box.h"

namespace cachesmith {
`;
}

const ENDING = `}  // namespace cachesmith

void setup() {
  cachesmith::box::begin();
}

void loop() {
  cachesmith::box::run();

  // Your own code can go here. It runs about a thousand times a second while the box is awake.
  // millis() and Serial.print() (at 115200 baud) work. Avoid delay(), which would hold up the game,
  // and tone(), analogWrite(), Servo and SoftwareSerial, whose timers and interrupts the engine uses.
}
`;
