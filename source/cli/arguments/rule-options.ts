import {type Command, Option} from 'commander';
import {type ModeName, modes} from '../../engine/rules/modes.ts';
import {type BoardSize, type Rules, type ShipKind, sinkings} from '../../engine/rules/rules.ts';
import {parseBoard, parseFleet, parseRules} from '../../engine/rules/setup.ts';
import {choiceOption, orUsageError} from './options.ts';

export type RuleFlags = {
	readonly mode?: ModeName;
	readonly board?: BoardSize;
	readonly fleet?: readonly ShipKind[];
	readonly apart?: boolean;
	readonly sinking?: Rules['sinking'];
};

/** `--mode`, and the flags that change it. */
export function addRuleOptions(command: Command, choices: readonly ModeName[], fallback?: ModeName): Command {
	return command
		.addOption(choiceOption('mode', choices, fallback))
		.addOption(
			new Option('--board <size>', 'rows by columns, such as 9x7').argParser((text) =>
				orUsageError(parseBoard(text)),
			),
		)
		.addOption(
			new Option('--fleet <ships>', 'lengths, such as 4,3,3,2 or "Carrier 5,Patrol Boat 2"').argParser(
				(text) => orUsageError(parseFleet(text)),
			),
		)
		.option('--apart', 'ships may not touch, even at a corner')
		.addOption(choiceOption('sinking', sinkings));
}

export function choosesRules({mode, board, fleet, apart, sinking}: RuleFlags): boolean {
	return Boolean(mode ?? board ?? fleet ?? apart ?? sinking);
}

export function rulesFrom({mode, board, fleet, apart, sinking}: RuleFlags, fallback: ModeName): Rules {
	const base = modes[mode ?? fallback];
	return orUsageError(
		parseRules({
			...base,
			...board,
			fleet: fleet ?? base.fleet,
			apart: apart ?? base.apart,
			sinking: sinking ?? base.sinking,
		}),
	);
}
