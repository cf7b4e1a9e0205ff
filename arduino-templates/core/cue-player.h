// Plays a cue, which is a list of steps, a little in each tick.
#pragma once
#include "clock.h"
#include "design.h"

namespace cachesmith {

typedef List<const Step> Cue;

// Steps that take no time could otherwise hold up the keys and the locks.
const uint8_t MOST_STEPS_IN_A_TICK = 200;
// What takes so many tick after tick is a loop, and gets no more, since slow ticks would miss a press.
const uint8_t STEPS_OF_A_LOOP = 24;

class CuePlayer {
 public:
  void play(const Cue& cue);
  void loop(const Cue& cue);
  void playStep(const Step& step);
  void stop();
  void update();
  void paint() const;

  // Takes steps until one needs time, or so many are over. Returns how many are.
  uint8_t advance(uint8_t mostSteps, bool mayEndByKey);

  // Whether it is at a step that lights, sounds or writes something.
  bool isShowing() const;
  void skipStep();

  bool isInEndlessRepeat() const;

  bool isPlaying() const { return depth > 0; }

  bool hasMoreToSay() const { return isPlaying() && !hasLooped; }

  // Whether it has gone round an endless loop.
  bool isLooping() const { return isPlaying() && hasLooped; }

  // False once it has gone round an endless loop, or while only a key can move it on.
  bool hasNews() const;

  // The rest is for steps. Each begins with `position` and `notes` 0, `isResting` false and the stopwatch running.
  Stopwatch stopwatch;
  uint16_t position;
  uint8_t notes[2];
  bool isResting;

  // Whether `ms` have passed or the awaited key event has come. If so, the stopwatch starts again.
  bool hasWaited(Millis ms, Until until);

  // Moves from the lit part of a step to the dark part after it, or back.
  void setResting(bool resting);

  // Plays other steps before going on: so many times, or FOREVER.
  void enter(const Cue& cue, uint16_t times);

  // The same, once. As the last step of another branch it takes the place of that, so "else if" can go on and on.
  void branch(const Cue& cue);

 private:
  // The cue itself, then each repeat or branch that it is in.
  struct Loop {
    const Step* steps;
    uint8_t count, index;
    uint16_t roundsLeft;  // with this one
  };
  static const uint8_t DEEPEST = 5;

  Loop loops[DEEPEST];
  uint8_t depth, stepsInLastTick;
  bool hasLooped, isWaitingForKey, canSeeKeys, isStepNew;

  void begin(const Step* steps, uint8_t count);
  Loop& innermost();
  const Step& step() const;
  void beginStep();
  bool goOn();
};

// A step's code.
struct StepCode {
  Stored<bool (*)(const Step&, CuePlayer&)> update;       // returns true when the step is over
  Stored<void (*)(const Step&, const CuePlayer&)> paint;  // may be left out
};

// What the box is saying now, and what loops behind a puzzle.
extern CuePlayer foreground, background;

}  // namespace cachesmith
