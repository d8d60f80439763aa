export const impersonal = ['Ranking'];
