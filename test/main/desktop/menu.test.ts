import { expect, test } from 'vitest';
import { commandFor, COMMANDS } from '../../../src-core/studio/contract/commands';
import { menusFor } from '../../../src-main/desktop/menu';

const itemsOf = (menus) => menus.flatMap(({ submenu = [] }) => submenu);

test.each(['darwin', 'win32', 'linux'])(
  'on %s, each command is in a menu once, with the keys that run it',
  (platform) => {
    const sent = [];
    const items = itemsOf(menusFor(platform, (name) => sent.push(name)));
    for (const { click, accelerator, registerAccelerator } of items.filter((item) => item.click)) {
      click();
      if (accelerator) expect(commandFor(accelerator.replace('CmdOrCtrl+', ''))).toBe(sent.at(-1));
      expect(registerAccelerator).toBe(false);
    }
    expect(sent.toSorted()).toEqual(Object.keys(COMMANDS).toSorted());
    expect(items.map(({ role }) => role)).toEqual(expect.arrayContaining(['cut', 'copy', 'paste']));
  },
);

test('a Mac quits from its application menu, and the others from File', () => {
  expect(menusFor('darwin', () => undefined)[0]).toEqual({ role: 'appMenu' });
  const [file] = menusFor('win32', () => undefined);
  expect([file.label, file.submenu.at(-1)]).toEqual(['&File', { role: 'quit' }]);
});
