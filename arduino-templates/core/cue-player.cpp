#include "cue-player.h"

#include "keys.h"
#include "scene.h"

namespace cachesmith {

CuePlayer foreground, background;

// Steps that take no time could otherwise loop for ever within one tick.
const uint8_t MOST_STEPS_IN_A_TICK = 8;
// Rounds are counted in 16 bits.
const uint16_t ENDLESS = uint16_t(FOREVER);

void CuePlayer::play(const Cue& cue) { begin(cue.data(), cue.size()); }

void CuePlayer::playStep(const Step& step) { begin(&step, 1); }

void CuePlayer::begin(const Step* steps, uint8_t count) {
  loops[0] = Loop{steps, nullptr, count, 0, 0};
  depth = count > 0 ? 1 : 0;
  isEndless = hasLooped = false;
  stopwatch.restart();
  beginStep();
}

void CuePlayer::loop(const Cue& cue) {
  play(cue);
  isEndless = true;
}

void CuePlayer::stop() {
  depth = 0;
  scene::touch();
}

void CuePlayer::update() {
  canSeeKeys = true;
  for (uint8_t steps = 0; isPlaying() && steps < MOST_STEPS_IN_A_TICK; steps++) {
    const Step& current = step();
    if (!current.code->update(current, *this)) return;
    goOn();
    canSeeKeys = false;  // one press ends one step
  }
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

void CuePlayer::enter(const Cue& cue, const Tunable<uint32_t>* times) {
  // Starting one before the first step, since ending the repeat step moves on by one.
  uint8_t count = cue.size();
  if (depth < DEEPEST && count > 0) loops[depth++] = Loop{cue.data(), times, count, uint8_t(-1), 0};
}

__attribute__((noinline)) CuePlayer::Loop& CuePlayer::innermost() { return loops[uint8_t(depth - 1)]; }

const Step& CuePlayer::step() const {
  const Loop& loop = loops[depth - 1];
  return loop.steps[loop.index];
}

void CuePlayer::beginStep() {
  position = notes[0] = notes[1] = 0;
  isWaitingForKey = false;
  setResting(false);
}

void CuePlayer::goOn() {
  beginStep();
  for (; depth > 0; depth--) {
    Loop& loop = innermost();
    if (++loop.index < loop.count) return;
    loop.index = 0;

    uint16_t times = isEndless && depth == 1 ? ENDLESS : 1;
    if (loop.times) times = uint32_t(*loop.times);
    if (times == ENDLESS) hasLooped = true;
    if (times == ENDLESS || ++loop.rounds < times) return;
  }
}

}  // namespace cachesmith
