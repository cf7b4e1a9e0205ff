// A servo that turns a latch. It is driven only while it moves: holding still would drain the battery.
#include "../board/pins.h"
#include "../board/servo-pulses.h"
#include "../core/clock.h"
#include "../core/locks.h"

namespace cachesmith {

static_assert(servoPulses::CHANNELS >= locks::MOST, "Every lock may be a servo.");

const uint16_t MICROS_AT_0 = 544, MICROS_AT_180 = 2400;

struct Motor {
  uint8_t degrees;
  bool isDriven;
  Stopwatch sinceMove;
};

static Motor motors[locks::MOST];

static void drive(const Servo& servo, uint16_t micros) {
  servoPulses::set(servo.lock, servo.pin, micros);
  motors[servo.lock].isDriven = micros != 0;
  locks::setMoving(servo.lock, micros != 0);
}

static void turnTo(const Servo& servo, uint8_t degrees) {
  Motor& motor = motors[servo.lock];
  motor.degrees = degrees;
  motor.sinceMove.restart();
  drive(servo, MICROS_AT_0 + uint32_t(MICROS_AT_180 - MICROS_AT_0) * degrees / 180);
}

// The very first pulse is the locked angle. Any other could open the box at power-up.
static void begin(const Part& part) {
  pins::makeOutput(part.servo.pin, false);
  turnTo(part.servo, part.servo.lockedDeg);
}

static void poll(const Part& part) {
  const Servo& servo = part.servo;
  const Motor& motor = motors[servo.lock];
  locks::closeWhenDue(servo.lock, servo.openMs);
  uint8_t wanted = servo.lockedDeg;
  if (locks::isOpen(servo.lock)) wanted = servo.openDeg;
  if (locks::joggedDegrees(servo.lock) != NONE) wanted = locks::joggedDegrees(servo.lock);
  if (wanted != motor.degrees) turnTo(servo, wanted);
  else if (motor.isDriven && motor.sinceMove.hasRun(servo.travelMs)) drive(servo, 0);
}

const PartCode servoPart PROGMEM = {begin, poll, nullptr, nullptr};

}  // namespace cachesmith
