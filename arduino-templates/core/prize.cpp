#include "prize.h"

#include "owed-win.h"

namespace cachesmith {
namespace prize {

const Step* newestToRepeat;

void noteGiving(const Step& step, const Prize* prize) {
  if (!prize) return;
  if (prize->isRepeated) newestToRepeat = &step;
  if (prize->isOwed) owedWin::noteCueOwed();
}

void noteGiven(const Prize* prize) {
  if (prize && prize->isLast) owedWin::noteCueGiven();
}

}  // namespace prize
}  // namespace cachesmith
