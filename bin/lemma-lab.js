#!/usr/bin/env node
import { launch } from './launch.js';

await launch('lemma-lab', 'lemma-lab');
