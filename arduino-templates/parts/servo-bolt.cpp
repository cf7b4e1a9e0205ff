// A servo that slides a bolt. The lid cannot be shut while the bolt is out, so it stays back until the lid is shut.
// A lid switch tells when that is. Without one the finder does, by a press.
#include "../board/pins.h"
#include "../core/box.h"
#include "../core/clock.h"
#include "../core/cue-player.h"
#include "../core/gesture.h"
#include "../core/locks.h"
#include "../core/owed-win.h"
#include "../core/progress.h"
#include "../core/scene.h"
#include "shared/lock-flags.h"
#include "shared/servo-motor.h"

namespace cachesmith {

const Millis LID_STEADY_MS = 100;
const Millis LID_SHUT_MS = 1500;  // time for the finder to press it home
const Millis NEVER_LIFTED_MS = 60000;
const Millis STRAY_PRESS_MS = 2000;  // such as an enter key, or the other half of a double press
const Millis REWARDS_PRESSES_MS = 60000;
// Long enough to find that the lid will not shut, and over before the next finder comes.
const Millis SECOND_CHANCE_MS = 30000;
const uint8_t ALARM_MS = 32;  // as box::keepAsking() sets it

enum class Position : uint8_t {
  Unknown,  // with a lid switch: from power-up until the lid is shut
  Back,
  JustLocked,  // and may have missed the lid
  Locked,
};

struct BoltState {
  Position position;
  bool mayDrive;      // false while it must stay wherever the last power cut left it
  bool hasSeenLidUp;  // since it was drawn back
  bool isLidUp;
  bool wasPressed, wasRewardGoingOn;  // in the last tick
  uint8_t state;
  Stopwatch sinceMove, sinceLidAgreed, sinceLidMoved;
  Millis sleptMs;  // since the move, as a stopwatch stands still in sleep
};

static BoltState boltStates[locks::MOST];

static __attribute__((noinline)) BoltState& stateOf(const Bolt& bolt) { return boltStates[bolt.lock]; }

static bool __attribute__((noinline)) hasLidSwitch(const Bolt& bolt) { return bolt.lidPin != NONE; }

static bool isLidMoving(const Bolt& bolt, const BoltState& now) {
  return hasLidSwitch(bolt) && pins::read(bolt.lidPin) != now.isLidUp;
}

static bool isWaitingForLid(const BoltState& now) { return now.position <= Position::Back; }

static bool isForgotten(const BoltState& now) { return now.sinceMove.elapsed() + now.sleptMs >= locks::FORGOTTEN_MS; }

static void __attribute__((noinline)) moveTo(BoltState& now, Position position) {
  now.position = position;
  now.mayDrive = true;
  now.hasSeenLidUp = false;
  now.sinceMove.restart();
  now.sleptMs = 0;
}

static void readLid(const Bolt& bolt, BoltState& now) {
  if (!isLidMoving(bolt, now)) now.sinceLidAgreed.restart();
  if (now.sinceLidAgreed.hasRun(LID_STEADY_MS)) {
    now.isLidUp = !now.isLidUp;
    now.sinceLidAgreed.restart();
    now.sinceLidMoved.restart();
  }
  now.hasSeenLidUp |= now.isLidUp;
}

static bool isBetweenGames() {
  switch (progress.phase) {
    case Phase::Intro:
    case Phase::Playing:
    case Phase::Failed:
    case Phase::Won:
    case Phase::Choosing:
    case Phase::NotReady:
    case Phase::Testing: return false;
    default: return true;
  }
}

// A press is judged a tick late, when it is known whether a game or the reward had a use for it.
static bool takePress(const Bolt& bolt, BoltState& now) {
  bool isRewardGoingOn = progress.phase == Phase::Reward && foreground.hasMoreToSay();
  bool isForReward = now.position == Position::Back && now.wasRewardGoingOn && isRewardGoingOn &&
                     !now.sinceMove.hasRun(REWARDS_PRESSES_MS);
  uint16_t strayMs = now.position == Position::Back ? STRAY_PRESS_MS : STRAY_PRESS_MS / 4;
  bool isForBolt = now.wasPressed && isBetweenGames() && !isForReward && now.sinceMove.hasRun(strayMs);

  now.wasRewardGoingOn = isRewardGoingOn;
  now.wasPressed = !owedWin::isUnclaimed() && wasAnyPressed(bolt.keys);
  return isForBolt;
}

// Returns what it needs of the box meanwhile.
static uint8_t __attribute__((noinline)) goByPresses(const Bolt& bolt, BoltState& now) {
  bool isPressed = takePress(bolt, now);
  if (now.position == Position::Locked) return 0;
  if (isPressed) moveTo(now, now.position == Position::Back ? Position::JustLocked : Position::Back);
  else if (now.position == Position::Back && isForgotten(now)) moveTo(now, Position::Locked);
  return locks::WantsPress;
}

static uint8_t __attribute__((noinline)) goByLid(const Bolt& bolt, BoltState& now) {
  readLid(bolt, now);
  // Under a lid that has been shut since power-up it locks at once, before its noise can drown a finder's knock.
  if (now.position == Position::Unknown) now.mayDrive = !now.hasSeenLidUp && !isLidMoving(bolt, now);
  // Not for ever, or a switch that flickers would keep the chip up.
  uint8_t timing = isWaitingForLid(now) && !isForgotten(now) ? locks::Timing : 0;
  if (now.isLidUp) {
    // Only just after locking: later, a broken wire or a tug at the lid would open the box.
    if (now.position == Position::JustLocked) moveTo(now, Position::Back);
    return locks::LidUp | (isLidMoving(bolt, now) ? timing : 0);
  }
  if (!isWaitingForLid(now)) return 0;

  bool isDue = now.sinceLidMoved.hasRun(LID_SHUT_MS) && !isLidMoving(bolt, now);
  if (now.position == Position::Back && !now.hasSeenLidUp) {
    if (foreground.hasNews()) now.sinceMove.restart();  // the winner is still listening
    isDue = isDue && now.sinceMove.hasRun(NEVER_LIFTED_MS);
  }
  if (isDue) moveTo(now, now.position == Position::Back ? Position::JustLocked : Position::Locked);
  return timing;
}

// A press that only asked to see the coordinates again must not cost the winner the opening.
static bool isSecondChanceOver(const Bolt& bolt, const BoltState& now) {
  return now.sinceMove.hasRun(SECOND_CHANCE_MS) && (hasLidSwitch(bolt) || progress.phase != Phase::Reminding);
}

// Under a raised lid it stays back, as it would jam.
static bool takeClosing(uint8_t lock, const BoltState& now) {
  uint8_t bit = locks::closedByStep & locks::bitOf(lock);
  locks::closedByStep ^= bit;
  return bit && now.position == Position::Back && !now.isLidUp;
}

// Power alone never draws the bolt back, nor throws it while the lid may be up.
static void begin(const Part& part) {
  const Bolt& bolt = part.bolt;
  BoltState& now = stateOf(bolt);
  pins::makeOutput(bolt.pin, false);
  if (hasLidSwitch(bolt)) pins::makeInput(bolt.lidPin, true);
  moveTo(now, hasLidSwitch(bolt) ? Position::Unknown : lockFlags::load(bolt.lock) ? Position::Back : Position::Locked);
  now.mayDrive = now.position == Position::Locked;
  now.sinceLidAgreed.restart();
  now.sinceLidMoved.restart();
}

static void poll(const Part& part) {
  const Bolt& bolt = part.bolt;
  uint8_t lock = bolt.lock;
  BoltState& now = stateOf(bolt);
  uint8_t state = hasLidSwitch(bolt) ? goByLid(bolt, now) : goByPresses(bolt, now);

  // The owner jogs it with the lid up, so it is left back afterwards.
  uint8_t degrees = locks::joggedDegrees(lock);
  bool isRequested = locks::takeRequest(lock);
  bool isClosedByStep = takeClosing(lock, now);
  if (isRequested || degrees != NONE) moveTo(now, Position::Back);
  else if (isClosedByStep) moveTo(now, Position::JustLocked);
  if (now.position == Position::JustLocked && isSecondChanceOver(bolt, now)) now.position = Position::Locked;

  bool isBack = now.position == Position::Back;
  // Saved before it moves, since its own current may reset the board.
  bool isSaved = hasLidSwitch(bolt) || lockFlags::save(lock, isBack);
  if (degrees == NONE) degrees = isBack ? bolt.openDeg : bolt.lockedDeg;
  // A request lets go for a tick, so that it is driven afresh even if it should be back already.
  bool isReady = now.mayDrive && isSaved && !isRequested;
  bool isDriven = servoMotor::follow(lock, bolt.pin, isReady ? degrees : NONE, bolt.travelMs);

  bool hasLetFinderIn = hasLidSwitch(bolt) ? now.hasSeenLidUp : isReady && !isDriven;
  if (locks::isOpen(lock) && (hasLetFinderIn || !isBack)) locks::close(lock);

  if (isDriven) state |= locks::Moving;
  if (isBack) state |= locks::Unbolted;
  if (now.position == Position::JustLocked || !isSaved) state |= locks::Timing;
  if (isWaitingForLid(now) && !isForgotten(now)) state |= locks::WantsPower;
  if (state != now.state) scene::touch();
  locks::setState(lock, now.state = state);
}

static void rest(const Part& part) {
  if (stateOf(part.bolt).state & locks::WantsPower) box::keepAsking();
}

// Wakes the chip, but not the box, for a lid that has moved or a finder who has forgotten.
static void lookInSleep(const Part& part) {
  BoltState& now = stateOf(part.bolt);
  if (!(now.state & locks::WantsPower)) return;
  now.sleptMs += ALARM_MS;
  if (isLidMoving(part.bolt, now) || isForgotten(now)) box::wakeChip();
}

const PartCode boltPart PROGMEM = {begin, poll, nullptr, lookInSleep, rest};

}  // namespace cachesmith
