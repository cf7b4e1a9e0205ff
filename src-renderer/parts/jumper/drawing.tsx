export { LooseLead as JumperDrawing } from '../shared/loose-lead';
