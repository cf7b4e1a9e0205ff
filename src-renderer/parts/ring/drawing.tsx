/** Its leads lie between the boards, so `BoardRing` draws them. */
export const RingDrawing = (): null => null;
