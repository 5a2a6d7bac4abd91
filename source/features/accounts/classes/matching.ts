// Tells which rows of a class list are pupils whom the server knows.

import {isSameName} from '../../../common/player-names.ts';
import {firstClass, type Pupil, type SchoolClass} from '../../../storage/accounts/account-list.ts';

/** A row of a class list. */
export type ListedPupil = {
	readonly name: string;
	readonly schoolId?: string;
	readonly address?: string;
	readonly className?: string;
};

type Identified = Pick<ListedPupil, 'schoolId' | 'address'>;

export function wordsOf(name: string): string[] {
	return name.toLowerCase().split(/[\s,]+/);
}

/** `Okafor, Ada` is `Ada Okafor`. */
export function nameKey(name: string): string {
	return wordsOf(name.split(',').reverse().join(' ').trim()).join(' ');
}

/** Whether their ids, or else their addresses, are the same. Nothing if they have neither in common. */
export function isSamePerson(one: Identified, other: Identified): boolean | undefined {
	if (one.schoolId && other.schoolId) {
		// A spreadsheet drops the zeros in front.
		return (
			one.schoolId.padStart(other.schoolId.length, '0') === other.schoolId.padStart(one.schoolId.length, '0')
		);
	}

	return one.address && other.address ? one.address === other.address : undefined;
}

/** Whether some pupils are more than half of a class, and more than one. */
export function areMostOf(some: Iterable<Pupil>, classId: string, pupils: readonly Pupil[]): boolean {
	const countIn = (list: readonly Pupil[]): number =>
		list.filter((pupil) => pupil.classId === classId).length;
	return countIn([...some]) > Math.max(1, countIn(pupils) / 2);
}

/**
 * The pupil whom each row means, if any. A name alone finds a pupil of another class only where the list has most
 * of that class, since otherwise it may well be a namesake.
 */
export function matchPupils(
	rows: readonly ListedPupil[],
	pupils: readonly Pupil[],
	classes: readonly SchoolClass[],
): Map<ListedPupil, Pupil> {
	const matches = new Map<ListedPupil, Pupil>();
	const unmatched = new Set(pupils);
	function match(fits: (row: ListedPupil, pupil: Pupil) => boolean | undefined): void {
		for (const row of rows.filter((other) => !matches.has(other))) {
			const [pupil, another] = [...unmatched].filter((other) => fits(row, other));
			if (pupil && !another) {
				matches.set(row, pupil);
				unmatched.delete(pupil);
			}
		}
	}

	const keys = new Map(
		[...rows.map(({name}) => name), ...pupils.map(({fullName}) => fullName)].map((name) => [
			name,
			nameKey(name),
		]),
	);
	const listed = new Set(rows.map(({name}) => keys.get(name)));
	const inList = pupils.filter(({fullName}) => listed.has(keys.get(fullName)));
	const leavable = classes
		.filter(({id, name}) => name === firstClass.name || areMostOf(inList, id, pupils))
		.map(({id}) => id);
	const hasName = (row: ListedPupil, pupil: Pupil): boolean =>
		keys.get(row.name) === keys.get(pupil.fullName) && isSamePerson(row, pupil) !== false;
	const staysIn = ({className}: ListedPupil, {classId}: Pupil): boolean =>
		className === undefined || classes.some(({id, name}) => id === classId && isSameName(name, className));
	match(isSamePerson);
	match((row, pupil) => hasName(row, pupil) && staysIn(row, pupil));
	match((row, pupil) => hasName(row, pupil) && leavable.includes(pupil.classId));
	return matches;
}
