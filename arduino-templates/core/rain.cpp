#include "rain.h"

#include "clock.h"
#include "inactivity.h"
#include "keys.h"
#include "progress.h"

namespace cachesmith {
namespace rain {

// The wetness is the number of drips in about the last minute, in sixteenths: it loses an eighth every 8 s.
const uint8_t DRIP = 16;
const uint16_t MOST_WETNESS = 200 * DRIP;
const Millis DRYING_MS = 8000;
// Until it is this wet, a run counts for no more than three drips. It may have been a finder's fumble.
const uint16_t SURELY_WET = 6 * DRIP;
const uint8_t MOST_DRIPS_OF_A_FUMBLE = 3;
const uint8_t RUNS_TO_SUSPECT = 3, MOST_DOUBTFUL_RUNS = 5;
const Millis SHOWER_OVER_MS = 900000;

static uint8_t listenedKey = NONE;
static bool isPiezo, wasPiezo, wasKnocked;
static uint16_t wetness;
static uint8_t doubtfulRuns;
static Stopwatch sinceShake, sinceDrying;

bool letsThrough(uint8_t key, bool isShaken) {
  if (key != listenedKey) return true;
  listenedKey = NONE;
  isPiezo = true;
  wasKnocked = isShaken && isSuspected() && sinceShake.hasRun(keys::RELEASE_MS);
  if (isShaken) sinceShake.restart();
  return !isSuspected();
}

static void dry() {
  // The clock stands still in sleep, so whoever wakes the box finds it dry.
  if (progress.phase == Phase::Asleep || sinceShake.hasRun(SHOWER_OVER_MS)) wetness = doubtfulRuns = 0;
  for (Millis ms = sinceDrying.elapsed(); ms >= DRYING_MS && wetness > 0; ms -= DRYING_MS) wetness -= (wetness + 7) / 8;
  sinceDrying.restart();
}

bool listenTo(uint8_t key) {
  if (sinceDrying.hasRun(DRYING_MS) || progress.phase == Phase::Asleep) dry();
  bool wasPressed = keys::wasPressed(key);
  if (!wasPressed && keys::wasPressed(ANY_KEY)) doubtfulRuns = 0;
  if (wasKnocked) inactivity::noteAbsence();

  bool isKnock = wasPressed || wasKnocked;
  listenedKey = key;
  wasPiezo = isPiezo;
  isPiezo = wasKnocked = false;
  return isKnock;
}

bool canBeFelt() { return wasPiezo; }

void noteDrips(uint8_t count) {
  if (wetness < SURELY_WET && count > MOST_DRIPS_OF_A_FUMBLE) count = MOST_DRIPS_OF_A_FUMBLE;
  if (wetness < MOST_WETNESS) wetness += count * DRIP;
  noteDoubt();
}

void noteDoubt() {
  if (doubtfulRuns < MOST_DOUBTFUL_RUNS) doubtfulRuns++;
}

void noteLikeness() {
  if (doubtfulRuns > 0) doubtfulRuns--;
}

void noteHand() {
  doubtfulRuns = 0;
  inactivity::noteFinder();
}

bool isSuspected() { return doubtfulRuns >= RUNS_TO_SUSPECT; }

bool isDry() { return wetness <= DRIP; }

// Rain makes a run of n gaps about once in a million drips, within the time in which it has n * n / 120 on average.
// Two drips are let off, so that a finder may tap the lid to see whether it hears.
bool isTooLightFor(uint8_t gapCount, Millis ms) {
  uint16_t dripsPerMinute = wetness / DRIP;
  return dripsPerMinute <= 2 || (dripsPerMinute - 2) * ms <= 500UL * gapCount * gapCount;
}

}  // namespace rain
}  // namespace cachesmith
