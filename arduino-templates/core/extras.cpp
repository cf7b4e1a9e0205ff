#include "extras.h"

#include "stages.h"

namespace cachesmith {
namespace extras {

void __attribute__((noinline)) tell(const Stored<const Extra*>& ifAny, Event event) {
  const Extra* extra = ifAny;
  if (extra) extra->code->hear(*extra, event);
}

void tellListeners(Event event) {
  for (const Extra& listener : design.listeners) listener.code->hear(listener, event);
}

void tellTimeLimits(Event event) {
  tell(design.timeLimit, event);
  if (design.stages.size() > 0) tell(stages::current().timeLimit, event);
}

}  // namespace extras
}  // namespace cachesmith
