export {finish, runAsPart, type Task} from '../../engine/task.ts';
