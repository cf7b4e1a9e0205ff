export const EXIT = { success: 0, problem: 1, wrongCall: 2 } as const;
