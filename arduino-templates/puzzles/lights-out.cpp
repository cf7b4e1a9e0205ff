// Lights-out: each key flips some lamps, and the finder must get them all on, or all off.
//
// Lamps and keys are bits of a number, the first in the lowest. Pressing a key twice undoes it and the order
// does not matter, so a solution is just a set of keys. Every other solution differs from it by sets of keys
// that change nothing, so trying all of those finds the shortest.
#include "../core/cue-player.h"
#include "../core/dice.h"
#include "../core/keys.h"
#include "../core/neighbours.h"
#include "../core/play-log.h"
#include "../core/progress.h"
#include "../core/scene.h"

namespace cachesmith {

const uint8_t MOST_DEALS = 32;
const Millis SOLVED_PAUSE_MS = 500;

static const Panel* panel;
static uint32_t lit;
static uint32_t solution;  // not always the shortest
static Stopwatch sinceMove, sinceDeal;

static uint32_t allLamps() { return 0xFFFFFFFF >> (32 - panel->flips.size()); }
static uint32_t goalOf(const LightsOut& game) { return game.goal == Goal::AllOn ? allLamps() : 0; }

static uint8_t countOf(uint32_t bits) {
  uint8_t count = 0;
  for (; bits != 0; bits &= bits - 1) count++;
  return count;
}

static void press(uint8_t cell) {
  lit ^= panel->flips[cell];
  solution ^= 1UL << cell;
  scene::touch();
}

static void shortenSolution() {
  uint32_t tried = solution;
  uint8_t fewest = countOf(solution);
  // Each round adds or removes one idle set, in the order of a Gray code, which reaches every combination.
  for (uint16_t round = 1; round < 1U << panel->idleSets.size(); round++) {
    tried ^= panel->idleSets[__builtin_ctz(round)];
    uint8_t count = countOf(tried);
    if (count >= fewest) continue;
    fewest = count;
    solution = tried;
  }
  tally.hint = __builtin_ffsl(solution);
}

// Starting from the goal and pressing keys at random can only give a start that has a solution.
static void shuffle(const LightsOut& game) {
  for (uint8_t deal = 0; deal < MOST_DEALS && (lit == 0 || lit == allLamps()); deal++) {
    for (uint8_t cell = 0; cell < panel->flips.size(); cell++) {
      if (chance.roll(2)) press(cell);
    }
  }
  if (lit == goalOf(game)) press(0);
}

static void begin(const Puzzle& puzzle) {
  const LightsOut& game = puzzle.lightsOut;
  panel = &game.panels[(playLog::starts() - 1) % game.panels.size()];
  lit = goalOf(game);
  solution = 0;
  for (uint8_t cell = 0; cell < panel->flips.size(); cell++) {
    if (panel->startKeys & (1UL << cell)) press(cell);
  }
  if (lit == goalOf(game)) shuffle(game);
  shortenSolution();
  tally.moves = 0;
  tally.par = countOf(solution);
  tally.size = panel->flips.size();
  sinceDeal.restart();
}

// The cell whose key has just gone down. Keys that go down at once are no move.
static uint8_t pressedCell(const LightsOut& game) {
  if (!keys::wasPressed(ANY_KEY)) return NONE;
  uint8_t pressed = NONE;
  for (uint8_t cell = 0; cell < panel->flips.size(); cell++) {
    if (!keys::wasPressed(game.cells[cell].key)) continue;
    if (pressed != NONE) return NONE;
    pressed = cell;
  }
  return tally.moves > 0 && !sinceMove.hasRun(keys::CHORD_MS) ? NONE : pressed;
}

// Each board of a ring has one cell. Its own key flips its neighbours too, and theirs flip it.
static Outcome updateRing(const LightsOut& game, bool isPressed) {
  if (isPressed) neighbours.flipsToSend++;
  for (; neighbours.flipsReceived > 0; neighbours.flipsReceived--) press(0);
  bool isWon = neighbours.areAllLampsRight && lit == goalOf(game);
  neighbours.isOwnLampRight = lit == goalOf(game) && !isWon;
  return isWon ? Outcome::Won : Outcome::Waiting;
}

static void offerHelp(const Puzzle& puzzle) {
  const LightsOut& game = puzzle.lightsOut;
  if (keys::wasPressed(game.restartKey)) begin(puzzle);
  bool isHintAllowed = game.hintOnlyWith == NONE || keys::isOn(game.hintOnlyWith);
  if (keys::wasPressed(game.hintKey) && isHintAllowed) foreground.play(game.hint);
}

static Outcome update(const Puzzle& puzzle) {
  const LightsOut& game = puzzle.lightsOut;
  bool isInRing = neighbours.ownNumber != 0;
  // The finder gets a moment to see the solved lamps.
  if (!isInRing && lit == goalOf(game)) return sinceMove.hasRun(SOLVED_PAUSE_MS) ? Outcome::Won : Outcome::Showing;
  if (game.mostMoves != 0 && tally.moves >= game.mostMoves) return Outcome::Lost;

  uint8_t cell = pressedCell(game);
  if (cell != NONE) {
    foreground.stop();
    press(cell);
    shortenSolution();
    if (tally.moves < 9999) tally.moves++;
    sinceMove.restart();
  }
  if (isInRing) return updateRing(game, cell != NONE);
  if (cell == NONE) offerHelp(puzzle);
  return Outcome::Waiting;
}

static void paint(const Puzzle& puzzle) {
  const LightsOut& game = puzzle.lightsOut;
  uint32_t bits = lit;
  for (const Cell& cell : game.cells) {
    if (bits & 1) {
      scene::light(cell.lamp, game.color);
      scene::light(cell.secondLamp, game.color);
    }
    bits >>= 1;
  }
  scene::write(game.screen, game.text, sinceDeal, game.scrollMs, game.showsLampsAsCapitals ? lit : 0);
}

static bool isTouched(const Puzzle& puzzle) {
  for (const Cell& cell : puzzle.lightsOut.cells) {
    if (keys::wasPressed(cell.key)) return true;
  }
  return false;
}

const PuzzleCode lightsOutPuzzle PROGMEM = {begin, update, paint, isTouched, nullptr};

}  // namespace cachesmith
