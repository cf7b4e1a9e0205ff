#include "counts.h"

#include "shelf.h"

namespace cachesmith {
namespace counts {

// New counts go at the end: a shorter block from an older engine then loads with zeros for them.
static struct {
  uint32_t powerUps;
} kept;
static Shelf shelf = COUNT_SHELF;

void notePowerUp() {
  shelf.load(&kept, sizeof kept);
  kept.powerUps++;
  shelf.save(sizeof kept);
}

uint32_t powerUps() { return kept.powerUps; }

void update() { shelf.update(); }

bool isSaving() { return shelf.isSaving(); }

}  // namespace counts
}  // namespace cachesmith
