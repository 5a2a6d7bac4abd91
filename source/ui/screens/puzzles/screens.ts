// Loaded only when a puzzle is asked for.
export {ChoosePuzzle} from './choose-puzzle.tsx';
export {OpeningPuzzle, PuzzleBoardScreen} from './puzzle.tsx';
