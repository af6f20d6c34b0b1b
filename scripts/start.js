// Arguments go to `m2 site serve`, as in: npm start -- --port 9000
import { bundleCommands, install } from './install.js';
import { run } from './shell.js';

install();
bundleCommands();
const example = ['--root', 'examples/number-theory'];
run(process.execPath, ['bin/m2.js', 'check', ...example]);
run(process.execPath, ['bin/m2.js', 'site', 'serve', ...example, ...process.argv.slice(2)]);
