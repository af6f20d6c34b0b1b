import { install } from './install.js';
import { pnpm } from './shell.js';

install();
pnpm(['run', 'build']);
