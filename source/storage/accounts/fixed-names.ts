import {fitName, nameChoices} from '../../common/player-names.ts';
import {NameSet} from '../../engine/accounts/similar-names.ts';
import type {AccountList} from './account-list.ts';
import {Directory} from './directory.ts';

/**
 * Holds labels and given names to the rule for names. Nobody is there to be refused when the keys file is read or a
 * join is undone, so a name that breaks the rule gets a number. Given names go first, and then the oldest labels.
 */
export function withNumberedNames(list: AccountList): Directory {
	const directory = new Directory({...list, numbered: []});
	const players = directory.playersWithFixedNames;
	const hasLabel = (player: string): boolean => directory.labelOf(player) !== undefined;
	const taken = new NameSet();
	const clashes: {account: string; wanted: string}[] = [];
	for (const account of [...players.filter((player) => !hasLabel(player)), ...players.filter(hasLabel)]) {
		const wanted = directory.fixedNameOf(account) as string;
		if (!taken.claim(wanted)) {
			clashes.push({account, wanted});
		}
	}

	const numbered = clashes.map(({account, wanted}) => ({
		account,
		name: nameChoices(wanted, account).find((name) => taken.claim(name)) ?? fitName(account),
	}));
	return numbered.length === 0 ? directory : new Directory({...list, numbered});
}
