import { followMonitor } from '../screens/connected-box/monitor/monitor-store';
import { followBoard } from './board-store';
import { startLiveTuning } from './live-tuning';
import { followPorts } from './ports-store';

export function startBoard(): void {
  followBoard();
  followPorts();
  followMonitor();
  startLiveTuning();
}
