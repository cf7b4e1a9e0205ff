// The lines from an OnlyIf or a Repeat to its End() are the steps inside it. This finds them.
#pragma once
#include "walks.h"

namespace box {
namespace making {

typedef Span<Step> Lines;

constexpr bool isBranch(const Step& step) { return step.kind == Step::Kind::OnlyIf; }
constexpr bool isRepeat(const Step& step) { return step.kind == Step::Kind::Repeat; }
constexpr bool isEnd(const Step& step) { return step.kind == Step::Kind::End; }
constexpr bool isOtherwise(const Step& step) { return step.kind == Step::Kind::Otherwise; }

constexpr Lines stepsIn(const Step& step) { return isBranch(step) ? step.onlyIf.given.steps : isRepeat(step) ? step.repeat.given.steps : Lines(); }
constexpr Lines otherStepsIn(const Step& step) { return isBranch(step) ? step.onlyIf.given.otherwise : Lines(); }

// One that is given an array of steps has no End().
constexpr bool opens(const Step& step) { return (isBranch(step) || isRepeat(step)) && stepsIn(step).count + otherStepsIn(step).count == 0; }

// By how much each line goes further in.
struct Opening {
  Lines lines;
  constexpr int holds(int line) const { return opens(lines[line]) - isEnd(lines[line]); }
};

// The next Otherwise() or End() that is not inside another step, or the number of lines if there is none.
constexpr int markFrom(Lines lines, int line, int depth = 0) {
  return line >= lines.count                                              ? lines.count
         : depth == 0 && (isEnd(lines[line]) || isOtherwise(lines[line])) ? line
                                                                          : markFrom(lines, line + 1, depth + Opening{lines}.holds(line));
}

constexpr int endFromMark(Lines lines, int mark, bool mayBranch) {
  return mayBranch && mark < lines.count && isOtherwise(lines[mark]) ? markFrom(lines, mark + 1) : mark;
}

constexpr int endOf(Lines lines, int line) {
  return opens(lines[line]) ? endFromMark(lines, markFrom(lines, line + 1), isBranch(lines[line])) : line;
}

constexpr Step filled(const Step& step, Lines lines, int line, int mark, int end) {
  return isRepeat(step) ? Step(step.repeat.steps(lines.between(line + 1, end)))
                        : Step(step.onlyIf.steps(lines.between(line + 1, mark)).otherwise(lines.between(lesser(mark + 1, end), end)));
}

// With the steps inside it.
constexpr Step stepOn(Lines lines, int line) {
  return opens(lines[line]) ? filled(lines[line], lines, line, markFrom(lines, line + 1), endOf(lines, line)) : lines[line];
}

constexpr int lineOfStep(Lines lines, int index) { return index == 0 ? 0 : endOf(lines, lineOfStep(lines, index - 1)) + 1; }

constexpr int sizeOf(Lines lines, int line = 0) { return line >= lines.count ? 0 : 1 + sizeOf(lines, endOf(lines, line) + 1); }
constexpr Step itemOf(Lines lines, int index) { return stepOn(lines, lineOfStep(lines, index)); }

constexpr bool hasEachEnd(Lines lines) { return countWhere(Opening{lines}, 0, lines.count) <= 0; }

// How many lists a cue player must keep at once. A branch that ends another takes its place.
constexpr int depthOf(Lines lines, bool isInBranch = false, int line = 0);

constexpr int depthInside(const Step& step) { return greater(depthOf(stepsIn(step), isBranch(step)), depthOf(otherStepsIn(step), true)); }

constexpr int depthOf(Lines lines, bool isInBranch, int line) {
  return line >= lines.count
             ? 0
             : greater(greater(1, depthInside(stepOn(lines, line)) + !(isInBranch && isBranch(lines[line]) && endOf(lines, line) + 1 == lines.count)),
                       depthOf(lines, isInBranch, endOf(lines, line) + 1));
}

}  // namespace making
}  // namespace box
