export { CharacterLcd as LcdDrawing } from '../shared/character-lcd';
