import type {Attack} from '../game/record.ts';
import {isOnBoard, type Location} from '../location.ts';
import {isRefusal, listChoices, quote, type Refusal, refuse} from '../refusal.ts';
import type {BoardSize, Setup} from '../rules/rules.ts';
import {
	isWeaponName,
	runsAlongLine,
	type Stock,
	type WeaponName,
	type WeaponUse,
	weaponNames,
} from '../rules/weapons.ts';
import {offBoard, parseLocation, parseLocations, parseRow, printLocation, tidy} from './notation.ts';

const usePattern = new RegExp(`^(${weaponNames.join('|')})(?![a-z]{2})[ :]*(?:at |on )?(.*)$`, 'i');

function parseLine(board: BoardSize, weapon: WeaponName, text: string): WeaponUse | Refusal {
	const [, row, column] = /^(?:(?:row ?)?([a-z])|(?:col(?:umn)? ?)?(\d{1,4}))$/i.exec(text) ?? [];
	if (row === undefined && column === undefined) {
		return refuse(`A ${weapon} runs along a row or a column; type ${weapon} C or ${weapon} 5`);
	}

	const use: WeaponUse =
		row === undefined
			? {weapon, cell: {row: 0, column: Number(column) - 1}, direction: 'down'}
			: {weapon, cell: {row: parseRow(row), column: 0}, direction: 'across'};
	const line = row === undefined ? `Column ${column}` : `Row ${row.toUpperCase()}`;
	return isOnBoard(board, use.cell) ? use : offBoard(board, line);
}

/** Reads `sonar E5`, `torpedo C` or `torpedo 5`. Gives nothing for a line that does not begin with a weapon. */
export function parseUse(board: BoardSize, text: string): WeaponUse | Refusal | undefined {
	const [, name = '', target = ''] = usePattern.exec(tidy(text)) ?? [];
	const weapon = name.toLowerCase();
	if (!isWeaponName(weapon)) {
		return undefined;
	}

	if (runsAlongLine(weapon)) {
		return parseLine(board, weapon, target);
	}

	const cell = target === '' ? refuse(`Say where, as in ${weapon} B2`) : parseLocation(board, target);
	return isRefusal(cell) ? cell : {weapon, cell};
}

/** Reads a whole turn: a weapon, or the cells to fire at. */
export function parseAttack(board: BoardSize, text: string): Attack | Refusal {
	const use = parseUse(board, text);
	if (use) {
		return isRefusal(use) ? use : {type: 'weapon', use};
	}

	const cells = parseLocations(board, text);
	return isRefusal(cells) ? cells : {type: 'fire', cells};
}

function isNone(text: string): boolean {
	return /^(none)?$/i.test(tidy(text));
}

/** Reads `sonar:3,strike:2`, or `none`, unchecked. A weapon without a number is given once. */
export function parseStock(text: string): Stock | Refusal {
	const stock: {[Name in WeaponName]?: number} = {};
	const parts = isNone(text) ? [] : tidy(text).split(/[,;]|(?<=\d) /);
	for (const part of parts.map((each) => each.trim()).filter(Boolean)) {
		const [, weapon = '', uses = '1'] =
			/^([a-z]+?)(?:e?s)?(?: ?[:= ] ?(\d{1,4}))?$/.exec(part.toLowerCase()) ?? [];
		const name = weaponNames.find((known) => known === weapon || known === `${weapon}e`);
		if (!name) {
			return refuse(
				`${quote(part)} is not a weapon; give ${listChoices(weaponNames)} with a number, as in sonar:3,strike:2`,
			);
		}

		if (stock[name] !== undefined) {
			return refuse(`The ${name} is given twice`);
		}

		stock[name] = Number(uses);
	}

	return stock;
}

/** Reads `C3,C4,G7`, or `none`. Whether they are on the board is for the rules to say. */
export function parseIslands(text: string): Location[] | Refusal {
	return isNone(text) ? [] : parseLocations({rows: 26, columns: 99}, text);
}

/** As `parseIslands` reads it. */
export function printIslands({islands = []}: Setup): string {
	return islands.length === 0 ? 'none' : islands.map(printLocation).join();
}
