// Lets a solution import the queues by the name of their package.
module.exports = require("../../../magrid_queues.cjs");
