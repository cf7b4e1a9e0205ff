// A number in what is stored or sent, where it may lie at any address.
// A struct of these and of single bytes has no gaps, and so has the same bytes on every chip.
#pragma once
#include <stdint.h>

namespace cachesmith {

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "Numbers are stored and sent lowest byte first.");

template <typename T> struct __attribute__((packed)) Unaligned {
  T value;

  __attribute__((always_inline)) operator T() const { return value; }
  __attribute__((always_inline)) T operator=(T number) { return value = number; }
  __attribute__((always_inline)) T operator++() { return ++value; }
};

}  // namespace cachesmith
