// Lights-out: each key flips some lamps, and the finder must get them all on, or all off.
//
// Lamps and keys are bits of a number, the first in the lowest. Pressing a key twice undoes it and the order
// does not matter, so a solution is just a set of keys. Every other solution differs from it by sets of keys
// that change nothing, so trying all of those finds the shortest.
#include "../core/bit-set.h"
#include "../core/cue-player.h"
#include "../core/keeper.h"
#include "../core/keys.h"
#include "../core/play-log.h"
#include "../core/progress.h"
#include "../core/random-numbers.h"
#include "../core/ring-state.h"
#include "../core/scene.h"

namespace cachesmith {

const uint8_t MOST_DEALS = 32;
const Millis SOLVED_PAUSE_MS = 500;

static const Panel* panel;
static BitSet lit;
static BitSet solution;  // not always the shortest
static uint8_t cellCount, litAtGoal;
static Stopwatch sinceMove, sinceDeal;

static bool isSolved() { return tallies.attempt.lampsLit == litAtGoal; }
static bool areAllAlike() { return tallies.attempt.lampsLit == 0 || tallies.attempt.lampsLit == cellCount; }

static void press(uint8_t cell) {
  lit.flipAll(panel->flips[cell]);
  tallies.attempt.lampsLit = lit.count();
  solution.set(cell, !solution.has(cell));
  scene::touch();
}

static void shortenSolution() {
  BitSet tried = solution;
  uint8_t fewest = solution.count();
  // Each round adds or removes one idle set, in the order of a Gray code, which reaches every combination.
  for (uint16_t round = 1; round < 1U << panel->idleSets.size(); round++) {
    tried.flipAll(panel->idleSets[__builtin_ctz(round)]);
    uint8_t count = tried.count();
    if (count >= fewest) continue;
    fewest = count;
    solution = tried;
  }
  tallies.hint = 0;
  for (uint8_t cell = cellCount; cell > 0; cell--) {
    if (solution.has(cell - 1)) tallies.hint = cell;
  }
}

// Starting from the goal and pressing keys at random can only give a start that has a solution.
static void shuffle() {
  for (uint8_t deal = 0; deal < MOST_DEALS && areAllAlike(); deal++) {
    for (uint8_t cell = 0; cell < cellCount; cell++) {
      if (randomNumbers.below(2)) press(cell);
    }
  }
  if (isSolved()) press(0);
}

static void choosePanel(const LightsOut& game) {
  panel = &game.panels[uint16_t(playLog::starts() - 1) % game.panels.size()];
  tallies.size = cellCount = panel->flips.size();
  litAtGoal = game.goal == Goal::AllOn ? cellCount : 0;
}

static void begin(const Puzzle& puzzle) {
  choosePanel(puzzle.lightsOut);
  tallies.attempt.lampsLit = litAtGoal;
  lit.clear();
  solution.clear();
  for (uint8_t cell = 0; cell < litAtGoal; cell++) lit.set(cell, true);
  BitSet startKeys = {{panel->startKeys}};
  for (uint8_t cell = 0; cell < cellCount; cell++) {
    if (startKeys.has(cell)) press(cell);
  }
  if (isSolved()) shuffle();
  shortenSolution();
  tallies.moves = 0;
  tallies.par = solution.count();
  sinceDeal.restart();
}

// The cell whose key has just gone down. Keys that go down at once are no move.
static uint8_t pressedCell(const LightsOut& game) {
  if (!keys::wasPressed(ANY_KEY)) return NONE;
  uint8_t pressed = NONE;
  for (uint8_t cell = 0; cell < cellCount; cell++) {
    if (!keys::wasPressed(game.cells[cell].key)) continue;
    if (pressed != NONE) return NONE;
    pressed = cell;
  }
  return tallies.moves > 0 && !sinceMove.hasRun(keys::CHORD_MS) ? NONE : pressed;
}

// Each board of a ring has one cell. Its own key flips its neighbours too, and theirs flip it.
static Outcome updateRing(bool isPressed) {
  if (isPressed) ringState.flipsToSend++;
  for (; ringState.flipsReceived > 0; ringState.flipsReceived--) press(0);
  bool isWon = ringState.areAllLampsRight && isSolved();
  ringState.isOwnLampRight = isSolved() && !isWon;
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
  bool isInRing = ringState.ownNumber != 0;
  // The finder gets a moment to see the solved lamps.
  if (!isInRing && isSolved()) return sinceMove.hasRun(SOLVED_PAUSE_MS) ? Outcome::Won : Outcome::Showing;
  if (game.mostMoves != 0 && tallies.moves >= game.mostMoves) return Outcome::Lost;

  uint8_t cell = pressedCell(game);
  if (cell != NONE) {
    foreground.stop();
    press(cell);
    shortenSolution();
    if (tallies.moves < 9999) tallies.moves++;
    sinceMove.restart();
  }
  if (isInRing) return updateRing(cell != NONE);
  if (cell == NONE) offerHelp(puzzle);
  return Outcome::Waiting;
}

static void paintLamps(const LightsOut& game, const BitSet& lamps) {
  uint8_t index = 0;
  for (const Cell& cell : game.cells) {
    if (!lamps.has(index++)) continue;
    scene::light(cell.lamp, game.color);
    scene::light(cell.secondLamp, game.color);
  }
}

static void paint(const Puzzle& puzzle) {
  const LightsOut& game = puzzle.lightsOut;
  paintLamps(game, lit);
  scene::write(game.screen, game.text, sinceDeal, game.scrollMs);
  if (game.showsLampsAsCapitals && game.text) scene::showAsCapitals(game.screen, lit.bits);
}

static bool isTouched(const Puzzle& puzzle) {
  for (const Cell& cell : puzzle.lightsOut.cells) {
    if (keys::wasPressed(cell.key)) return true;
  }
  return false;
}

const PuzzleCode lightsOutPuzzle PROGMEM = {begin, update, paint, isTouched, nullptr};

// Where stages run side by side.

static bool canBeLeft(const Keeper&, const Puzzle& puzzle) {
  uint8_t most = puzzle.lightsOut.mostMoves;
  return !isSolved() && (most == 0 || tallies.moves < most);
}

static void keep(const Keeper& keeper, const Puzzle&) { keeper.forLightsOut.notes[0] = LightsOutNotes{lit, solution, tallies.moves, tallies.par}; }

static void resume(const Keeper& keeper, const Puzzle& puzzle) {
  const LightsOutNotes& notes = keeper.forLightsOut.notes[0];
  choosePanel(puzzle.lightsOut);
  lit = notes.lit;
  solution = notes.solution;
  tallies.attempt.lampsLit = lit.count();
  tallies.moves = notes.moves;
  tallies.par = notes.par;
  shortenSolution();
  sinceDeal.restart();
}

static void paintAside(const Keeper& keeper, const Puzzle& puzzle) { paintLamps(puzzle.lightsOut, keeper.forLightsOut.notes[0].lit); }

const KeeperCode forLightsOutKeeper PROGMEM = {canBeLeft, keep, resume, paintAside};

}  // namespace cachesmith
