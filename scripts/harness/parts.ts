/** The parts named on the command line, or all of them. An unknown name ends the script. */
export function chosenParts<Part>(parts: Readonly<Record<string, Part>>): [name: string, part: Part][] {
	const names = process.argv.slice(2);
	const unknown = names.find((name) => !Object.hasOwn(parts, name));
	if (unknown !== undefined) {
		console.error(`${unknown} is not a part; choose from ${Object.keys(parts).join(', ')}.`);
		process.exit(2);
	}

	return Object.entries(parts).filter(([name]) => names.length === 0 || names.includes(name));
}
