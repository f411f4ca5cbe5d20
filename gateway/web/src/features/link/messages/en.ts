export default {
  loggedIn: (name: string) => `You are logged in as ${name}.`,
  spent: (name: string) =>
    `That link has been used or has expired. You are still playing as ${name}.`,
  stay: "Stay as a guest",
};
