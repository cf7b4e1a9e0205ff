// The step that sends Morse code. A dash lasts three dots. The gaps are one dot within a letter,
// three between letters, and seven between words and at the end.
#include "../core/cue-player.h"
#include "../core/scene.h"

namespace cachesmith {

static char symbolAt(const Morse& morse, uint16_t position) {
  const char* code = morse.code;
  return pgm_read_byte(code + position);
}

static bool isMark(char symbol) { return symbol == '.' || symbol == '-'; }

// Farnsworth spacing: the standard word has 31 dots' worth of letters, and 19 of gaps between them,
// which stretch to fill the time that one word may take.
static Millis spacingMs(const Morse& morse) {
  Millis dotMs = morse.dotMs;
  uint16_t wpmTenths = morse.overallWpmTenths;
  Millis wordMs = wpmTenths == 0 ? 0 : 600000 / wpmTenths;
  return wordMs > 50 * dotMs ? (wordMs - 31 * dotMs) / 19 : dotMs;
}

static bool update(const Step& step, CuePlayer& player) {
  const Morse& morse = step.morse;
  if (!player.isResting) {
    char mark = symbolAt(morse, player.position);
    if (isMark(mark) && !player.stopwatch.lap((mark == '-' ? 3 : 1) * morse.dotMs)) return false;
    if (isMark(mark)) player.position++;
    player.setResting(true);
  }

  uint16_t next = player.position;
  uint8_t spaces = 0;
  char symbol;
  for (; !isMark(symbol = symbolAt(morse, next)); next++) {
    if (symbol != ' ') spaces = 7;
    else if (spaces == 0) spaces = 3;
    if (symbol == '\0') break;
  }
  if (!player.stopwatch.lap(spaces == 0 ? Millis(morse.dotMs) : spaces * spacingMs(morse))) return false;
  player.position = next;
  player.setResting(false);
  return symbol == '\0';
}

static void paint(const Step& step, const CuePlayer& player) {
  const Morse& morse = step.morse;
  if (player.isResting) return;
  scene::light(morse.lamps, morse.color);
  scene::sound(morse.voice, morse.toneHz);
}

const StepCode morseStep PROGMEM = {update, paint};

}  // namespace cachesmith
