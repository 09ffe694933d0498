// A slow test has "@long" in its name. It runs on a sample, or not at all, unless `npm test -- long` asks.
export const IS_LONG = process.env.LONG_TESTS === '1';

export const sample = (all, every) => (IS_LONG ? all : all.filter((_, index) => index % every === 0));
