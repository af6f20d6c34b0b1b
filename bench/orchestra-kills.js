// Usage: node bench/orchestra-kills.js [JOBS [KILLS [SEED]]]. Kills four orchestrators at random: on SQLite, or on M2_DATABASE_URL.
import { printTable, scratchFolder } from './lib/measure.js';
import { orchestraTrial } from './lib/orchestra-trial.js';

const [jobs = 60, kills = 40, seed = 1] = process.argv.slice(2).map(Number);
const databaseUrl = process.env.M2_DATABASE_URL;
const trial = { folder: scratchFolder(), jobs, kills, seed, ...(databaseUrl && { databaseUrl }) };
const { faults, errors, setbacks, ...figures } = await orchestraTrial(trial);
printTable([
  ['Figure', databaseUrl ? 'PostgreSQL' : 'SQLite'],
  ...Object.entries({ jobs, ...figures, ...faults }).map((row) => row.map(String)),
]);
process.stderr.write([...setbacks, errors].join('\n'));
process.exitCode = Object.values(faults).some(Boolean) ? 1 : 0;
