import './connected.css';
import type { ComponentType, ReactNode } from 'react';
import { BackupsScreen } from './backups/backups-screen';
import { ControlScreen } from './control/control-screen';
import { MonitorScreen } from './monitor/monitor-screen';
import type { ConnectedPage } from './pages';
import { PlayLogScreen } from './play-log/play-log-screen';
import { WiringTestScreen } from './wiring-test/wiring-test-screen';

const SCREENS: Record<ConnectedPage, ComponentType> = {
  control: ControlScreen,
  wiringTest: WiringTestScreen,
  playLog: PlayLogScreen,
  monitor: MonitorScreen,
  backups: BackupsScreen,
};

export function ConnectedScreen({ page }: { page: ConnectedPage }): ReactNode {
  const Screen = SCREENS[page];
  return <Screen />;
}
