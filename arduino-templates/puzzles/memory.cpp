// The memory puzzle: the box shows a sequence of signals, and the finder repeats it on the keys.
#include "../core/cue-player.h"
#include "../core/dice.h"
#include "../core/keys.h"
#include "../core/life.h"
#include "../core/scene.h"

namespace cachesmith {

// Two keys that go down within this time were pressed at once, which is a wrong answer.
const Millis CHORD_MS = 50;
const uint8_t SEVERAL = NONE - 1;

enum class Turn : uint8_t { Flash, Gap, Answer, Right, Wrong, BetweenLevels };

static Turn turn;
static Stopwatch stopwatch;  // since the last flash, gap or press began
static Dice sequence;        // as it stands before the first signal
static Dice cursor;          // as it stands before the next one
static uint8_t position;     // how many signals have been shown, or answered
static uint8_t litSignal;

static void showSignal(uint8_t signal) {
  litSignal = signal;
  scene::touch();
}

static void rewind() {
  cursor = sequence;
  position = 0;
  stopwatch.restart();
}

static uint8_t nextSignal(const Memory& memory) {
  position++;
  return cursor.roll(memory.signals.size());
}

static void flashNext(const Memory& memory) {
  showSignal(nextSignal(memory));
  turn = Turn::Flash;
}

// The signal whose key went down in this tick, NONE or SEVERAL.
static uint8_t pressedSignal(const Memory& memory) {
  if (!keys::wasPressed(ANY_KEY)) return NONE;
  uint8_t pressed = NONE;
  for (uint8_t signal = 0; signal < memory.signals.size(); signal++) {
    if (keys::wasPressed(memory.signals[signal].key)) pressed = pressed == NONE ? signal : SEVERAL;
  }
  return pressed;
}

static bool isChord(uint8_t pressed) {
  return pressed == SEVERAL || (pressed != NONE && position > 0 && !stopwatch.hasRun(CHORD_MS));
}

static Outcome show(const Memory& memory, const Level& level) {
  if (turn == Turn::Flash && stopwatch.lap(level.showMs)) {
    showSignal(NONE);
    turn = Turn::Gap;
  }
  if (turn == Turn::Gap && stopwatch.lap(level.gapMs)) {
    if (position < level.length) {
      flashNext(memory);
    } else {
      rewind();
      foreground.play(memory.yourTurn);
      turn = Turn::Answer;
    }
  }
  return Outcome::Showing;
}

static Outcome takeAnswer(const Memory& memory, const Level& level) {
  uint8_t pressed = pressedSignal(memory);
  if (pressed == NONE) {
    if (litSignal != NONE && stopwatch.hasRun(memory.echoMs)) showSignal(NONE);
    return stopwatch.hasRun(memory.pressTimeoutMs) ? Outcome::Abandoned : Outcome::Waiting;
  }
  if (isChord(pressed)) return Outcome::Lost;

  foreground.stop();
  showSignal(pressed);
  stopwatch.restart();
  if (pressed != nextSignal(memory)) turn = Turn::Wrong;
  else if (position >= level.length) turn = Turn::Right;
  return Outcome::Showing;
}

// The last press gets its echo, and a second key may yet turn it into a chord.
static Outcome giveVerdict(const Memory& memory) {
  if (isChord(pressedSignal(memory))) return Outcome::Lost;
  if (!stopwatch.hasRun(memory.echoMs) || !stopwatch.hasRun(CHORD_MS)) return Outcome::Showing;
  if (turn == Turn::Wrong) return Outcome::Lost;
  if (progress.level + 1 == memory.levels.size()) return Outcome::Won;

  showSignal(NONE);
  foreground.play(memory.levelWon);
  progress.level++;
  turn = Turn::BetweenLevels;
  return Outcome::Showing;
}

static void begin(const Puzzle& puzzle) {
  sequence = chance.deal();
  rewind();
  flashNext(puzzle.memory);
}

static Outcome awaitNextLevel(const Memory& memory) {
  if (foreground.isPlaying()) return Outcome::Waiting;
  if (memory.sequence == Sequence::Fresh) sequence = chance.deal();
  rewind();
  flashNext(memory);
  return Outcome::Showing;
}

static Outcome update(const Puzzle& puzzle) {
  const Memory& memory = puzzle.memory;
  switch (turn) {
    case Turn::Flash:
    case Turn::Gap: return show(memory, memory.levels[progress.level]);
    case Turn::Answer: return takeAnswer(memory, memory.levels[progress.level]);
    case Turn::BetweenLevels: return awaitNextLevel(memory);
    default: return giveVerdict(memory);
  }
}

static void paint(const Puzzle& puzzle) {
  if (litSignal == NONE) return;
  const Signal& signal = puzzle.memory.signals[litSignal];
  scene::light(signal.lamp, signal.color);
  scene::sound(0, signal.toneHz);
}

const PuzzleCode memoryPuzzle PROGMEM = {begin, update, paint};

}  // namespace cachesmith
