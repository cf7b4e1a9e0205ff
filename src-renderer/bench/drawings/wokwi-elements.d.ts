/** The package's own JSX types are for the global namespace, which React 19 no longer reads. */
import type { BuzzerElement, LEDElement, PushbuttonElement, ServoElement } from '@wokwi/elements';

type Drawn<Element, Property extends keyof Element> = Partial<Pick<Element, Property>> & {
  className?: string;
  inert?: boolean;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'wokwi-buzzer': Drawn<BuzzerElement, 'hasSignal'>;
      'wokwi-led': Drawn<LEDElement, 'value' | 'brightness' | 'color'>;
      'wokwi-pushbutton': Drawn<PushbuttonElement, 'pressed' | 'color'>;
      'wokwi-servo': Drawn<ServoElement, 'angle' | 'hornColor'>;
    }
  }
}
