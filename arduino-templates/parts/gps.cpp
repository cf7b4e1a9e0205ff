// A GPS module. Of all that it says at 9600 baud, only a whole RMC sentence with a fix counts:
//   $GPRMC,123519.00,A,4956.03100,N,00838.56400,E,...*6A
#include "../board/pins.h"
#include "../board/slow-serial.h"
#include "../core/design.h"
#include "../core/position.h"

namespace cachesmith {

enum Field : uint8_t { Name, Time, Status, Latitude, NorthSouth, Longitude, EastWest, Checksum = 30, Outside };

static uint8_t field = Outside, length;
static uint8_t checksum, givenChecksum;
static uint32_t number;  // degrees times 100, plus minutes, in 100,000ths
static int8_t decimals;  // -1 before the point
static int32_t angles[2];

static void takeDigit(char character) {
  // The checksum misses two bytes that swap places, and a lost pair, so the point must stand just where it belongs.
  if (length == (field == Latitude ? 4 : 5)) {
    decimals = 0;
    if (character != '.' || number > 18000) field = Outside;
  } else if (character < '0' || character > '9') field = Outside;
  else if (decimals < 5) {
    number = number * 10 + (character - '0');
    if (decimals >= 0) decimals++;
  }
}

static void finishAngle(int32_t& angle, uint8_t mostDegrees) {
  if (decimals < 1) field = Outside;
  for (; decimals < 5; decimals++) number *= 10;
  uint32_t minutes = number % 10000000;
  angle = number / 10000000 * 1000000 + (minutes + 3) / 6;
  if (minutes >= 6000000 || angle > mostDegrees * 1000000L) field = Outside;
}

static void takeSide(char character, char plus, char minus, int32_t& angle) {
  if (character == minus) angle = -angle;
  else if (character != plus) field = Outside;
}

static void takeInField(char character) {
  static const char RMC[] PROGMEM = "RMC";
  switch (field) {
    // The first two letters name the satellites, and any will do.
    case Name: if (length >= 2 && (length > 4 || character != char(pgm_read_byte(RMC + length - 2)))) field = Outside; break;
    case Status: if (character != 'A') field = Outside; break;
    case Latitude:
    case Longitude: takeDigit(character); break;
    case NorthSouth: takeSide(character, 'N', 'S', angles[0]); break;
    case EastWest: takeSide(character, 'E', 'W', angles[1]); break;
  }
}

static void endField() {
  if (field == Latitude) finishAngle(angles[0], 90);
  else if (field == Longitude) finishAngle(angles[1], 180);
  else if (field <= EastWest && field != Time && length != (field == Name ? 5 : 1)) field = Outside;
  if (field == Checksum - 1) field = Outside;
  if (field != Outside) field++;
  number = length = 0;
  decimals = -1;
}

static void takeChecksum(char character) {
  givenChecksum = givenChecksum << 4 | ((character <= '9' ? character : character + 9) & 15);
  if (++length < 2) return;
  if (givenChecksum == checksum) position = Position{angles[0], angles[1], true};
  field = Outside;
}

static void take(char character) {
  if (character == '$') {
    field = Name;
    checksum = length = 0;
  } else if (field == Checksum) {
    takeChecksum(character);
  } else if (character == '*' && field != Outside) {
    field = field > EastWest ? Checksum : Outside;
    length = 0;
  } else if (field != Outside) {
    checksum ^= character;
    if (character == ',') return endField();
    takeInField(character);
    if (length < 255) length++;
  }
}

// Also after a sleep, in which its chatter must not wake the chip.
static void listen(const Part& part) {
  pins::makeInput(part.gps.pin, true);
  slowSerial::listen(part.gps.pin, true);
}

static void poll(const Part&) {
  for (int16_t character; (character = slowSerial::read()) >= 0;) take(character);
}

static void rest(const Part& part) {
  slowSerial::listen(part.gps.pin, false);
  field = Outside;
}

const PartCode gpsPart PROGMEM = {listen, poll, listen, nullptr, rest};

}  // namespace cachesmith
