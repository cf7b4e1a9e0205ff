// Wires to part, in order or in any order, among decoys that must stay whole.
// Cutters make a wire chatter, so the last wire parted may always be put back, and so on backwards.
#include "../core/bit-set.h"
#include "../core/cue-player.h"
#include "../core/game-flow.h"
#include "../core/keeper.h"
#include "../core/keys.h"
#include "../core/random-numbers.h"
#include "../core/scene.h"

namespace cachesmith {

const uint8_t MOST_WIRES = 32;
// Someone who rips out a whole bundle parts the wrong wires too, within this time.
const Millis VERDICT_MS = 250;
const uint8_t FLICKER_STEP_MS = 10;

// Wires are numbered: those of the order first, then the decoys.
static BitSet parted, wrong, flickeredOn;
static uint8_t lastParted;
static Stopwatch sinceParting, sinceFlicker;
static uint8_t flickerStepsLeft[MOST_WIRES];

static uint8_t countOf(const Wires& game) { return game.order.size() + game.decoys.size(); }

static const Lead& leadAt(const Wires& game, uint8_t index) {
  uint8_t inOrder = game.order.size();
  return index < inOrder ? game.order[index] : game.decoys[index - inOrder];
}

static bool isWhole(const Wires& game, uint8_t index) { return keys::isOn(leadAt(game, index).key); }

static void notePutBack(const Wires& game, uint8_t index) {
  parted.set(index, false);
  if (wrong.has(index)) return wrong.set(index, false);
  if (game.isAnyOrder) return;
  // Those after it in the order have now been parted too early.
  while (++index < MOST_WIRES) wrong.set(index, parted.has(index));
}

static void noteParted(const Wires& game, uint8_t index) {
  bool isInTurn = index < game.order.size() && (game.isAnyOrder || index == parted.count());
  // A common lead that breaks parts every wire at once, which must not open the box.
  bool isAtOnce = lastParted != NONE && lastParted != index && !sinceParting.hasRun(keys::CHORD_MS);
  wrong.set(index, !isInTurn || isAtOnce || wrong.count() > 0);
  parted.set(index, true);
  lastParted = index;
  sinceParting.restart();
}

static void followWires(const Wires& game) {
  for (uint8_t index = 0; index < countOf(game); index++) {
    bool wasParted = parted.has(index);
    if (wasParted != isWhole(game, index)) continue;
    if (wasParted) notePutBack(game, index);
    else noteParted(game, index);
  }
  bool wasAnyWrong = tallies.attempt.wrongWires > 0;
  uint8_t wrongCount = tallies.attempt.wrongWires = wrong.count();
  tallies.attempt.wiresParted = parted.count();
  if (wrongCount > 0 && !wasAnyWrong && game.wrongWire == WrongWire::Blocks) {
    gameFlow::noteMistake();
    foreground.loop(game.blocked);
  }
  if (wrongCount == 0 && wasAnyWrong) foreground.stop();
  progress.level = uint8_t(tallies.attempt.wiresParted - wrongCount);
  scene::touch();
}

static void flicker(const Wires& game) {
  const Flicker* times = game.flicker;
  if (!times || !sinceFlicker.lap(FLICKER_STEP_MS)) return;
  for (uint8_t index = 0, count = countOf(game); index < count; index++) {
    uint8_t& stepsLeft = flickerStepsLeft[index];
    if (stepsLeft-- > 1) continue;
    uint8_t fewest = times->minMs / FLICKER_STEP_MS, most = times->maxMs / FLICKER_STEP_MS;
    stepsLeft = fewest + randomNumbers.below(most - fewest + 1);
    flickeredOn.set(index, !flickeredOn.has(index));
    scene::touch();
  }
}

static void begin(const Puzzle& puzzle) {
  parted.clear();
  wrong.clear();
  flickeredOn.clear();
  lastParted = NONE;
  for (uint8_t& steps : flickerStepsLeft) steps = 0;
  sinceFlicker.restart();
  followWires(puzzle.wires);
}

static Outcome update(const Puzzle& puzzle) {
  const Wires& game = puzzle.wires;
  if (keys::hasAnyChanged()) followWires(game);
  flicker(game);
  if (tallies.attempt.wrongWires > 0) return game.wrongWire == WrongWire::EndsGame ? Outcome::Lost : Outcome::Waiting;
  if (progress.level < game.order.size()) return Outcome::Waiting;
  return sinceParting.hasRun(VERDICT_MS) ? Outcome::Won : Outcome::Showing;
}

static void paint(const Puzzle& puzzle) {
  const Wires& game = puzzle.wires;
  for (uint8_t index = 0; index < countOf(game); index++) {
    if (!parted.has(index) && (!game.flicker || flickeredOn.has(index))) scene::light(leadAt(game, index).lamp, 0);
  }
}

static bool isTouched(const Puzzle& puzzle) {
  for (uint8_t index = countOf(puzzle.wires); index-- > 0;) {
    if (!isWhole(puzzle.wires, index)) return true;
  }
  return false;
}

static bool isInOrder(const Puzzle& puzzle, bool) { return !isTouched(puzzle); }

const PuzzleCode wiresPuzzle PROGMEM = {begin, update, paint, isTouched, isInOrder};

// Where stages run side by side, the wires can be left while all that are parted are right, and some are still to do.

static bool canBeLeft(const Keeper&, const Puzzle& puzzle) {
  return tallies.attempt.wrongWires == 0 && progress.level < puzzle.wires.order.size();
}

static void keep(const Keeper& keeper, const Puzzle&) { keeper.forWires.notes[0] = parted; }

static void resume(const Keeper& keeper, const Puzzle& puzzle) {
  parted = keeper.forWires.notes[0];
  wrong.clear();
  lastParted = NONE;
  followWires(puzzle.wires);
}

static void paintAside(const Keeper& keeper, const Puzzle& puzzle) {
  for (uint8_t index = 0; index < countOf(puzzle.wires); index++) {
    if (!keeper.forWires.notes[0].has(index)) scene::light(leadAt(puzzle.wires, index).lamp, 0);
  }
}

const KeeperCode forWiresKeeper PROGMEM = {canBeLeft, keep, resume, paintAside};

}  // namespace cachesmith
