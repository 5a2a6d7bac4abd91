import fs from 'node:fs';
import path from 'node:path';

/** The full path of a program on the PATH. */
export function findProgram(program: string): string | undefined {
	return (process.env.PATH ?? '')
		.split(path.delimiter)
		.flatMap((folder) => [path.join(folder, program), path.join(folder, `${program}.exe`)])
		.find((file) => fs.existsSync(file));
}
