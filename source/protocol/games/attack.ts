import type {Attack} from '../../engine/game/record.ts';
import type {Command} from '../commands.ts';

export function attackCommand(game: string, attack: Attack): Extract<Command, {type: 'fire' | 'fireWeapon'}> {
	return attack.type === 'fire'
		? {type: 'fire', game, cells: attack.cells}
		: {type: 'fireWeapon', game, use: attack.use};
}
