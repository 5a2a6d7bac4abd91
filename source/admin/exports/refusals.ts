import type {Refusal} from '../../engine/refusal.ts';
import {refuse} from '../../engine/refusal.ts';

export function incomplete(why: string): Refusal {
	return refuse(`The export would not be complete: ${why.replace(/\.$/, '')}`);
}

export function cannotBeRead(files: readonly string[]): string {
	return `${files.join(', ')} cannot be read; restore from a backup, or move away to export without it`;
}
