import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { BOARDS } from '../../src-core/design/boards';
import { boardNumber, collectTweak, notEmpty } from './arguments';
import { build } from './commands/build';
import { check } from './commands/check';
import { flash } from './commands/flash';
import { ports } from './commands/ports';
import { studio } from './commands/studio';
import { tweak } from './commands/tweak';
import { asPlainText } from './terminal';

const portOption = (): Option =>
  new Option('--port <port>', 'the board\'s port, as "cachesmith ports" lists it')
    .argParser(notEmpty)
    .makeOptionMandatory();

export function defineCommandLine(): Command {
  const cachesmith = new Command('cachesmith')
    .description('Design, play and upload electronic puzzle boxes for geocaches.')
    .version(version)
    .showHelpAfterError('Add --help to see how it is called.')
    .configureOutput({ outputError: (text, write) => write(text.split('\n').map(asPlainText).join('\n')) })
    .exitOverride();

  cachesmith
    .command('studio')
    .description('open the studio')
    .argument('[file]', 'a design to open', notEmpty)
    .option('--browser', 'serve it to a browser, and print the address')
    .option('--no-open', 'do not start the browser')
    .action(studio);

  cachesmith
    .command('check')
    .description("list a design's problems")
    .argument('<file>', 'a design', notEmpty)
    .option('--json', 'print them as JSON')
    .action(check);

  cachesmith
    .command('build')
    .description('write the .hex file, the Arduino sketch and the build sheet')
    .argument('<file>', 'a design', notEmpty)
    .requiredOption('--out <dir>', 'the folder to write to', notEmpty)
    .option('--force', 'overwrite files that you wrote or changed')
    .action(build);

  cachesmith.command('ports').description('list the boards that are plugged in').action(ports);

  cachesmith
    .command('flash')
    .description('upload to a board, after saving what it holds')
    .argument('<file>', 'a design, or any Intel HEX file', notEmpty)
    .addOption(portOption())
    .addOption(
      new Option('--board <board>', 'the board for a HEX file; uno unless given').choices(
        Object.keys(BOARDS),
      ),
    )
    .option('--number <number>', 'which board of a ring this is; 1 unless given', boardNumber)
    .action(flash);

  cachesmith
    .command('tweak')
    .description('change values in a running box')
    .argument('<path=value...>', 'such as stages.0.levels.0.gapMs=500', collectTweak)
    .addOption(portOption())
    .action(tweak);

  return cachesmith;
}
