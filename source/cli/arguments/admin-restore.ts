import type {Command} from 'commander';
import type {Order} from '../../admin/orders.ts';
import {textOption} from './options.ts';

export function addRestoreOrder(
	parent: Command,
	give: (order: Order) => void,
	kind?: 'event' | 'tournament',
): void {
	parent
		.command('restore <name>')
		.description(`bring back a deleted ${kind ?? 'event or tournament'}`)
		.addOption(textOption('--as <name>', 'under another name'))
		.action((name: string, flags: {as?: string}) => give({type: 'restore', kind, name, newName: flags.as}));
}
