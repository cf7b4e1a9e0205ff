export type Role = 'key' | 'dial' | 'lamp' | 'voice' | 'screen' | 'lock';
