/** Whether the bench shows the real box, and what that box is doing. */
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { Scene } from '../../src-core/run/link/scene';
import { host, onHostEvent } from '../host/host';

/** A box forgets that it is watched when it is reset. */
const REMIND_MS = 1500;
const DARK: Scene = {
  keys: [],
  dials: [],
  lamps: [],
  texts: [],
  voice: 0,
  toneHz: 0,
  openLocks: [],
  raisedLids: [],
};

export const useWantsMirror = create<boolean>(() => false);
export const setWantsMirror = (isWanted: boolean): void => useWantsMirror.setState(isWanted, true);

/** For a screen that is about what the real box does. */
export function useMirrorWhileShown(): void {
  useEffect(() => {
    const before = useWantsMirror.getState();
    setWantsMirror(true);
    return () => setWantsMirror(before);
  }, []);
}

/** It fails only when the box has gone, which the top bar tells. */
const watch = (isWanted: boolean): void => void host.watchBox({ isWanted }).catch(() => undefined);

/** The box sends its scenes only while this is in use. */
export function useScene(): Scene {
  const [scene, setScene] = useState(DARK);
  useEffect(() => {
    const stopListening = onHostEvent((event) => event.type === 'scene' && setScene(event.scene));
    const reminder = setInterval(() => watch(true), REMIND_MS);
    watch(true);
    return () => {
      stopListening();
      clearInterval(reminder);
      watch(false);
    };
  }, []);
  return scene;
}
