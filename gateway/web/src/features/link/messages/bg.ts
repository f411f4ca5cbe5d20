export default {
  loggedIn: (name: string) => `Влязохте като ${name}.`,
  spent: (name: string) =>
    `Връзката вече е използвана или е изтекла. Продължавате да играете като ${name}.`,
  stay: "Остани като гост",
};
