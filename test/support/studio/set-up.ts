/** Vitest runs this anew for each file of the browser tier. */
import { afterAll } from 'vitest';
import { closeChromium } from './chromium';

afterAll(closeChromium);
