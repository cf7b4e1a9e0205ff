export { CharacterLcd as ParallelLcdDrawing } from '../shared/character-lcd';
