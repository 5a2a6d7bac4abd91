import type {Location} from '../location.ts';

export type Direction = 'across' | 'down';

/** Where a ship lies. The bow is its top or left end. */
export type Placement = {readonly bow: Location; readonly direction: Direction};
