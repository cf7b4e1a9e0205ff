// The engine's side of the parts in own-parts.h.
#pragma once
#include "../core/dials.h"
#include "../core/keys.h"
#include "../core/scene.h"
#include "storing.h"

namespace box {
namespace making {

// A part on a slow bus must leave time for the game.
const uint8_t TICKS_PER_READING = 4;

inline uint32_t numberOf(engine::Color color) { return uint32_t(color.red) << 16 | uint16_t(color.green) << 8 | color.blue; }

template <class At> struct KeyDriver {
  static constexpr KeyName key = At::get().key;

  static bool isClosed() {
    constexpr OwnKey::Reader read = At::get().read;
    return read(key);
  }
  static void poll(const engine::Part&) {
    if (engine::clock::isEvery(TICKS_PER_READING) || engine::keys::isSettling()) engine::keys::report(key, isClosed());
  }
  static void lookInSleep(const engine::Part&) {
    if (engine::keys::differFrom(key, 1, isClosed())) engine::box::wakeChip();
  }
  static void rest(const engine::Part&) {
    engine::keys::keepWatching(key, 1);
    engine::box::keepAsking();
  }
  static constexpr engine::PartCode record() { return {nullptr, poll, nullptr, lookInSleep, rest, nullptr, engine::Polling::WhenDue}; }
};

template <class At> struct DialDriver {
  static void report(const engine::Part&) {
    constexpr OwnDial part = At::get();
    engine::dials::report(part.dial, lesser(greater(part.read(part.dial), 0), OwnDial::TOP), part.least, part.isTurned);
  }
  static void poll(const engine::Part& part) {
    if (engine::clock::isEvery(TICKS_PER_READING)) report(part);
  }
  static constexpr engine::PartCode record() { return {report, poll, nullptr, nullptr, nullptr, nullptr, engine::Polling::WhenDue}; }
};

template <class At> struct LampDriver {
  static constexpr LampName lamp = At::get().lamp;

  static void show(uint32_t color) {
    constexpr OwnLamp::Shower showLamp = At::get().show;
    showLamp(lamp, color);
  }
  static void begin(const engine::Part&) { show(0); }
  static void refresh(const engine::Part&) {
    static uint32_t shown;
    uint32_t color = numberOf(engine::scene::colorOf(lamp));
    if (color != shown) show(shown = color);
  }
  static constexpr engine::PartCode record() { return {begin, nullptr, refresh, nullptr, nullptr, nullptr, engine::Polling::WhenDue}; }
};

// Such a part has no fields. All of it is in its code.
template <class Driver> struct StoreDriver {
  static constexpr const engine::PartCode* record() { return Records<engine::PartCode, Driver>::items; }
};

template <class At> struct Store<OwnKey, At> : StoreDriver<KeyDriver<At>> {};
template <class At> struct Store<OwnDial, At> : StoreDriver<DialDriver<At>> {};
template <class At> struct Store<OwnLamp, At> : StoreDriver<LampDriver<At>> {};

}  // namespace making
}  // namespace box
