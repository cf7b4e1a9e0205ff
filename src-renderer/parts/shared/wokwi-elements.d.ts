/** The package's own JSX types are for the global namespace, which React 19 no longer reads. */
import type {
  BuzzerElement,
  LCD1602Element,
  LEDElement,
  PushbuttonElement,
  ServoElement,
} from '@wokwi/elements';

type Drawn<Element, Property extends keyof Element> = Partial<Pick<Element, Property>> & {
  className?: string;
  inert?: boolean;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'wokwi-buzzer': Drawn<BuzzerElement, 'hasSignal'>;
      'wokwi-lcd1602': Drawn<LCD1602Element, 'text' | 'font' | 'backlight' | 'screenOnly'>;
      'wokwi-lcd2004': IntrinsicElements['wokwi-lcd1602'];
      'wokwi-led': Drawn<LEDElement, 'value' | 'brightness' | 'color'>;
      'wokwi-pushbutton': Drawn<PushbuttonElement, 'pressed' | 'color'>;
      'wokwi-servo': Drawn<ServoElement, 'angle' | 'hornColor'>;
    }
  }
}
