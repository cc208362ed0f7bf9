export * from "../context/homes.js";
