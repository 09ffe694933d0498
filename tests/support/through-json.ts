import { unpackLists } from '../../src/core/number-list';

/** As it would come back from a file. */
export const throughJson = (data) => JSON.parse(JSON.stringify(data, unpackLists));
