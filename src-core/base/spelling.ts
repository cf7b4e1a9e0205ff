/** Whether some words in a row run together to just that: "4", "7" and "19" do to "4719", and "14719" does not. */
export const runTogetherTo = (words: readonly string[], sought: string): boolean =>
  words.some((_, start) => {
    let run = '';
    for (let at = start; at < words.length && run.length < sought.length; at++) run += words[at];
    return run === sought;
  });
