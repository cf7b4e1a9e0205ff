#include "play-log.h"

#include <string.h>

#include "../board/storage.h"
#include "clock.h"
#include "design.h"
#include "progress.h"
#include "stages.h"

namespace cachesmith {
namespace playLog {

static struct __attribute__((packed)) {
  uint16_t starts : 12, idleStarts : 4;
  Standing standing;
  LogCounts counts;
  Loss losses[MOST_LOSS_PLACES];
  Troubles roomForTroubles;  // they follow the last place of loss, wherever that is
} kept;
static uint8_t lossCount;
static storage::Block block = storage::LOG;
static_assert(alignof(Standing) == 1, "What is stored must have no gaps.");
static_assert(storage::LOG.holds(sizeof kept), "The log must fit a slot.");

bool isNew, isHeldBack;
static bool isGameCounted, isAttemptTouched, isOwnerPlaying, isInDoubt;

// Starts in a row that nobody has used. A start that lasts ends the row too, but is worth a save only in a long one.
const uint8_t LONG_ROW = 8, RESET_LOOP = 15;
const Millis GOOD_START_MS = 15000;
static Stopwatch sinceStart;

static struct {
  Standing standing;
  uint16_t gamesSince, lossesSince[MOST_LOSS_PLACES];
} marked;

// The link sees the log from the counts on.
const uint8_t PRIVATE_BYTES = sizeof(uint16_t) + sizeof kept.standing;
const uint8_t MOST_BYTES = sizeof kept - PRIVATE_BYTES;

uint8_t* bytes() { return reinterpret_cast<uint8_t*>(&kept) + PRIVATE_BYTES; }
static __attribute__((noinline)) Troubles& troubles() { return *reinterpret_cast<Troubles*>(kept.losses + lossCount); }

const LogCounts& counts() { return kept.counts; }
Standing& standing() { return kept.standing; }
static void saveCopies(uint8_t copies) { block.save(PRIVATE_BYTES + length(), copies); }
void save() { saveCopies(2); }
static void __attribute__((noinline)) saveCounts() { saveCopies(1); }

// A count of any size, lowest byte first. It stops at its highest value.
static void countUp(uint8_t* count, uint8_t size) {
  uint8_t* byte = count;
  for (; *byte == 0xFF; byte++) {
    if (--size == 0) return;
  }
  ++*byte;
  while (byte != count) *--byte = 0;
}

template <typename Count> static void __attribute__((noinline)) countUp(Count& count) { countUp(reinterpret_cast<uint8_t*>(&count), sizeof count); }

static void takeTag() { kept.counts.boxTag = design.tag; }

static void markAndSave() {
  mark();
  save();
}

static void wipe() {
  memset(&kept.standing, 0, sizeof kept - sizeof(uint16_t));
  takeTag();
  lossCount = 0;
  mark();
}

// A log of release 0.1.0 ends with its last place of loss.
static void takeLength(uint8_t newLength) {
  lossCount = (newLength - sizeof kept.counts) / sizeof(Loss);
  if (newLength != length()) troubles() = Troubles{};
}

// Version 1 had four bytes of starts, of which the route's check has taken two, and no owed win.
static void convertFromVersion1() {
  for (uint8_t* byte = bytes() + MOST_BYTES - 1; byte >= bytes(); byte--) *byte = byte[-1];
  kept.standing.routeCheck = 0;
  kept.idleStarts = 0;
  kept.standing.owedWin = 0;
}

void begin() {
  uint8_t loaded = block.load(&kept, sizeof kept);
  if (block.loadedVersion() == 1) {
    convertFromVersion1();
    loaded++;
  }
  isNew = !flash::equals(&design.tag, &kept.counts.boxTag, sizeof design.tag);
  if (!isNew && loaded >= PRIVATE_BYTES + sizeof kept.counts) takeLength(loaded - PRIVATE_BYTES);
  else wipe();
  kept.starts++;
  countUp(kept.counts.powerUps);
  sinceStart.restart();
  if (isInResetLoop()) return;
  kept.idleStarts++;
  if (isInResetLoop()) countUp(troubles().resetLoops);
  saveCounts();
}

bool isInResetLoop() { return kept.idleStarts == RESET_LOOP; }

bool __attribute__((noinline)) isTimingStart() { return uint8_t(kept.idleStarts) >= LONG_ROW; }

static void __attribute__((noinline)) endRowOfStarts() {
  kept.idleStarts = 0;
  saveCounts();
}

void noteGoodStart() {
  if (isTimingStart()) endRowOfStarts();
}

void update() {
  if (isTimingStart() && sinceStart.hasRun(GOOD_START_MS)) noteGoodStart();
  if (!isHeldBack) block.update();
}

bool isSaving() { return block.isSaving(); }
bool isKept() { return block.isKept(); }
uint16_t starts() { return kept.starts; }

void noteTouch() {
  if (isOwnerPlaying) return;
  isAttemptTouched = true;
  if (isGameCounted) return;
  isGameCounted = true;
  countUp(kept.counts.games);
  countUp(marked.gamesSince);
  endRowOfStarts();
}

// Saved at once, since the best game of all may end with the battery being pulled.
void noteLevel() {
  if (!isAttemptTouched || progress.level <= kept.counts.bestScore) return;
  kept.counts.bestScore = progress.level;
  saveCounts();
}

void noteWrongAnswer() {
  if (!isAttemptTouched) return;
  countUp(kept.standing.wrongAnswers);
  save();
}

void beginDoubt() {
  if (isInDoubt || isOwnerPlaying) return;
  isInDoubt = true;
  noteTouch();
  noteWrongAnswer();
}

void endDoubt() {
  if (!isInDoubt) return;
  isInDoubt = false;
  if (kept.standing.wrongAnswers > 0) kept.standing.wrongAnswers--;
  save();
}

bool isAnswerInDoubt() { return isInDoubt; }

// Adds the place if it is new, and there is room for it.
static void countLoss(uint16_t stageTag) {
  uint8_t level = progress.level > 255 ? 255 : progress.level;
  Loss* loss = kept.losses;
  uint16_t* lossesSince = marked.lossesSince;
  uint8_t left = lossCount;
  for (; left > 0 && !(loss->stageTag == stageTag && loss->level == level); left--, loss++) lossesSince++;
  if (left == 0) {
    if (lossCount == MOST_LOSS_PLACES) return countUp(kept.counts.otherLosses);
    lossCount++;
    memcpy(loss + 1, loss, sizeof(Troubles));
    *loss = Loss{.stageTag = {stageTag}, .level = level, .count = {0}};
  }
  countUp(loss->count);
  countUp(*lossesSince);
}

void noteLoss() {
  endDoubt();  // as when the time runs out before a verdict, which is one failure and not two
  if (!isAttemptTouched) return;
  noteWrongAnswer();
  isAttemptTouched = false;
  countUp(kept.standing.failures);
  countLoss(stages::current().tag);
  save();
}

void noteWin() {
  if (isOwnerPlaying) return;
  noteTouch();
  isGameCounted = false;  // so that it cannot be taken back
  countUp(kept.counts.wins);
  kept.standing = Standing{};
  markAndSave();
}

void noteGameOver() { isGameCounted = isAttemptTouched = isOwnerPlaying = isInDoubt = false; }

void noteGameResumed() { isGameCounted = true; }

void noteOwner() {
  noteGameOver();
  isOwnerPlaying = true;
}

bool isOwnersGame() { return isOwnerPlaying; }

static void __attribute__((noinline)) takeBackGames(uint16_t games) {
  kept.counts.games.value -= games;
  markAndSave();
}

void takeBackGame() { takeBackGames(isGameCounted); }

void noteStuck(uint8_t input) {
  troubles().stuckInput = input;
  countUp(troubles().timesStuck);
  saveCounts();
}

void mark() {
  marked = {};
  marked.standing = kept.standing;
}

static void __attribute__((noinline)) lowerTo(uint8_t& count, uint8_t most) {
  if (count > most) count = most;
}

void takeBackToMark() {
  lowerTo(kept.standing.failures, marked.standing.failures);
  lowerTo(kept.standing.wrongAnswers, marked.standing.wrongAnswers);
  lowerTo(kept.standing.triesUsed, marked.standing.triesUsed);
  for (uint8_t place = 0; place < lossCount; place++) kept.losses[place].count.value -= marked.lossesSince[place];
  takeBackGames(marked.gamesSince);
}

uint8_t length() { return sizeof kept.counts + lossCount * sizeof(Loss) + sizeof(Troubles); }

bool write(uint8_t offset, const uint8_t* written, uint8_t count) {
  if (unsigned(offset + count) > MOST_BYTES) return false;
  memcpy(bytes() + offset, written, count);
  return true;
}

bool keep(uint8_t newLength) {
  if (newLength < sizeof kept.counts || newLength > MOST_BYTES) return false;
  takeTag();
  takeLength(newLength);
  markAndSave();
  return true;
}

void clear() {
  wipe();
  isGameCounted = isAttemptTouched = false;
  save();
}

}  // namespace playLog
}  // namespace cachesmith
