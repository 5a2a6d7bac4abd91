// What the menu does not need, and so is not evaluated until it is used.
export {createSolverPool} from '../../solver/threads/pool.ts';
export {parseLocal} from '../arguments/parse.ts';
export {runAssist} from '../commands/assist.ts';
export {runOdds} from '../commands/odds.ts';
export {runSimulate} from '../commands/simulate.ts';

export {openSavedGame} from '../io/saved-bot-games.ts';
