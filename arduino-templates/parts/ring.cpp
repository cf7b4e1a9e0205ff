// The leads that join this board to its two neighbours, and one that all boards of the ring share.
// A low pulse from a neighbour flips this board. The shared lead is low while any board is wrong.
#include "../board/pause.h"
#include "../board/pins.h"
#include "../core/clock.h"
#include "../core/design.h"
#include "../core/ring-state.h"

namespace cachesmith {

const Millis PULSE_MS = 30;
// A lead must have been low for this long, which no spike is, and as long high before the next pulse counts.
const uint8_t STEADY_TICKS = 9;
// Far longer than a flip takes to reach a neighbour, so a state in passing is no win.
const Millis ALL_RIGHT_MS = 300;
// After a win the shared lead is left alone for this long, until every board has seen it too.
const Millis LINGER_MS = 200;

struct Neighbour {
  uint8_t lowTicks;  // counts up while its lead is low, and down while it is high
  bool isInPulse;
};

static Neighbour previous, next;
static bool isPulsing, isLingering, hasSeenOthers;
static Stopwatch sinceEdge, sinceAnyWrong, sinceAllRight;

static void holdSharedLead(const Ring& ring, bool isHeld) {
  if (isHeld) pins::makeOutput(ring.solvedPin, false);
  else pins::makeInput(ring.solvedPin, true);
}

static void begin(const Part& part) {
  const Ring& ring = part.ring;
  ringState.ownNumber = ring.number;
  pins::makeInput(ring.fromPreviousPin, true);
  pins::makeInput(ring.fromNextPin, true);
  pins::makeOutput(ring.toPreviousPin, true);
  pins::makeOutput(ring.toNextPin, true);
  holdSharedLead(ring, true);
  sinceAnyWrong.restart();
}

static void listen(Neighbour& neighbour, uint8_t pin) {
  if (pins::read(pin)) {
    if (neighbour.lowTicks > 0 && --neighbour.lowTicks == 0) neighbour.isInPulse = false;
  } else if (neighbour.lowTicks < STEADY_TICKS && ++neighbour.lowTicks == STEADY_TICKS && !neighbour.isInPulse) {
    neighbour.isInPulse = true;
    ringState.flipsReceived++;
  }
}

static void send(const Ring& ring) {
  if ((!isPulsing && ringState.flipsToSend == 0) || !sinceEdge.hasRun(PULSE_MS)) return;
  sinceEdge.restart();
  isPulsing = !isPulsing;
  if (isPulsing) ringState.flipsToSend--;
  pins::write(ring.toPreviousPin, !isPulsing);
  pins::write(ring.toNextPin, !isPulsing);
}

// A shared lead that has come off would say that all are right. So another board must first be seen holding it.
static void lookForOthers(const Ring& ring) {
  holdSharedLead(ring, false);
  pauseMicros(30);
  hasSeenOthers = !pins::read(ring.solvedPin);
}

static void poll(const Part& part) {
  const Ring& ring = part.ring;
  listen(previous, ring.fromPreviousPin);
  listen(next, ring.fromNextPin);
  send(ring);

  if (!hasSeenOthers) lookForOthers(ring);
  if (!hasSeenOthers || !ringState.isOwnLampRight || !pins::read(ring.solvedPin)) sinceAnyWrong.restart();
  ringState.areAllLampsRight = sinceAnyWrong.hasRun(ALL_RIGHT_MS);
  if (ringState.areAllLampsRight) sinceAllRight.restart();
  isLingering = ringState.areAllLampsRight || (isLingering && !sinceAllRight.hasRun(LINGER_MS));
  holdSharedLead(ring, !ringState.isOwnLampRight && !isLingering);
}

const PartCode ringPart PROGMEM = {begin, poll, nullptr, nullptr};

}  // namespace cachesmith
