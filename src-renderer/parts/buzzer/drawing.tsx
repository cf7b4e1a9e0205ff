export { Sounder as BuzzerDrawing } from '../shared/sounder';
