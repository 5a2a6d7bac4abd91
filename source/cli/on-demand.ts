// What the menu does not need, as one file to load. The server, being large, has a file of its own.
export {createSolverPool} from '../solver/pool.ts';
export {runAssist} from './commands/assist.ts';
export {runOdds} from './commands/odds.ts';
export {runSimulate} from './commands/simulate.ts';
export {parseLocal} from './parse.ts';
