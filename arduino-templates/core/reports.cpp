#include "reports.h"

#include <string.h>

#include "dials.h"
#include "frames.h"
#include "keys.h"
#include "locks.h"
#include "progress.h"
#include "scene.h"
#include "screen-helper.h"

namespace cachesmith {
namespace reports {

const uint8_t LAMPS_PER_FRAME = CHUNK_BYTES / sizeof(Color);

static bool isWatched, isStale;
// A scene takes several frames: the keys, the lamps by eights, each screen, and the rest. 0 is between two scenes.
static uint8_t nextPiece, textSent;

static void reportProgress() {
  static Progress reported;
  if (memcmp(&reported, &progress, sizeof reported) == 0 || !frames::hasRoomForShort()) return;
  reported = progress;
  frames::begin(Report::Progress);
  frames::addBytes(&progress, sizeof progress);
  frames::end();
}

static void reportChangedKeys() {
  for (uint8_t key = 0; key < design.keyStates.size(); key++) {
    if (!keys::hasChanged(key) || !frames::hasRoomForShort()) continue;
    frames::begin(Report::Key);
    frames::addFields(KeyReport{.key = key, .isOn = keys::isOn(key)});
    frames::end();
  }
}

static void writeKeys() {
  frames::begin(Report::Keys);
  uint8_t bits = 0, bit = 1;
  for (const KeyState& state : design.keyStates) {
    if (state.isOn) bits |= bit;
    bit <<= 1;
    if (bit != 0) continue;
    frames::add(bits);
    bits = 0;
    bit = 1;
  }
  if (bit != 1) frames::add(bits);
}

static void writeLamps(uint8_t first) {
  frames::begin(Report::Lamps);
  frames::addFields(LampsReport{.first = first});
  uint8_t left = design.lampColors.size() - first;
  if (left > LAMPS_PER_FRAME) left = LAMPS_PER_FRAME;
  frames::addBytes(&design.lampColors[first], left * sizeof(Color));
}

// Leaves `textSent` at 0 if that was the last of its text.
static void writeScreen(uint8_t screen) {
  frames::begin(Report::Screen);
  frames::addFields(ScreenReport{.screen = screen, .offset = textSent});
  textSent = screenHelper().reportText(screen, textSent);
}

static void writeRest() {
  frames::begin(Report::Scene);
  SceneReport report;
  report.voice = scene::soundingVoice();
  report.toneHz = scene::hzOf(report.voice);
  report.lockBits = locks::reportedBits();
  frames::addFields(report);
  for (const DialState& dial : design.dialStates) frames::addFields(DialReport{.value = {dial.value}});
}

static void reportNextPiece() {
  uint8_t lampFrames = unsigned(design.lampColors.size() + LAMPS_PER_FRAME - 1) / LAMPS_PER_FRAME;
  uint8_t piece = nextPiece++, lampFrame = piece - 1, screen = lampFrame - lampFrames;
  if (piece == 0) {
    writeKeys();
  } else if (lampFrame < lampFrames) {
    writeLamps(lampFrame * LAMPS_PER_FRAME);
  } else if (screen < design.screenTexts.size()) {
    writeScreen(screen);
    if (textSent != 0) nextPiece--;
  } else {
    writeRest();
    nextPiece = 0;
  }
  frames::end();
}

void watch(bool isWanted) {
  isWatched = isStale = isWanted;
  nextPiece = textSent = 0;
}

void update(bool wasRepainted) {
  if (wasRepainted || keys::hasAnyChanged() || dials::hasAnyMoved()) isStale = true;
  reportProgress();
  if (keys::hasAnyChanged()) reportChangedKeys();
  if (!isWatched || !frames::hasRoomForLongest()) return;
  if (nextPiece == 0) {
    if (!isStale) return;
    isStale = false;
  }
  reportNextPiece();
}

}  // namespace reports
}  // namespace cachesmith
