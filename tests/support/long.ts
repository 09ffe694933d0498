// A test whose time grows with the content has "@long" in its name, and runs on a sample unless `npm test -- long` asks.
export const IS_LONG = process.env.LONG_TESTS === '1';

export const sample = (all, every) => (IS_LONG ? all : all.filter((_, index) => index % every === 0));
