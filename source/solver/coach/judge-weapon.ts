import type {Evidence, Shot} from '../../engine/game/shot.ts';
import type {Location} from '../../engine/location.ts';
import {printUse} from '../../engine/notation/notation.ts';
import {runsAlongLine, type WeaponName, type WeaponUse} from '../../engine/rules/weapons.ts';
import {type Option, optionOf, optionsOf, WeaponWorth} from '../players/weapon-worth.ts';
import {readPosition} from '../position/position.ts';
import type {PositionAnalyzer} from '../position-analyzer.ts';
import {isMistake, type Judgement, type Mistake} from '../types.ts';
import {gradeOf, printRatio, qualityOf} from './grades.ts';
import {judge} from './judge.ts';

const rounding = 1e-9;

/**
 * Compares a use with the best aim for that weapon, both by the search that it does and by the ship cells that it
 * should find, and gives it the better mark. When to use a weapon is not judged.
 */
function compareAims(
	analyzer: PositionAnalyzer,
	before: Evidence,
	use: WeaponUse,
): {quality: number; best: WeaponUse; worth: number} {
	const position = readPosition(before);
	const worth = new WeaponWorth(position, analyzer.layoutCounts(position));
	const own = optionOf(position, use);
	const options = optionsOf(position, use.weapon);
	const compareBy = (measure: (option: Option) => number): {quality: number; best: WeaponUse} => {
		const scores = options.map(measure);
		const top = Math.max(rounding, ...scores);
		const quality = measure(own) > top - rounding && top > rounding ? 1 : measure(own) / top;
		return {quality, best: options[scores.indexOf(top)]?.use ?? use};
	};

	const [bySearch, byCells] = [
		compareBy((option) => worth.search(option)),
		compareBy((option) => worth.shipCells(option)),
	];
	const better = bySearch.quality > byCells.quality ? bySearch : byCells;
	return {...better, worth: worth.search(optionOf(position, better.best))};
}

function mistakeOf(quality: number, best: WeaponUse): Mistake {
	return quality === 0
		? {kind: 'no-room', reason: 'No ship afloat fits there.'}
		: {kind: 'long-odds', reason: `The ${printUse(best)} was ${printRatio(1 / quality)} as promising.`};
}

/** Judges one of a weapon's shots. The use is graded on the first, since the player chose none of the others. */
export function judgeWeaponShot(analyzer: PositionAnalyzer, before: Evidence, shot: Shot): Judgement {
	const {mistake: _, ...plain} = judge(analyzer, before, shot.location);
	const chance = shot.result === 'sounding' ? 0 : plain.chance;
	if (!shot.use) {
		return {...plain, chance, grade: 'good', cost: 0, weapon: {quality: 1}};
	}

	const {quality, best, worth} = compareAims(analyzer, before, shot.use);
	const grade = gradeOf(quality);
	return {
		...plain,
		chance,
		grade,
		cost: (1 - quality) * plain.standardChance,
		weapon: {quality, best, worth},
		...(isMistake({grade}) && {mistake: mistakeOf(quality, best)}),
	};
}

/** Judges a weapon that is tried at a cell. One that runs along a line takes the better of the cell's row and column. */
export function judgeWeaponAt(
	analyzer: PositionAnalyzer,
	before: Evidence,
	weapon: WeaponName,
	cell: Location,
): Judgement {
	const judgeUse = (use: WeaponUse): Judgement =>
		judgeWeaponShot(analyzer, before, {location: cell, result: 'miss', use});
	if (!runsAlongLine(weapon)) {
		return judgeUse({weapon, cell});
	}

	const across = judgeUse({weapon, cell: {...cell, column: 0}, direction: 'across'});
	const down = judgeUse({weapon, cell: {...cell, row: 0}, direction: 'down'});
	return qualityOf(down) > qualityOf(across) ? down : across;
}
