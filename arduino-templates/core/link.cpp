#include "link.h"

#include "clock.h"
#include "frames.h"
#include "keys.h"
#include "progress.h"
#include "seal.h"
#include "tweaks.h"

namespace cachesmith {
namespace link {

// A request holds its command, a number that the reply repeats, and its arguments.
const uint8_t ARGUMENTS = 2;
const Millis LISTENING_MS = 3000;

static bool isListening;
static Stopwatch sinceRequest;

static bool hasGoodSeal() { return seal && progress.phase != Phase::Damaged; }

static void addProgress(Frame& frame) {
  frame.add(uint8_t(progress.phase));
  frame.add(progress.stage);
  frame.add(progress.level, 2);
}

static Result tellStatus(Frame& reply) {
  reply.add(LINK_VERSION);
  reply.add(imageId(), 4);
  addProgress(reply);
  reply.add(tweaks::isSaving());
  reply.add(tweaks::count());
  reply.add(hasGoodSeal() ? uint16_t(seal->packedDesignBytes) : 0, 2);
  return Result::Done;
}

static Result tellDesign(uint16_t offset, Frame& reply) {
  for (uint8_t sent = 0; sent < CHUNK_BYTES && offset < seal->packedDesignBytes; sent++, offset++) {
    reply.add(pgm_read_byte(seal->packedDesign + offset));
  }
  return Result::Done;
}

static Result tellTweak(uint8_t index, Frame& reply) {
  if (index >= tweaks::count()) return Result::OutOfRange;
  reply.add(tweaks::settingAt(index), 2);
  reply.add(tweaks::valueAt(index), 4);
  return Result::Done;
}

static Result obey(const Frame& request, Frame& reply) {
  Command command = Command(request.bytes[0]);
  if (command == Command::Status) return tellStatus(reply);

  // All others name the image that they are meant for, which neither noise nor a stale studio can do.
  const uint8_t REST = ARGUMENTS + 4;
  if (request.length < REST || !hasGoodSeal() || request.numberAt(ARGUMENTS, 4) != imageId()) {
    return Result::OtherImage;
  }
  uint8_t restBytes = request.length - REST;
  if (command == Command::ReadDesign && restBytes == 2) return tellDesign(request.numberAt(REST, 2), reply);
  if (command == Command::ReadTweak && restBytes == 1) return tellTweak(request.bytes[REST], reply);
  if (command == Command::Tune && restBytes == 6) {
    return tweaks::set(request.numberAt(REST, 2), request.numberAt(REST + 2, 4));
  }
  if (command == Command::ClearTweaks) {
    tweaks::clear();
    return Result::Done;
  }
  return Result::Unknown;
}

bool answerRequest() {
  const Frame* request = receiveFrame();
  // A lead that echoes would otherwise have the box answer itself.
  if (!request || request->length < ARGUMENTS || request->bytes[0] >= uint8_t(Report::Reply)) return false;
  isListening = true;
  sinceRequest.restart();

  Frame reply;
  reply.add(uint8_t(Report::Reply));
  reply.add(request->bytes[1]);
  reply.add(0);
  reply.bytes[2] = uint8_t(obey(*request, reply));
  reply.send();
  return true;
}

static void reportKey(uint8_t key) {
  Frame event;
  event.add(uint8_t(Report::Key));
  event.add(key);
  event.add(keys::isOn(key));
  event.send();
}

static void reportProgress() {
  static Progress told;
  if (told.phase == progress.phase && told.stage == progress.stage && told.level == progress.level) return;
  Frame event;
  event.add(uint8_t(Report::Progress));
  addProgress(event);
  if (event.send()) told = progress;
}

void reportEvents() {
  if (!isListening) return;
  isListening = !sinceRequest.hasRun(LISTENING_MS);
  reportProgress();
  if (!keys::hasAnyChanged()) return;
  for (uint8_t key = 0; key < design.keyStates.size(); key++) {
    if (keys::hasChanged(key)) reportKey(key);
  }
}

}  // namespace link
}  // namespace cachesmith
