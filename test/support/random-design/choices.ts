import fc from 'fast-check';

/** The `Choices` of the random makers, drawn from fast-check's `gen()`. */
export function choicesFrom(generate) {
  const between = (min, max) => generate(fc.integer, { min, max });
  const oneOf = (items) => items[between(0, items.length - 1)];
  const oneIn = (odds) => between(1, odds) === 1;
  const several = (least, most, make) => Array.from({ length: between(least, most) }, (_, at) => make(at));
  return {
    between,
    oneOf,
    oneIn,
    several,
    maybe: (make, odds = 2) => (oneIn(odds) ? make() : undefined),
    millis: (least, usually, rarely = usually) => between(least, oneIn(6) ? rarely : usually),
    word: (letters, least, most) => several(least, most, () => oneOf([...letters])).join(''),
    shuffled: (items) => generate(fc.shuffledSubarray, items, { minLength: items.length }),
  };
}
