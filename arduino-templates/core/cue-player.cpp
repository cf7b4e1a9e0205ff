#include "cue-player.h"

#include "keys.h"
#include "scene.h"

namespace cachesmith {

CuePlayer foreground, background;

// Only the studio's bench reads these, to show what runs and to halt at each step. The flag is written last.
static const Step* volatile stepInHand;
static volatile bool isStepInHandNew;

// Rounds are counted in 16 bits.
const uint16_t ENDLESS = uint16_t(FOREVER);

void CuePlayer::play(const Cue& cue) { begin(cue.data(), cue.size()); }

void CuePlayer::playStep(const Step& step) { begin(&step, 1); }

void CuePlayer::begin(const Step* steps, uint8_t count) {
  loops[0] = Loop{steps, count, 0, 1};
  depth = count > 0 ? 1 : 0;
  hasLooped = false;
  stopwatch.restart();
  beginStep();
}

void CuePlayer::loop(const Cue& cue) {
  play(cue);
  loops[0].roundsLeft = ENDLESS;
}

void CuePlayer::stop() {
  depth = 0;
  scene::touch();
}

void CuePlayer::update() { advance(stepsInLastTick < STEPS_OF_A_LOOP ? MOST_STEPS_IN_A_TICK : STEPS_OF_A_LOOP, true); }

uint8_t CuePlayer::advance(uint8_t mostSteps, bool mayEndByKey) {
  canSeeKeys = mayEndByKey;
  uint8_t steps = 0;
  // An endless loop that comes round twice has had no pause in it.
  for (uint8_t rounds = 0; isPlaying() && steps < mostSteps && rounds < 2; steps++) {
    const Step& current = step();
    stepInHand = &current;
    isStepInHandNew = isStepNew;
    isStepNew = false;
    if (!current.code->update(current, *this)) break;
    rounds += goOn();
    canSeeKeys = false;  // one press ends one step
  }
  stepsInLastTick = steps;
  return steps;
}

bool CuePlayer::isShowing() const { return isPlaying() && step().code->paint; }

void CuePlayer::skipStep() {
  stopwatch.restart();
  goOn();
}

bool CuePlayer::isInEndlessRepeat() const {
  for (uint8_t level = 0; level < depth; level++) {
    if (loops[level].roundsLeft == ENDLESS) return true;
  }
  return false;
}

bool CuePlayer::hasNews() const { return isPlaying() && !hasLooped && !isWaitingForKey; }

void CuePlayer::paint() const {
  if (!isPlaying()) return;
  const Step& current = step();
  void (*paintStep)(const Step&, const CuePlayer&) = current.code->paint;
  if (paintStep) paintStep(current, *this);
}

bool CuePlayer::hasWaited(Millis ms, Until until) {
  isWaitingForKey = ms == FOREVER;
  if (until == Until::TimeIsUp || !canSeeKeys) return stopwatch.lap(ms);
  if (until == Until::Press ? !keys::wasPressed(ANY_KEY) : !keys::hasAnyChanged()) return stopwatch.lap(ms);
  isWaitingForKey = false;
  stopwatch.restart();
  return true;
}

void CuePlayer::setResting(bool resting) {
  isResting = resting;
  scene::touch();
}

void CuePlayer::enter(const Cue& cue, uint16_t times) {
  // Starting one before the first step, since ending the repeat step moves on by one.
  uint8_t count = cue.size();
  if (depth < DEEPEST && count > 0) loops[depth++] = Loop{cue.data(), count, uint8_t(-1), times};
}

void CuePlayer::branch(const Cue& cue) {
  const Loop& loop = innermost();
  if (cue.size() > 0 && loop.roundsLeft == 1 && loop.index + 1 == loop.count) depth--;
  enter(cue, 1);
}

__attribute__((noinline)) CuePlayer::Loop& CuePlayer::innermost() { return loops[uint8_t(depth - 1)]; }

const Step& CuePlayer::step() const {
  const Loop& loop = loops[depth - 1];
  return loop.steps[loop.index];
}

void CuePlayer::beginStep() {
  position = notes[0] = notes[1] = 0;
  isStepNew = true;
  isWaitingForKey = false;
  setResting(false);
}

// Returns whether an endless loop has come round.
bool CuePlayer::goOn() {
  beginStep();
  for (; depth > 0; depth--) {
    Loop& loop = innermost();
    if (++loop.index < loop.count) break;
    loop.index = 0;
    if (loop.roundsLeft == ENDLESS) return hasLooped = true;
    if (loop.roundsLeft-- > 1) break;
  }
  return false;
}

}  // namespace cachesmith
