import type {CellSet} from '../location.ts';

/** What a sonar still tells: exactly `left` of these cells, which have not been fired at, hold a ship. */
export type Quota = {readonly cells: CellSet; readonly left: number};

/** How many of a ship's cells count toward a quota. */
export function shareOf(quota: Quota, cells: readonly number[]): number {
	let share = 0;
	for (const cell of cells) {
		share += quota.cells.has(cell) ? 1 : 0;
	}

	return share;
}

export function isWithinQuotas(quotas: readonly Quota[], cells: readonly number[]): boolean {
	return quotas.every((quota) => shareOf(quota, cells) <= quota.left);
}

/** What is left for the other ships once one lies on these cells. */
export function quotasAfter(quotas: readonly Quota[], cells: readonly number[]): Quota[] {
	return quotas.map((quota) => ({cells: quota.cells, left: quota.left - shareOf(quota, cells)}));
}
