export { LooseLead as ResistorLeadDrawing } from '../shared/loose-lead';
