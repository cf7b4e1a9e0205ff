// A code to enter, on keys or on a dial. Keys that are pressed together are written in brackets, as in "1(23)4".
#include <string.h>

#include "../core/cue-player.h"
#include "../core/dials.h"
#include "../core/dice.h"
#include "../core/gesture.h"
#include "../core/keys.h"
#include "../core/life.h"
#include "../core/scene.h"
#include "../core/tweaks.h"

namespace cachesmith {

static Gesture gesture;
static Stopwatch sinceBegin, sinceTurn;
static bool isDialMoving;

static char symbolAt(const CodeLock& game, uint8_t index) { return pgm_read_byte(game.symbols + index); }

// In symbols, where keys pressed together are one.
static uint8_t countIn(const char* code) {
  uint8_t count = 0;
  for (bool isInChord = false; *code != '\0'; code++) {
    if (!isInChord) count++;
    if (*code == '(' || *code == ')') isInChord = *code == '(';
  }
  return count;
}

static void clearEntry() {
  tally.entry[0] = '\0';
  scene::touch();
}

// The oldest character makes way when there is no room.
static void append(char symbol) {
  uint8_t length = strlen(tally.entry);
  if (length == LONGEST_ENTRY) memmove(tally.entry, tally.entry + 1, --length);
  tally.entry[length] = symbol;
  tally.entry[length + 1] = '\0';
  scene::touch();
}

static bool hasLesson(const CodeLock& game) { return game.canBeTaught && tweaks::lesson().length > 0; }

static bool matches(const CodeLock& game, const char* answer) {
  int8_t extra = strlen(tally.entry) - strlen(answer);
  return extra >= 0 && strcmp(tally.entry + (game.isRolling ? extra : 0), answer) == 0;
}

// A random or taught code is the only answer. `longest` gets the length of the longest one.
static bool isRight(const CodeLock& game, uint8_t& longest) {
  longest = countIn(tally.code);
  if (matches(game, tally.code)) return true;
  if (game.randomLength != 0 || hasLesson(game)) return false;
  for (const Answer& answer : game.answers) {
    char text[LONGEST_ENTRY + 1] = {};
    strncpy_P(text, answer.text, LONGEST_ENTRY);
    if (matches(game, text)) return true;
    if (countIn(text) > longest) longest = countIn(text);
  }
  return false;
}

// As in Mastermind: symbols in the right place, and others that the code has somewhere.
static void score() {
  char unmatched[LONGEST_ENTRY + 1];
  strcpy(unmatched, tally.code);
  uint8_t inPlace = 0, anywhere = 0, codeLength = strlen(tally.code);
  for (uint8_t at = 0; tally.entry[at] != '\0'; at++) {
    if (at < codeLength && tally.entry[at] == tally.code[at]) inPlace++;
    char* found = strchr(unmatched, tally.entry[at]);
    if (!found) continue;
    *found = ' ';
    anywhere++;
  }
  tally.rightPlace = inPlace;
  tally.rightSymbol = anywhere - inPlace;
}

static Outcome learn() {
  uint8_t length = strlen(tally.entry);
  // A mashed entry would be a code that nobody can type.
  if (length > LONGEST_LESSON || strchr(tally.entry, '?')) return Outcome::Dropped;
  tweaks::learn(tally.entry, length);
  return Outcome::Won;
}

static Outcome judge(const CodeLock& game, bool isEntered) {
  uint8_t longest;
  bool isCorrect = isRight(game, longest);
  bool isComplete = game.enterKey != NONE ? isEntered : countIn(tally.entry) >= longest;
  if (life::isTeaching()) return isComplete ? learn() : Outcome::Waiting;
  if (isCorrect && (isEntered || game.enterKey == NONE)) return Outcome::Won;
  if (!isComplete || game.isRolling) return Outcome::Waiting;
  score();
  clearEntry();
  return Outcome::WrongAnswer;
}

static bool isAnyHeld(const CodeLock& game) {
  for (const Number& key : game.keys) {
    if (keys::isOn(key)) return true;
  }
  return false;
}

// Returns whether a symbol was added.
static bool takeKeys(const CodeLock& game) {
  gesture.watch(game.keys);
  if (!gesture.isUnderWay() || (game.hasChords && isAnyHeld(game))) return false;
  uint16_t pressed = gesture.take();
  if (pressed == 0) return false;

  bool isChord = pressed & (pressed - 1);
  if (isChord) append(game.hasChords ? '(' : '?');
  if (isChord && !game.hasChords) return true;
  for (uint8_t index = 0; pressed != 0; index++, pressed >>= 1) {
    if (pressed & 1) append(symbolAt(game, index));
  }
  if (isChord) append(')');
  return true;
}

static char symbolOnDial(const CodeLock& game) {
  return symbolAt(game, uint32_t(dials::steadyValueOf(game.dial)) * strlen_P(game.symbols) / (game.dialTop + 1));
}

// A symbol is taken at the dial's key or, with none, when the dial has come to rest on it.
static bool takeDial(const CodeLock& game) {
  if (game.dial == NONE) return false;
  if (dials::wasTurned(game.dial) && symbolOnDial(game) != tally.dial[0]) {
    tally.dial[0] = symbolOnDial(game);
    isDialMoving = true;
    sinceTurn.restart();
    scene::touch();
  }
  if (game.dialKey != NONE ? !keys::wasPressed(game.dialKey) : !isDialMoving || !sinceTurn.hasRun(game.restMs)) return false;
  isDialMoving = false;
  append(tally.dial[0]);
  foreground.play(game.pressed);
  return true;
}

static void begin(const Puzzle& puzzle) {
  const CodeLock& game = puzzle.codeLock;
  memset(tally.code, 0, sizeof tally.code);
  if (hasLesson(game)) memcpy(tally.code, tweaks::lesson().bytes, tweaks::lesson().length);
  else if (game.randomLength == 0) strncpy_P(tally.code, game.answers[0].text, LONGEST_ENTRY);
  for (uint8_t at = 0; at < game.randomLength; at++) tally.code[at] = symbolAt(game, chance.roll(strlen_P(game.symbols)));

  if (game.dial != NONE) tally.dial[0] = symbolOnDial(game);
  tally.rightPlace = tally.rightSymbol = 0;
  isDialMoving = false;
  gesture.forget();
  sinceBegin.restart();
  clearEntry();
}

static Outcome update(const Puzzle& puzzle) {
  const CodeLock& game = puzzle.codeLock;
  // Whoever chooses the stage by a key cannot know a random code yet.
  if (game.randomLength != 0 && sinceBegin.elapsed() == 0) return Outcome::Waiting;
  if (wasAnyPressed(game.keys) || keys::wasPressed(game.clearKey)) foreground.play(game.pressed);
  if (keys::wasPressed(game.clearKey)) clearEntry();
  if (takeKeys(game) || takeDial(game)) return judge(game, false);
  if (isDialMoving && game.dialKey == NONE) return Outcome::Showing;
  bool isEntered = keys::wasPressed(game.enterKey) && tally.entry[0] != '\0' && !gesture.isUnderWay();
  return isEntered ? judge(game, true) : Outcome::Waiting;
}

static void paint(const Puzzle& puzzle) {
  const CodeLock& game = puzzle.codeLock;
  scene::write(game.screen, game.text, sinceBegin, game.scrollMs);
}

static bool isTouched(const Puzzle& puzzle) {
  const CodeLock& game = puzzle.codeLock;
  return wasAnyPressed(game.keys) || keys::wasPressed(game.dialKey) || dials::wasTurned(game.dial);
}

const PuzzleCode codeLockPuzzle PROGMEM = {begin, update, paint, isTouched, nullptr, true};

}  // namespace cachesmith
