#include "dots.h"

#include "../../core/text.h"
#include "dot-font.h"

namespace cachesmith {
namespace dots {

const uint8_t* of(char character) {
  const uint8_t* columns = ofLetter(character);
  return columns ? columns : DOT_FONT[text::fontIndexOf(character)];
}

}  // namespace dots
}  // namespace cachesmith
