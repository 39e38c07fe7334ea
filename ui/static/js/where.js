// Where this page is, and how it is looking at its table. It goes with every request.
export const where = {};

export const tableOf = (token) => token.split(".")[0];
