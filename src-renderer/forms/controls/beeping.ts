import { useEffect, useState } from 'react';
import type { Mark } from '../../../src-core/model/text/morse-marks';
import { FADE_SECONDS, startVoice, VOLUME } from '../../widgets/audio';

interface Playing {
  canPlay: boolean;
  isPlaying: boolean;
  /** The index of the mark that sounds now, or -1. */
  sounding: number;
  toggle: () => void;
}

/** Beeps the marks. Other marks stop it. */
export function useBeeping(marks: readonly Mark[], toneHz: number): Playing {
  const [asked, setAsked] = useState<readonly Mark[]>();
  const [sounding, setSounding] = useState(-1);
  const isPlaying = asked === marks;

  useEffect(() => {
    if (!isPlaying) return undefined;
    const silence = beep(marks, toneHz);
    const startedAt = performance.now();
    let frame = requestAnimationFrame(function follow(now) {
      const ms = now - startedAt;
      setSounding(marks.findIndex(({ startMs, endMs }) => startMs <= ms && ms < endMs));
      if (ms < (marks.at(-1)?.endMs ?? 0)) frame = requestAnimationFrame(follow);
      else setAsked(undefined);
    });
    return () => {
      cancelAnimationFrame(frame);
      silence();
    };
  }, [isPlaying, marks, toneHz]);

  return {
    canPlay: marks.length > 0,
    isPlaying,
    sounding: isPlaying ? sounding : -1,
    toggle: () => setAsked(isPlaying ? undefined : marks),
  };
}

/** On the sound card's clock, so that a busy page cannot bend the rhythm. Returns a function that stops it. */
function beep(marks: readonly Mark[], toneHz: number): () => void {
  const voice = startVoice();
  if (!voice) return () => undefined;
  const { oscillator, gain } = voice;
  const now = gain.context.currentTime;
  oscillator.frequency.value = toneHz;
  for (const { startMs, endMs } of marks) {
    gain.gain.setTargetAtTime(VOLUME, now + startMs / 1000, FADE_SECONDS);
    gain.gain.setTargetAtTime(0, now + endMs / 1000, FADE_SECONDS);
  }
  return () => {
    oscillator.stop();
    gain.disconnect();
  };
}
