#!/usr/bin/env node
import { launch } from './launch.js';

await launch('lemma', 'lemma');
