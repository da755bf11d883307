// A LeetCode function is not exported, so lines are added to the solution that hand it to the driver.
require("fs").appendFileSync("solution.{{extension}}", `
;globalThis.magridFind = () => {
  if (typeof {{function}} === "function") return {{function}};
  const exported = typeof module === "object" ? module.exports : {};
  if (typeof exported === "function" && exported.name === "{{function}}") return exported;
  const owner = typeof Solution === "function" ? Solution : exported;
  const object = typeof owner === "function" && !owner.{{function}} ? new owner() : owner;
  return object.{{function}}.bind(object);
};
`);
