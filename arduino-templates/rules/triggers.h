// Watches for the event that a rule waits for, and notes it in the rule's state as due.
#pragma once
#include "../core/rule-memory.h"

namespace cachesmith {
namespace triggers {

// As the rule begins to hold. Whatever came before is no event.
void begin(const Rule& rule, RuleState& state);

// Call once a tick.
void watchKeysAndTime(const Rule& rule, RuleState& state);

// Call whenever a value may have changed.
void watchValue(const Rule& rule, RuleState& state);

}  // namespace triggers
}  // namespace cachesmith
