// A feature can add a variant to another's command, and neither needs to know of the other.
import {Command, type Option} from 'commander';
import type {CommandDefinition, LocalCommand, PlayerCommand} from '../command.ts';
import {addFields, flag} from './fields.ts';
import {UsageError} from './value-types.ts';

type Variant = (PlayerCommand | LocalCommand) & {readonly flag: string};

export function isVariant(definition: CommandDefinition): definition is Variant {
	return 'fields' in definition && definition.flag !== undefined;
}

function optionsOf(variant: Variant): readonly Option[] {
	const alone = new Command();
	addFields({chooser: flag(variant.flag, variant.description), ...variant.fields}, alone);
	return alone.options;
}

function isAmong(options: readonly Option[], option: Option): boolean {
	return options.some((other) => other.attributeName() === option.attributeName());
}

/** Adds the flags that the command lacks. Once the line is parsed, the function returned gives the variant chosen. */
export function addVariants(command: Command, variants: readonly Variant[]): () => Variant | undefined {
	const own = [...command.options];
	for (const option of variants.flatMap(optionsOf)) {
		if (!isAmong(command.options, option)) {
			command.addOption(option);
		}
	}

	return () => {
		const typed = command.options.filter(
			(option) => command.getOptionValueSource(option.attributeName()) === 'cli',
		);
		const chosen = variants.find((variant) => typed.some(({long}) => long === variant.flag));
		const stray = typed.find((option) => !isAmong(chosen ? optionsOf(chosen) : own, option));
		if (stray) {
			const owner = variants.find((variant) => isAmong(optionsOf(variant), stray));
			throw new UsageError(
				chosen ? `${stray.long} does not go with ${chosen.flag}` : `${stray.long} needs ${owner?.flag}`,
			);
		}

		return chosen;
	};
}
