import {rules as rulesSchema} from '../../common/schemas.ts';
import type {Location} from '../../engine/location.ts';
import {parseIslands, parseStock} from '../../engine/notation/weapon-line.ts';
import {defaultDuelMode, duelModeNames, type ModeName, modes, usualTurns} from '../../engine/rules/modes.ts';
import {
	type BoardSize,
	type HouseRule,
	type Rules,
	type ShipKind,
	sinkings,
} from '../../engine/rules/rules.ts';
import {parseBoard, parseFleet, parseRules} from '../../engine/rules/setup.ts';
import type {Stock} from '../../engine/rules/weapons.ts';
import {combine, type Field, flag, parsedOption, type SendableField, toggle} from './fields.ts';
import {choiceOption} from './options.ts';
import {orUsageError, UsageError} from './value-types.ts';

type RuleFlags = {
	readonly mode?: ModeName;
	readonly board?: BoardSize;
	readonly fleet?: readonly ShipKind[];
	readonly apart?: boolean;
	readonly sinking?: Rules['sinking'];
	readonly weapons?: Stock;
	readonly islands?: readonly Location[];
};

/** `--mode`, and the flags that change it. */
export function ruleFlags(choices: readonly ModeName[], usual?: ModeName): Field<RuleFlags> {
	return combine(
		{
			mode: choiceOption('mode', choices, usual),
			board: parsedOption('--board <size>', 'rows by columns, such as 9x7', parseBoard),
			fleet: parsedOption(
				'--fleet <ships>',
				'lengths, such as 4,3,3,2 or "Carrier 5,Patrol Boat 2"',
				parseFleet,
			),
			apart: flag('--apart', 'ships may not touch, even at a corner'),
			sinking: choiceOption('sinking', sinkings),
			weapons: parsedOption('--weapons <uses>', 'such as sonar:3,strike:2,torpedo:2', parseStock),
			islands: parsedOption('--islands <cells>', 'cells without ships, such as C3,C4,G7', parseIslands),
		},
		(flags) => flags,
	);
}

export function choosesRules(flags: RuleFlags): boolean {
	return Object.values(flags).some(Boolean);
}

export function rulesFrom(flags: RuleFlags, fallback: ModeName): Rules {
	const {mode, board, fleet, apart, sinking, weapons, islands} = flags;
	const base = modes[mode ?? fallback];
	return orUsageError(
		parseRules({
			...base,
			...board,
			fleet: fleet ?? base.fleet,
			apart: apart || base.apart,
			sinking: sinking ?? base.sinking,
			weapons: weapons ?? base.weapons,
			islands,
		}),
	);
}

export function rulesField(choices: readonly ModeName[], fallback: ModeName): SendableField<Rules> {
	return {
		...combine({flags: ruleFlags(choices, fallback)}, ({flags}) => rulesFrom(flags, fallback)),
		schema: rulesSchema,
		describe: ({key}): string => key,
	};
}

type DuelRules = {
	readonly rules: Rules;
	/** The house rule that was asked for by name. */
	readonly chosenHouse: HouseRule | undefined;
	/** That, or else the one that is usual in the mode. */
	readonly house: HouseRule;
};

function chosenHouseOf(salvo: boolean, shootAgain: boolean | undefined): HouseRule | undefined {
	if (salvo && shootAgain) {
		throw new UsageError('Choose --salvo or --shoot-again, not both');
	}

	if (salvo) {
		return 'salvo';
	}

	if (shootAgain === undefined) {
		return undefined;
	}

	return shootAgain ? 'shoot-again' : 'standard';
}

export const duelRules: Field<DuelRules> = combine(
	{
		flags: ruleFlags(duelModeNames, defaultDuelMode),
		salvo: flag('--salvo', 'one shot for each of your ships afloat'),
		shootAgain: toggle(
			'--shoot-again',
			'shoot again after a hit, as is usual in sea-battle',
			'one shot a turn',
		),
	},
	({flags, salvo, shootAgain}) => {
		const chosenHouse = chosenHouseOf(salvo, shootAgain);
		const house = chosenHouse ?? usualTurns[flags.mode ?? defaultDuelMode] ?? 'standard';
		return {rules: rulesFrom(flags, defaultDuelMode), chosenHouse, house};
	},
);
