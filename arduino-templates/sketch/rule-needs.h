// The working memory that a design's rules need. The studio works out the same in rule-runs.ts.
#pragma once
#include "worked-out.h"

namespace box {
namespace making {

constexpr engine::Lasts lengthOfCue(Lines steps) {
  return pausesIn(steps) > 0 ? engine::Lasts::Long : showsIn(steps) > 0 ? engine::Lasts::WhileItShows : engine::Lasts::NoTime;
}

struct RuleCounts {
  int rules;
  int answers;     // to a key, which can be hurried
  int lasting;     // all others that take time
  int overlapping;  // which may be set off again during a pause

  constexpr RuleCounts operator+(RuleCounts other) const {
    return RuleCounts{rules + other.rules, answers + other.answers, lasting + other.lasting, overlapping + other.overlapping};
  }
  constexpr int playingAtOnce() const { return lasting + (overlapping > 0 ? MOST_PASSING : lesser(MOST_PASSING, answers)); }
};

struct CountRules : Query<RuleCounts> {
  using Query::of;
  static constexpr RuleCounts countsOf(const Rule::Given& rule, engine::Lasts lasts) {
    return lasts == engine::Lasts::NoTime                                ? RuleCounts{1, 0, 0, 0}
           : lasts == engine::Lasts::WhileItShows && rule.keys.count > 0 ? RuleCounts{1, 1, 0, 0}
           : RuleCounts{1, 0, 1, lasts == engine::Lasts::Long && rule.when != When::Start && rule.when != When::Every};
  }
  constexpr RuleCounts of(const Rule& rule) const { return countsOf(rule.given, lengthOfCue(rule.given.steps)); }
};

// Those of the box, and of this stage unless it is one past the last.
constexpr RuleCounts rulesWith(const Box::Given& all, int stage) {
  return total(all.rules, CountRules()) + (stage < all.stages.count ? total(all.stages[stage].given.rules, CountRules()) : RuleCounts());
}

constexpr int mostRulesHeld(const Box::Given& all, int stage = 0) {
  return stage > all.stages.count ? 0 : greater(rulesWith(all, stage).rules, mostRulesHeld(all, stage + 1));
}

// Where stages run side by side, the runs of each wait for the finder to come back.
constexpr int mostRulesPlaying(const Box::Given& all, int stage = 0) {
  return countOf<SideBySide>(all.anyOrder) > 0 ? (total(all.rules, CountRules()) + total(all.stages, CountRules())).playingAtOnce()
         : stage > all.stages.count            ? 0
                                               : greater(rulesWith(all, stage).playingAtOnce(), mostRulesPlaying(all, stage + 1));
}

}  // namespace making
}  // namespace box
