export default {
  loggedIn: (name: string) => `Вы вошли как ${name}.`,
  spent: (name: string) =>
    `Ссылка уже использована или устарела. Вы по-прежнему играете как ${name}.`,
  stay: "Остаться гостем",
};
