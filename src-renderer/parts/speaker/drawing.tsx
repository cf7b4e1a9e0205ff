export { Sounder as SpeakerDrawing } from '../shared/sounder';
